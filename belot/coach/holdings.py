"""What a seat can prove about the three hands that it cannot see, and why. It guesses nothing."""

from belot.cards import SUITS, Card, Suit, of_suit, suit_of
from belot.clues import Clue, clues_in, possible_holders, sequence_clues, shown_cards
from belot.coach.protocol import Held, HeldBecause, HiddenHand, Holdings, Lack
from belot.seats import seats_after
from belot.table.faces import face, sorted_hand
from belot.trick import TRICKS_IN_A_DEAL
from belot.view import View


def holdings(view: View) -> Holdings | None:
    """None before a take, and once the other hands are empty."""
    trump = view.trump
    holders = possible_holders(view, trump) if trump else {}
    if trump is None or not holders:
        return None
    unseen, others = list(holders), seats_after(view.seat)[:-1]
    room = {seat: TRICKS_IN_A_DEAL - len(view.played_by(seat)) for seat in others}
    run_ends = [clue for clue in sequence_clues(view) if clue.named in holders]
    for clue in run_ends:
        holders |= {card: holders[card] - {clue.seat} for card in clue.cards}
    clues = [clue for clue in clues_in(view, trump) if not clue.cards.isdisjoint(unseen)] + run_ends
    reasons: dict[Card, HeldBecause] = {card: why for card, _, why in shown_cards(view, trump)}
    reasons |= dict.fromkeys(_narrow_by_counting(holders, room), "fills")

    def hand_of(seat: int) -> HiddenHand:
        sure = [card for card in unseen if holders[card] == {seat}]
        lacks = _without_repeats([clue for clue in clues if clue.seat == seat])
        if len(sure) < room[seat]:
            lacks += _suits_elsewhere(seat, holders, lacks)
        holds = _by_reason(sorted_hand(sure, trump), reasons, trump)
        return {"seat": seat, "cardsLeft": room[seat], "holds": holds, "lacks": lacks}

    return {
        "unseen": [
            {"suit": suit, "count": len(of_suit(unseen, suit))}
            for suit in sorted(SUITS, key=lambda suit: suit != trump)
        ],
        "hands": [hand_of(seat) for seat in others if room[seat]],
    }


def _narrow_by_counting(holders: dict[Card, set[int]], room: dict[int, int]) -> list[Card]:
    """Narrows `holders` by the size of each hand. Returns the cards that a hand needs to be full.

    With three hands, these two steps find all that there is to find.
    """
    needed: list[Card] = []
    for _ in room:  # Each pass that changes anything settles at least one whole hand.
        for seat, size in room.items():
            possible = [card for card in holders if seat in holders[card]]
            shared = [card for card in possible if len(holders[card]) > 1]
            if len(possible) == size:
                needed += shared
                holders.update({card: {seat} for card in shared})
            elif len(possible) - len(shared) == size:
                holders.update({card: holders[card] - {seat} for card in shared})
    return needed


def _without_repeats(clues: list[Clue]) -> list[Lack]:
    """Drops a clue if another says more, or said the same earlier."""
    return [
        Lack(why=clue.why, suit=clue.suit, trick=clue.trick, card=clue.named)
        for place, clue in enumerate(clues)
        if not any(clue.cards < other.cards for other in clues)
        and not any(clue.cards == other.cards for other in clues[:place])
    ]


def _suits_elsewhere(seat: int, holders: dict[Card, set[int]], told: list[Lack]) -> list[Lack]:
    """The suits that are still out, but cannot be in this hand, though it never showed that."""
    out = {suit_of(card) for card in holders}
    possible = {suit_of(card) for card in holders if seat in holders[card]}
    shown = {lack["suit"] for lack in told if lack["card"] is None}
    lacked = [suit for suit in SUITS if suit in out - possible - shown]
    return [Lack(why="elsewhere", suit=suit, trick=None, card=None) for suit in lacked]


def _by_reason(cards: list[Card], reasons: dict[Card, HeldBecause], trump: Suit) -> list[Held]:
    order: tuple[HeldBecause, ...] = ("turned", "belote", "declared", "nobody_else", "fills")
    groups = {why: [c for c in cards if reasons.get(c, "nobody_else") == why] for why in order}
    return [
        {"why": why, "cards": [face(card, trump) for card in group]}
        for why, group in groups.items()
        if group
    ]
