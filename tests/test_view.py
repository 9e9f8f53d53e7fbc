"""The public fields of a view, and the helpers that go with them."""

from random import Random

from belot import Match
from belot.bots import card_points, trick_winner
from belot.cards import DECK


def test_the_public_fields_follow_a_match():
    rng, match = Random(5), Match.start(target=301, dealer=1)
    for dealer in (1, 2, 3):
        deck, totals = rng.sample(DECK, len(DECK)), match.totals
        match, moves = match.deal(deck), []
        while (seat := match.current.to_act) is not None:
            moves.append((seat, rng.choice(match.current.legal_actions())))
            match = match.apply(moves[-1][1])
            view = match.current.view(seat)
            cards = [play for trick in (*view.tricks, view.trick) for play in trick]
            assert [*view.bids, *cards] == moves
            assert (view.dealer, view.turned) == (dealer, deck[20])
            assert (view.totals, view.target) == (totals, 301)
            if view.tricks and not view.trick and match.current.to_act is not None:
                assert trick_winner(view.tricks[-1], view.trump) == match.current.to_act
        assert sum(card_points(card, view.trump) for _, card in cards) == 152
        assert trick_winner(view.trick, view.trump) is None
        if match.winner is not None:
            break
