"""A player's rank, from the points lost in recent deals. Cards and results play no part in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

RANKS = range(1, 8)
DEALS_FOR_A_RANK = 30
RECENT_DEALS = 80

# Where each known player stands, counted in ranks. The expert's choices are the hints, which lose
# nothing, so it stands at the far end of the top rank and leaves room there for a person.
_STANDS_AT = {"random": 1, "beginner": 3, "club": 4, "expert": 7.4}
# A rank is left only at this distance from its middle, and not at a half, so it does not flicker.
_GRIP = 0.8

Scale = Mapping[str, float]  # points lost per deal by each known player


def ranks_over(lost: Sequence[int], scale: Scale) -> Iterator[int]:
    """The rank after each deal, from the first that has one."""
    rank, total = 0, 0
    for count, points in enumerate(lost, 1):
        total += points - (lost[count - 1 - RECENT_DEALS] if count > RECENT_DEALS else 0)
        if count >= DEALS_FOR_A_RANK:
            mean = total / min(count, RECENT_DEALS)
            if not rank or abs(_place_of(mean, scale) - rank) >= _GRIP:
                rank = nearest_rank(mean, scale)
            yield rank


def rank_after(lost: Sequence[int], scale: Scale) -> int | None:
    return [None, *ranks_over(lost, scale)][-1]


def deals_left(lost: Sequence[int]) -> int:
    """Until the first rank."""
    return max(0, DEALS_FOR_A_RANK - len(lost))


def nearest_rank(mean: float, scale: Scale) -> int:
    return min(max(round(_place_of(mean, scale)), RANKS[0]), RANKS[-1])


def loss_to_rise(rank: int, scale: Scale) -> float | None:
    """The points lost per deal at which the next rank is reached."""
    places = [(place, scale[player]) for player, place in _STANDS_AT.items()]
    return _along(places, rank + _GRIP) if rank + 1 in RANKS else None


def _place_of(mean: float, scale: Scale) -> float:
    return _along([(scale[player], place) for player, place in _STANDS_AT.items()], mean)


def _along(points: list[tuple[float, float]], at: float) -> float:
    """The height of the straight lines through these points, which go on past both ends."""
    lines = list(pairwise(sorted(points)))
    (left, low), (right, high) = next((line for line in lines if at <= line[1][0]), lines[-1])
    return low + (high - low) * (at - left) / (right - left)
