"""Card play against belote-cli, an independent program. `--positions 1000000` runs longer."""

import random

from belote import deck, game, scoring

from belot.cards import DECK
from belot.declarations import declarations_in
from tools.harness.positions import lumpy, random_deals

SUITS = dict(zip("SHDC", deck.Suit, strict=False))
RANKS = dict(zip("789TJQKA", deck.Rank, strict=True))
THEIRS = {card: deck.Card(rank=RANKS[card[0]], suit=SUITS[card[1]]) for card in DECK}


def their_trick(trick):
    return tuple(game.TrickCard(game.Seat(seat), THEIRS[card]) for seat, card in trick.plays())


def their_legal_cards(deal, trump):
    state = game.GameState(
        hands=tuple(tuple(THEIRS[card] for card in deal.hand(seat)) for seat in range(4)),
        trump=trump,
        phase=game.Phase.PLAYING,  # without this it answers with the whole hand
        turn=game.Seat(deal.to_act),
        leader=game.Seat(deal.trick.leader),
        current_trick=their_trick(deal.trick),
    )
    return set(game.legal_cards(state, game.Seat(deal.to_act)))


def their_card_points(deal, trump):
    points = [0, 0]
    for trick in deal.tricks:
        winner = game.trick_winner_seat(their_trick(trick), trump)
        assert winner.value == trick.winner(deal.bidding.trump), trick
        worth = sum(deck.card_points(THEIRS[card], trump) for card in trick.cards)
        points[game.team_of(winner)] += worth
    return tuple(points)


def test_legal_cards_winners_and_points_agree(pytestconfig):
    rng = random.Random(2)
    compared = restricted = 0
    while compared < pytestconfig.getoption("positions"):
        for deal in random_deals(rng):
            trump = SUITS.get(deal.bidding.trump)
            if trump and deal.to_act is None:
                assert dict(deal.score().earned)["cards"] == their_card_points(deal, trump)
            elif trump:
                legal = deal.legal_actions()
                assert {THEIRS[card] for card in legal} == their_legal_cards(deal, trump), deal
                compared += 1
                restricted += len(legal) < len(deal.hand(deal.to_act))
    assert restricted > compared / 4


def test_the_same_sequences_and_carres_are_found(pytestconfig):
    """It lets sevens and eights be carrés and a card count twice, so those are taken out first."""
    rng, kinds = random.Random(3), set()
    for _ in range(pytestconfig.getoption("positions")):
        names = lumpy(rng)[:8]
        hand = tuple(THEIRS[card] for card in names)
        carres = [
            frozenset(carre.cards)
            for carre in scoring.detect_carres(hand)
            if carre.cards[0].rank not in (RANKS["7"], RANKS["8"])
        ]
        rest = tuple(card for card in hand if not any(card in carre for carre in carres))
        theirs = {("carre", carre) for carre in carres} | {
            ({3: "tierce", 4: "cinquante"}.get(run.length, "cent"), frozenset(run.cards))
            for run in scoring.detect_sequences(rest)
        }
        ours = declarations_in(names, 0)
        assert {(it.kind, frozenset(map(THEIRS.get, it.cards))) for it in ours} == theirs, names
        kinds.update(it.kind for it in ours)
    assert len(kinds) == 4
