"""Points that a team has for the cards that it was dealt, and not for those that it wins."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from belot.declarations import Declaration
from belot.seats import team_of

BELOTE_BONUS = 20


class Bonus(NamedTuple):
    """It counts towards the contract. `code` names its row on the score sheet."""

    code: Literal["belote", "declarations"]
    team: int
    points: int

    @property
    def changes_hands(self) -> bool:
        """Whether the other team gets it when its own wins no trick, or goes inside."""
        return self.code == "declarations"


Bonuses: TypeAlias = tuple[Bonus, ...]


def belote_bonus(seat: int | None) -> Bonuses:
    return () if seat is None else (Bonus("belote", team_of(seat), BELOTE_BONUS),)


def declared_bonus(counted: Sequence[Declaration]) -> Bonuses:
    """From the declarations that count, which are all one team's."""
    if not counted:
        return ()
    return (Bonus("declarations", team_of(counted[0].seat), sum(each.points for each in counted)),)


def bonus_points(bonuses: Iterable[Bonus]) -> tuple[int, int]:
    """Each team's."""
    points = [0, 0]
    for bonus in bonuses:
        points[bonus.team] += bonus.points
    return points[0], points[1]
