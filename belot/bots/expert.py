"""The expert: networks trained by self-play, an exact endgame, and an eye on the match score."""

from belot.bots.bits import cards_in
from belot.bots.chance import LOGIT_UNIT, seeded
from belot.bots.endgame import ENDGAME_TRICKS, POINT, endgame_values
from belot.bots.forecast import ending_totals, forecast
from belot.bots.hand_worth import natural_bids
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.policy import card_logits, favourite
from belot.bots.stakes import match_chance
from belot.scoring import Pair
from belot.seats import team_of
from belot.view import View

_UNTHINKABLE = 7 * LOGIT_UNIT  # A card this far below the policy's favourite is not searched.
_CLEAR_GAIN = 5 * POINT
# What a logit of one weighs against the endgame's values, by the tricks left: the longer the
# solved play, the more it counts on seeing all hands. It also weighs more over fewer worlds.
_INSTINCT = {2: 2, 3: 2, 4: 4, 5: 10}
_INSTINCT_OVER_WORLDS = 60


def bid(view: View) -> str:
    """The bid with the best forecast, among those that a partner would find natural."""
    bids = natural_bids(view)
    if len(bids) == 1:
        return bids[0]
    results = ending_totals(view.rules, view.standing.held)
    values = [_result_value(view, totals) for totals in results]

    def expected(action: str) -> int:
        odds = forecast(view, action)
        return sum(share * value for share, value in zip(odds, values, strict=True)) // sum(odds)

    return max(bids, key=expected)


def play(view: View, seed: int) -> str:
    known = Knowledge.of(view)
    logits, sound = card_logits(known), sound_cards(known)
    instinct = favourite(logits, sound)
    cards = sum(1 << card for card in logits if logits[card] > logits[instinct] - _UNTHINKABLE)
    if known.table.tricks_left > ENDGAME_TRICKS or cards.bit_count() == 1:
        return known.name(instinct)

    values = endgame_values(view, known, cards, seeded(view, seed))
    worlds = len(values[instinct])
    trust = _INSTINCT[known.table.tricks_left] * worlds + _INSTINCT_OVER_WORLDS
    merits = {card: LOGIT_UNIT * sum(values[card]) + trust * logits[card] for card in values}
    choice = favourite(merits, cards & sound)
    for card in cards_in(cards & ~sound):
        # What looks like a blunder must gain clearly, and lose in no world.
        gains = [its - usual for its, usual in zip(values[card], values[choice], strict=True)]
        if min(gains) >= 0 and sum(gains) >= _CLEAR_GAIN * worlds:
            choice = card
    return known.name(choice)


def _result_value(view: View, totals: Pair) -> int:
    """The chance of winning the match, or for a lone deal the lead. `totals` has ours first."""
    if view.standing.target is None:
        return totals[0] - totals[1]
    team = team_of(view.seat)
    ours_first = view.standing.totals[team], view.standing.totals[1 - team]
    return match_chance(view.standing._replace(totals=ours_first), totals)
