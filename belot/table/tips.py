"""The rules that matter on a seat's turn, for a newcomer. The words are in locales/*/table.json."""

from collections.abc import Iterator

from belot.bonuses import BELOTE_BONUS
from belot.cards import TRUMP_RANKS
from belot.scoring import (
    CAPOT_BONUS,
    DEAL_POINTS,
    LAST_TRICK_BONUS,
    card_points,
    points_to_make,
)
from belot.seats import team_of
from belot.table.picture import belote_known_to
from belot.table.protocol import Tip, TipRule
from belot.trick import broken_duties
from belot.view import View

# How many tricks must be over before each is worth a word.
_INSIDE_LOOMS = 3
_CAPOT_LOOMS = 4
_LAST_TRICK_NEARS = 5


def tips_for(view: View) -> list[Tip]:
    """One is shown a turn, so those whose moment passes soonest come first."""
    if view.taker is None:
        if view.rules.litige or view.rules.declarations:  # No one number is then the mark.
            return [_tip("bid", "bid_to_outscore")]
        return [_tip("bid", needed=points_to_make(view.seat), all=DEAL_POINTS)]
    return list(_in_play(view, team_of(view.taker)))


def _in_play(view: View, takers: int) -> Iterator[Tip]:
    tricks, trump, rules = view.past_tricks, view.trump, view.rules
    duties = broken_duties(view.hand, view.open_trick, trump, rules).values()
    if "must_trump" in duties or "must_undertrump" in duties:
        yield _tip("duty", "duty_to_win" if rules.discard_under_trump else None)
    winners = {trick.winning_team(trump) for trick in tricks}
    may_be_capot = winners == {takers} or (len(winners) == 1 and rules.defenders_capot)
    if len(tricks) >= _CAPOT_LOOMS and may_be_capot:
        yield _tip("capot", "capot_for_both" if rules.defenders_capot else None, points=CAPOT_BONUS)
    yield _tip("order", jack=TRUMP_RANKS["J"], nine=TRUMP_RANKS["9"])
    if len(tricks) >= _LAST_TRICK_NEARS:
        yield _tip("last_trick", points=LAST_TRICK_BONUS)
    if belote_known_to(view) is not None:
        yield _tip("belote", points=BELOTE_BONUS)
    points = card_points(tricks, trump)
    if len(tricks) >= _INSIDE_LOOMS and points[takers] < points[1 - takers]:
        yield _tip("inside", all=DEAL_POINTS)


def _tip(rule: TipRule, house_wording: str | None = None, **numbers: int) -> Tip:
    return {"rule": rule, "wording": house_wording or rule, "numbers": numbers}
