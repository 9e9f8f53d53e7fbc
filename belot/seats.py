"""Four seats in the order of play. Seats 0 and 2 are team 0; seats 1 and 3 are team 1."""

SEATS = (0, 1, 2, 3)
TEAM_SEATS = ((0, 2), (1, 3))


def seat_after(seat: int, steps: int = 1) -> int:
    return (seat + steps) % 4


def seats_after(seat: int) -> list[int]:
    """All four in turn, ending with this one."""
    return [seat_after(seat, steps) for steps in (1, 2, 3, 4)]


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def team_of(seat: int) -> int:
    return seat % 2


def checked_seat(seat: int, role: str = "seat") -> int:
    if type(seat) is not int or seat not in SEATS:
        raise ValueError(f"{role} must be 0, 1, 2 or 3, not {seat!r}")
    return seat
