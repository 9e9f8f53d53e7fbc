"""A deal's declarations as people report them: the points of each, by team."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Literal, TypeAlias, get_args

from belot.bonuses import Bonus, Bonuses
from belot.cards import Card, Suit, belote_pair
from belot.declarations import shortest_forms
from belot.trick import TRICKS_IN_A_DEAL

MOST_A_TEAM = 4  # Eight cards make two at most.
MOST_ENTERED = MOST_A_TEAM + 1  # One more fits the form, which then says why it is wrong.

Worth = Literal[20, 50, 100, 150, 200]
_OfATeam = Annotated[list[Worth], range(MOST_ENTERED + 1)]
Declared: TypeAlias = tuple[_OfATeam, _OfATeam]

_FORMS = list(shortest_forms())
WORTHS: tuple[Worth, ...] = get_args(Worth)


def bonus_of(declared: Declared) -> Bonuses:
    return tuple(Bonus("declarations", team, sum(its)) for team, its in enumerate(declared) if its)


def fault_in(declared: Declared, belote: int | None, trump: Suit | None) -> str | None:
    """Why no deal can have these, if none can. `belote` names a team."""
    if all(declared):
        return "both_declare"
    team = 0 if declared[0] else 1
    worths = sorted(declared[team], reverse=True)
    if len(worths) > MOST_A_TEAM:
        return "too_many_declarations"
    if not _can_be_held(worths, frozenset()):
        return "cards_twice"
    if belote == 1 - team and not _can_be_held(worths, frozenset(belote_pair(trump or "S"))):
        return "belote_cards"
    return None


def _can_be_held(worths: Sequence[int], used: frozenset[Card], sizes: Sequence[int] = ()) -> bool:
    """Whether two hands have cards for them all, beside declarations of these `sizes`."""
    if not worths:
        splits = (sum(one) for count in range(3) for one in combinations(sizes, count))
        return any(max(one, sum(sizes) - one) <= TRICKS_IN_A_DEAL for one in splits)
    return any(
        _can_be_held(worths[1:], used.union(form.cards), (*sizes, len(form.cards)))
        for form in _FORMS
        if form.points == worths[0] and used.isdisjoint(form.cards)
    )
