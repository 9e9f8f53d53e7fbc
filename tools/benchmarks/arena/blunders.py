"""Spots the four blunders that make a partner shout, from what the player could know.

It shares no code with the bots: it asks the engine which cards a seat can still hold.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from belot import Deal
from belot.arena.duplicate import Player
from belot.cards import DECK, Card, of_suit, points, rank_of, suit_of
from belot.seats import SEATS, partner_of, seat_after
from belot.trick import Trick, beats, legal_cards
from belot.view import View

KINDS = (
    "trumps partner's winner",
    "feeds an opponent",
    "keeps a doomed ten",
    "draws partner's trumps",
)


def temptations(deal: Deal) -> Iterator[tuple[str, set[Card]]]:
    """Each blunder that is possible and avoidable here, with the cards that would commit it."""
    assert deal.to_act is not None
    view = deal.view(deal.to_act)
    for kind, cards in zip(KINDS, _blunders(view), strict=True):
        if cards and cards != set(view.legal):
            yield kind, cards


def _blunders(view: View) -> list[set[Card]]:
    trump, trick, partner = view.trump, view.open_trick, partner_of(view.seat)
    legal, trumps = set(view.legal), set(of_suit(view.legal, view.trump))
    rich = {card for card in legal if rank_of(card) in "AT"}
    low = {card for card in legal if points(card, trump) < 10}
    may_hold = {seat: _may_hold(view, seat) for seat in SEATS if seat != view.seat}
    theirs = may_hold[seat_after(view.seat)] | may_hold[seat_after(partner)]
    if not trick.cards:
        only_partner = of_suit(may_hold[partner], trump) and not of_suit(theirs, trump)
        return [set(), set(), set(), trumps if only_partner else set()]

    best, winner = trick.best_card(trump), trick.winner(trump)
    later = [seat_after(view.seat, step) for step in range(1, 4 - len(trick.cards))]
    rivals = [seat for seat in later if (seat - winner) % 2]
    if any(beats(card, best, trump) for seat in rivals for card in may_hold[seat]):
        return [set()] * 4
    if winner != partner:
        gifts = {card for card in rich if not beats(card, best, trump)}
        return [set(), gifts if low else set(), set(), set()]
    doomed = any(_is_doomed_ten(view, card, theirs) for card in legal - trumps)
    return [trumps if low - trumps else set(), set(), legal - rich if doomed else set(), set()]


def _is_doomed_ten(view: View, card: Card, theirs: set[Card]) -> bool:
    """Its ace may be with an opponent, and it has one guard at most."""
    suit = suit_of(card)
    return rank_of(card) == "T" and "A" + suit in theirs and len(of_suit(view.hand, suit)) <= 2


def _may_hold(view: View, seat: int) -> set[Card]:
    """The unseen cards with which each of the seat's plays would still have been legal."""
    cards = set(DECK) - {*view.hand, *view.played()}
    if seat != view.taker:
        cards.discard(view.bidding.turned)
    for trick in (*view.past_tricks, view.open_trick):
        for turn, (player, played) in enumerate(trick.plays()):
            if player == seat:
                before = Trick(trick.leader, trick.cards[:turn])
                cards = {
                    card
                    for card in cards
                    if played in legal_cards((played, card), before, view.trump, view.rules)
                }
    return cards


def count_blunders(deal: Deal, players: Sequence[Player]) -> Counter[tuple[str, bool]]:
    """Plays a deal out, and counts each kind's chances by whether the blunder was made."""
    counts: Counter[tuple[str, bool]] = Counter()
    while deal.to_act is not None:
        card = players[deal.to_act](deal)
        if len(deal.legal_actions()) > 1:
            counts.update((kind, card in cards) for kind, cards in temptations(deal))
        deal = deal.apply(card)
    return counts
