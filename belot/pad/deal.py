"""One deal as people report it from a real table, and what it scores."""

from typing import Annotated, Literal, NotRequired, TypedDict

from belot.bonuses import Bonuses, belote_bonus
from belot.cards import DECK, Suit, points
from belot.pad.declared import Declared, bonus_of, fault_in
from belot.rules import Rules
from belot.scoring import DEAL_POINTS, LAST_TRICK_BONUS, Outcome, Pair, Score, score_points
from belot.seats import team_of

Team = Annotated[int, range(2)]
Trump = Literal["S", "H", "D", "C"]

# No card is worth 1. Every other share of a deal can be won, and so can none or all of it without
# a capot, since a trick may be worth nothing.
IMPOSSIBLE_POINTS = (1, DEAL_POINTS - 1)


class Pile(TypedDict):
    """The cards that a team won. Those worth nothing may be left out."""

    cards: Annotated[list[str], range(len(DECK) + 1)]
    lastTrick: bool


class PadDeal(TypedDict):
    """`won` is what `team` won, without any bonus. `belote` and `capot` name teams."""

    taker: Annotated[int, range(4)]
    trump: Trump
    team: Team
    won: Annotated[int, range(DEAL_POINTS + 1)] | Pile
    belote: Team | None
    capot: Team | None
    declarations: NotRequired[Declared]


def pile_points(pile: Pile, trump: Suit | None) -> int:
    cards = sum(points(card, trump) for card in DECK if card in pile["cards"])
    return cards + LAST_TRICK_BONUS * pile["lastTrick"]


def shares(team: int, won: int) -> Pair:
    """Both teams' points, from one's."""
    return (won, DEAL_POINTS - won) if team == 0 else (DEAL_POINTS - won, won)


def points_of(deal: PadDeal) -> Pair:
    won = deal["won"]
    return shares(deal["team"], won if isinstance(won, int) else pile_points(won, deal["trump"]))


def impossibility(won: Pair, capot: int | None) -> str | None:
    """Why no deal can end like this, if none can."""
    if capot is not None and won[capot] != DEAL_POINTS:
        return "not_a_capot"
    return "one_point" if won[0] in IMPOSSIBLE_POINTS else None


def is_possible(deal: PadDeal) -> bool:
    declared = deal.get("declarations")
    fault = declared and fault_in(declared, deal["belote"], deal["trump"])
    return not fault and not impossibility(points_of(deal), deal["capot"])


def bonuses_of(deal: PadDeal, rules: Rules) -> Bonuses:
    """Declarations are kept while their rule is off, and count again once it is on."""
    declared = deal.get("declarations") if rules.declarations else None
    return belote_bonus(deal["belote"]) + (bonus_of(declared) if declared else ())


def score_of(deal: PadDeal | None, rules: Rules, held: int) -> Score:
    """None is a deal that was thrown in."""
    if deal is None:
        return Score(Outcome.PASSED, held=held)
    won = points_of(deal)
    # Who won the last trick changes no total, so it goes to a team that surely has its points.
    last_trick = won.index(max(won))
    cards = list(won)
    cards[last_trick] -= LAST_TRICK_BONUS
    return score_points(
        (cards[0], cards[1]),
        takers=team_of(deal["taker"]),
        last_trick=last_trick,
        bonuses=bonuses_of(deal, rules),
        capot=deal["capot"],
        rules=rules,
        held=held,
    )
