"""What a seat can prove about the three hands that it cannot see, and why. It guesses nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from belot.cards import DECK, SUITS, Card, Suit, belote_pair, of_suit, suit_of
from belot.coach.protocol import Held, HeldBecause, HiddenHand, Holdings, Lack, LackBecause
from belot.seats import seat_after
from belot.table.faces import face, sorted_hand
from belot.trick import TRICKS_IN_A_DEAL, Trick, broken_duties, played_by
from belot.view import View


class _Clue(NamedTuple):
    """A card that `seat` played shows that it has none of `cards`."""

    seat: int
    cards: frozenset[Card]
    lack: Lack


def holdings(view: View) -> Holdings | None:
    """None before a take, and once the other hands are empty."""
    trump, seen = view.trump, {*view.hand, *view.played()}
    unseen = [card for card in DECK if card not in seen]
    if trump is None or not unseen:
        return None
    tricks = (*view.past_tricks, view.open_trick)
    others = [seat_after(view.seat, steps) for steps in (1, 2, 3)]
    room = {seat: TRICKS_IN_A_DEAL - len(played_by(tricks, seat)) for seat in others}
    clues = [clue for clue in _clues(view, trump) if clue.cards - seen]
    holders = {
        card: set(others) - {clue.seat for clue in clues if card in clue.cards} for card in unseen
    }
    reasons: dict[Card, HeldBecause] = {}
    for card, seat, why in _shown_cards(view, trump):
        if card in holders:
            holders[card], reasons[card] = {seat}, why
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


def _clues(view: View, trump: Suit) -> Iterator[_Clue]:
    pair = belote_pair(trump)
    for number, trick in enumerate((*view.past_tricks, view.open_trick), start=1):
        for turn, (seat, card) in enumerate(trick.plays()):
            if seat == view.seat:
                continue
            if turn:
                yield from _duty_clues(view, Trick(trick.leader, trick.cards[:turn]), card, number)
            if card in pair and seat != view.belote:
                other = pair[1 - pair.index(card)]
                yield _Clue(seat, frozenset([other]), _lack("no_belote", trump, number, other))


def _duty_clues(view: View, before: Trick, card: Card, number: int) -> Iterator[_Clue]:
    """The player cannot have had any card beside which this one would have been refused."""
    for suit in SUITS:
        whole = of_suit(DECK, suit)
        ruled_out = frozenset(
            other
            for other in whole
            if card in broken_duties((card, other), before, view.trump, view.rules)
        )
        if len(ruled_out) == len(whole):
            why: LackBecause = "not_followed" if suit == before.suit_led else "not_trumped"
            yield _Clue(before.to_play, ruled_out, _lack(why, suit, number))
        elif ruled_out:
            best = before.best_card(view.trump)
            yield _Clue(before.to_play, ruled_out, _lack("not_beaten", suit, number, best))


def _lack(why: LackBecause, suit: Suit, trick: int | None, card: Card | None = None) -> Lack:
    return {"why": why, "suit": suit, "trick": trick, "card": card}


def _shown_cards(view: View, trump: Suit) -> Iterator[tuple[Card, int, HeldBecause]]:
    if view.belote is not None:
        yield from ((card, view.belote, "belote") for card in belote_pair(trump))
    for seat, _, cards in view.declarations:
        yield from ((card, seat, "declared") for card in cards)
    if view.taker is not None:
        yield view.turned, view.taker, "turned"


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


def _without_repeats(clues: list[_Clue]) -> list[Lack]:
    """Drops a clue if another says more, or said the same earlier."""
    return [
        clue.lack
        for place, clue in enumerate(clues)
        if not any(clue.cards < other.cards for other in clues)
        and not any(clue.cards == other.cards for other in clues[:place])
    ]


def _suits_elsewhere(seat: int, holders: dict[Card, set[int]], told: list[Lack]) -> list[Lack]:
    """The suits that are still out, but cannot be in this hand, though it never showed that."""
    out = {suit_of(card) for card in holders}
    possible = {suit_of(card) for card in holders if seat in holders[card]}
    shown = {lack["suit"] for lack in told if lack["card"] is None}
    return [_lack("elsewhere", suit, None) for suit in SUITS if suit in out - possible - shown]


def _by_reason(cards: list[Card], reasons: dict[Card, HeldBecause], trump: Suit) -> list[Held]:
    order: tuple[HeldBecause, ...] = ("turned", "belote", "declared", "nobody_else", "fills")
    groups = {why: [c for c in cards if reasons.get(c, "nobody_else") == why] for why in order}
    return [
        {"why": why, "cards": [face(card, trump) for card in group]}
        for why, group in groups.items()
        if group
    ]
