"""Why to take or to pass. The turned card counts as the bidder's, since the taker gets it."""

from belot.bidding import PASS
from belot.bots.forecast import prospects
from belot.bots.hand_worth import hand_if_taken, natural_bids, worth
from belot.cards import SUITS, Card, Suit, has_belote, of_suit, rank_of, suit_of
from belot.coach.advice import JUDGEMENT, Advice
from belot.view import View

_FAIR_LENGTH = 3
_GREAT_LENGTH = 4
_WORTH_WAITING_FOR, _CLEARLY_BETTER = 70, 15  # By `hand_worth`: more than a side ace.
_GOOD_CHANCE = 0.55  # Shown as 6 in 10. From here on, what the hand lacks does not explain a pass.
_ABOUT_AS_GOOD = 5  # Points.


def explained_bid(view: View, bid: str, instead_of: Suit | None = None) -> Advice:
    """A pass is set against the take `instead_of`, or else the best one, and has its chance."""
    cards = (*view.hand, view.bidding.turned)
    takes = prospects(view)
    passing = takes.pop(PASS)
    if bid != PASS:
        return Advice(bid, _why_take(cards, bid), chance=takes[bid].chance)
    rival = instead_of or max(takes, key=lambda suit: takes[suit].margin)
    margin, chance = takes[rival]
    if view.bidding.round == 1 and (suit := _suit_to_wait_for(view)):
        return Advice(bid, "pass_better_suit", suit=suit, chance=chance)
    if chance is not None and chance >= _GOOD_CHANCE:
        if passing.margin > margin:
            return Advice(bid, "pass_scores_more", chance=chance)
        if passing.margin > margin - _ABOUT_AS_GOOD:
            return Advice(bid, "pass_scores_as_well", chance=chance)
        if rival not in natural_bids(view):
            return Advice(bid, "pass_would_mislead", chance=chance)
    choices = [_ranks(cards, suit) for suit in view.legal if suit != PASS]
    reason = _why_pass(choices[0]) if view.bidding.round == 1 else _why_pass_again(choices)
    return Advice(bid, reason, chance=chance)


def _suit_to_wait_for(view: View) -> Suit | None:
    """A suit that is clearly better than the turned one, and good enough to name."""
    worths = {suit: worth(hand_if_taken(view, suit)) for suit in SUITS}
    best = max(worths, key=worths.__getitem__)
    enough = max(_WORTH_WAITING_FOR, worths[suit_of(view.bidding.turned)] + _CLEARLY_BETTER)
    return best if worths[best] >= enough else None


def _why_take(cards: tuple[Card, ...], suit: Suit) -> str:
    trumps = _ranks(cards, suit)
    side_aces = sum(rank_of(card) == "A" for card in cards if card != "A" + suit)
    if {"J", "9"} <= trumps:
        return "take_jack_and_nine"
    if len(trumps) >= _GREAT_LENGTH:
        return "take_long_suit"
    if has_belote(cards, suit):
        return "take_belote"
    if "J" in trumps and len(trumps) >= _FAIR_LENGTH:
        return "take_jack_and_length"
    if "J" in trumps and side_aces:
        return "take_jack_and_ace"
    if "9" in trumps and len(trumps) >= _FAIR_LENGTH:
        return "take_nine_and_length"
    if len(trumps) >= _FAIR_LENGTH and side_aces:
        return "take_length_and_ace"
    if side_aces > 1:
        return "take_aces"
    if "9" in trumps and side_aces:
        return "take_nine_and_ace"
    if "J" in trumps and len(trumps) > 1:
        return "take_jack_and_another"
    return JUDGEMENT


def _why_pass(trumps: set[str]) -> str:
    if not trumps & {"J", "9"}:
        return "pass_no_jack_or_nine"
    if len(trumps) < _FAIR_LENGTH:
        return "pass_short_suit"
    return JUDGEMENT if "J" in trumps else "pass_no_jack"


def _why_pass_again(choices: list[set[str]]) -> str:
    if not any(trumps & {"J", "9"} for trumps in choices):
        return "pass_no_top_trumps"
    if all(len(trumps) < _FAIR_LENGTH for trumps in choices):
        return "pass_all_short"
    if not any("J" in trumps and len(trumps) >= _FAIR_LENGTH for trumps in choices):
        return "pass_no_long_jack"
    return JUDGEMENT


def _ranks(cards: tuple[Card, ...], suit: Suit) -> set[str]:
    return {rank_of(card) for card in of_suit(cards, suit)}
