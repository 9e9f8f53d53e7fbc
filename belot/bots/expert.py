"""The expert: networks trained by self-play, an exact endgame, and an eye on the match score."""

from belot.bots.bits import cards_in
from belot.bots.calls import Alternatives, alternatives
from belot.bots.chance import LOGIT_UNIT, seeded
from belot.bots.endgame import ENDGAME_TRICKS, POINT, endgame_values
from belot.bots.forecast import result_odds
from belot.bots.hand_worth import natural_bids
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.policy import card_logits, favourite
from belot.bots.stakes import match_chance
from belot.scoring import Pair
from belot.seats import team_of
from belot.view import View

_UNTHINKABLE = 7 * LOGIT_UNIT  # A card this far below the policy's favourite is not searched.
_SHORT_SEARCH = 3  # With so few tricks left, every card is searched all the same.
_CLEAR_GAIN, _GREAT_GAIN = 5 * POINT, 12 * POINT
# What a logit of one weighs against the endgame's values, by the tricks left: the longer the
# solved play, the more it counts on seeing all hands. It also weighs more over fewer worlds.
_INSTINCT = {2: 2, 3: 2, 4: 4, 5: 10}
_INSTINCT_OVER_WORLDS = 60
_CALLS_WORTH = 12 * LOGIT_UNIT  # How far below its usual card it goes to call.
_DEAR_CALL = 35 * POINT  # It neither calls nor answers where its search sees a greater loss.


def bid(view: View) -> str:
    """The bid with the best forecast, among those that a partner would find natural."""
    bids = natural_bids(view)
    if len(bids) == 1:
        return bids[0]

    def expected(action: str) -> int:
        odds = result_odds(view, action)
        values = (share * _result_value(view, it.totals) for it, share in odds.items() if share)
        return sum(values) // sum(odds.values())

    return max(bids, key=expected)


def play(view: View, seed: int) -> str:
    known = Knowledge.of(view)
    logits, sound = card_logits(known), sound_cards(known)
    usual = usual_card(view, known, logits, sound, seed)
    card = _with_the_call(logits, usual, alternatives(known, usual, sound))
    if card != usual and known.table.tricks_left <= ENDGAME_TRICKS:
        values = endgame_values(view, known, 1 << card | 1 << usual, seeded(view, seed))
        if sum(values[usual]) - sum(values[card]) > _DEAR_CALL * len(values[card]):
            return known.name(usual)
    return known.name(card)


def usual_card(view: View, known: Knowledge, logits: dict[int, int], sound: int, seed: int) -> int:
    """The card that it would play if it had never heard of the call."""
    instinct = favourite(logits, sound)
    cards = sum(1 << card for card in logits if logits[card] > logits[instinct] - _UNTHINKABLE)
    if known.table.tricks_left <= _SHORT_SEARCH:
        cards = known.legal
    if known.table.tricks_left > ENDGAME_TRICKS or cards.bit_count() == 1:
        return instinct

    values = endgame_values(view, known, cards, seeded(view, seed))
    worlds = len(values[instinct])
    trust = _INSTINCT[known.table.tricks_left] * worlds + _INSTINCT_OVER_WORLDS
    merits = {card: LOGIT_UNIT * sum(values[card]) + trust * logits[card] for card in values}
    choice = favourite(merits, cards & sound)
    for card in cards_in(cards & ~sound):
        # What looks like a blunder must gain greatly, or clearly and with a loss in no world.
        gains = [its - usual for its, usual in zip(values[card], values[choice], strict=True)]
        if sum(gains) >= (_CLEAR_GAIN if min(gains) >= 0 else _GREAT_GAIN) * worlds:
            choice = card
    return choice


def _with_the_call(logits: dict[int, int], usual: int, instead: Alternatives) -> int:
    answers, calls, honest = instead
    if answers:
        return usual if answers >> usual & 1 else favourite(logits, answers)
    if calls and logits[call := favourite(logits, calls)] >= logits[usual] - _CALLS_WORTH:
        return call
    return favourite(logits, honest) if honest else usual


def _result_value(view: View, totals: Pair) -> int:
    """The chance of winning the match, or for a lone deal the lead. `totals` has ours first."""
    if view.standing.target is None:
        return totals[0] - totals[1]
    team = team_of(view.seat)
    ours_first = view.standing.totals[team], view.standing.totals[1 - team]
    return match_chance(view.standing._replace(totals=ours_first), totals)
