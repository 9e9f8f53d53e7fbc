"""Builds deals from positions that a person can read."""

import itertools
import random

from belot import Deal, Match, Rules
from belot.cards import DECK
from belot.replay import played
from belot.rules import RULE_NAMES, STANDARD
from belot.trick import Trick

ALL_RULES = [
    Rules(**dict(zip(RULE_NAMES, switches, strict=True)))
    for switches in itertools.product([False, True], repeat=len(RULE_NAMES))
]


def shuffled(rng):
    return rng.sample(DECK, len(DECK))


def lumpy(rng):
    """A deck shuffled in lumps of a suit or of a rank, which deals many declarations."""
    if rng.randrange(3):
        order = list(DECK)
    else:
        order = sorted(DECK, key=lambda card: card[0] + card[1] * (card[0] in "78"))
    cuts = [0, *sorted(rng.sample(range(1, len(DECK)), rng.randint(5, 14))), len(DECK)]
    lumps = [order[start:end] for start, end in itertools.pairwise(cuts)]
    return [card for lump in rng.sample(lumps, len(lumps)) for card in lump]


def play(game, actions):
    """Applies actions to a deal or a match. A "/" may separate tricks."""
    return played(game, actions.replace("/", " ").split())


def opening(hands, *, trump="H", taker=0, dealer=3):
    """The deck and the bids after which each seat holds the cards listed for it.

    `hands` maps seats to cards. A hand with fewer than eight is filled with unlisted cards.
    """
    held = [hands.get(seat, "").split() for seat in range(4)]
    spare = [card for card in DECK if not any(card in hand for hand in held)]
    random.Random(0).shuffle(spare)
    for hand in held:
        hand += [spare.pop() for _ in range(8 - len(hand))]
    turned = next((card for card in held[taker] if card[1] == trump), held[taker][0])
    held[taker].remove(turned)
    order = [(dealer + 1 + turn) % 4 for turn in range(4)]
    deck = [card for seat in order for card in held[seat][:5]]
    deck += [turned] + [card for seat in order for card in held[seat][5:]]
    passes = order.index(taker) + (0 if turned[1] == trump else 4)
    return deck, "pass " * passes + trump


def position(hands, played="", *, trump="H", taker=0, rules=STANDARD):
    """A deal in which seat 0 led and `played` has been played. Hearts are trump."""
    deck, bids = opening(hands, trump=trump, taker=taker)
    return play(Deal.start(deck, rules=rules), f"{bids} {played}")


def facing(trick, hand, **options):
    """A first trick of these cards, from seat 0, with the next seat holding exactly `hand`.

    The earlier seats get cards that make what they played legal.
    """
    cards = trick.split()
    rng = random.Random(0)
    spare = [card for card in DECK if card not in cards and card not in hand.split()]
    for _ in range(5000):
        rng.shuffle(spare)
        hands = {
            seat: " ".join([card, *spare[7 * seat : 7 * seat + 7]])
            for seat, card in enumerate(cards)
        }
        try:
            return position({**hands, len(cards): hand}, trick, **options)
        except ValueError:
            continue
    raise AssertionError(f"no deal allows the trick {trick}")


def random_deals(rng, *, rules=STANDARD, shuffle=shuffled):
    """Every position of one deal played at random, the finished one included."""
    deal = Deal.start(shuffle(rng), dealer=rng.randrange(4), rules=rules)
    yield deal
    while deal.to_act is not None:
        deal = deal.apply(rng.choice(deal.legal_actions()))
        yield deal


def random_match(rng, *, target=301, rules=STANDARD):
    match = Match.start(target=target, dealer=rng.randrange(4), rules=rules)
    while match.winner is None:
        match = match.deal(shuffled(rng))
        while match.current.to_act is not None:
            match = match.apply(rng.choice(match.current.legal_actions()))
    return match


def with_hidden_cards_swapped(deal, seat, rng):
    """The same actions from a deck in which cards that `seat` knows nothing about have moved."""
    known = {*deal.hand(seat), *deal.actions, deal.bidding.turned}
    hidden = [place for place, card in enumerate(deal.deck) if card not in known]
    twin = deal
    for _ in range(12 if len(hidden) > 1 else 0):
        deck = list(twin.deck)
        first, second = rng.sample(hidden, 2)
        deck[first], deck[second] = deck[second], deck[first]
        start = Deal.start(deck, dealer=deal.bidding.dealer, rules=deal.rules)
        try:
            swapped = play(start, " ".join(deal.actions))
        except ValueError:  # the swap contradicts a duty, so the seat did know something
            continue
        # A call or a declaration, or its absence, is heard by all.
        if (swapped.belote, swapped.declarations) == (deal.belote, deal.declarations):
            twin = swapped
    return twin


def written_deal(tricks, *, taker, dealer=3):
    """The deck and the actions of a whole deal, from its eight tricks. Hearts are trump.

    Seats count from the one after the dealer, so a deal reads the same whoever deals it.
    """
    hands, leader = {}, (dealer + 1) % 4
    for cards in filter(None, tricks.split("/")):
        trick = Trick(leader, tuple(cards.split()))
        for seat, card in trick.plays():
            hands[seat] = f"{hands.get(seat, '')} {card}"
        leader = trick.winner("H")
    deck, bids = opening(hands, taker=(dealer + 1 + taker) % 4, dealer=dealer)
    return deck, f"{bids} {tricks}"
