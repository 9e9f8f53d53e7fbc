"""What a card really leads to, by playing the real deal out. Its seat goes on as an expert."""

from collections.abc import Iterator, Sequence

import numpy as np

from belot import Deal
from belot.arena.duplicate import finished, score_lead
from belot.bots.bits import card_numbers, mask_of
from belot.bots.network import FOLDER
from belot.cards import Card
from belot.seats import SEATS, seat_after, team_of
from tools.benchmarks.arena.duels import bot
from tools.training.frozen import frozen
from tools.training.tables import SETUP, Array, Tables

Choice = tuple[Deal, Card]


def margins_in_the_engine(choices: Sequence[Choice], others: str) -> Array:
    """Among the game's own bots, at the level `others`."""

    def margin(deal: Deal, card: Card) -> int:
        chooser = deal.trick.to_play
        players = [bot("expert" if seat == chooser else others) for seat in SEATS]
        return score_lead(finished(deal.apply(card), players)) * (-1 if team_of(chooser) else 1)

    return np.array([margin(*choice) for choice in choices])


def margins_in_fast_tables(choices: Sequence[Choice], others: str) -> Array:
    """There club bots are exact, and experts neither search nor call."""
    setups, cards = np.zeros(len(choices), SETUP), np.full((len(choices), 32), -1, np.int32)
    teams = []
    for row, (deal, card) in enumerate(choices):
        view = deal.view(deal.trick.to_play)
        assert view.trump and view.taker is not None
        numbers, leader = card_numbers(view.trump), seat_after(view.dealer)
        hands = [mask_of(_as_dealt(deal, seat_after(leader, at)), view.trump) for at in SEATS]
        contract = (view.taker - leader) % 4, view.bidding.round - 1, numbers[view.turned]
        setups[row] = hands, *contract, 0, 0b1111 * (others == "club"), True, 0, 0
        played = [numbers[name] for name in (*view.played(), card)]
        cards[row, : len(played)] = played
        teams.append((view.seat - leader) % 2)
    tables = Tables()
    games = tables.start(setups, np.random.default_rng(0))
    tables.resume(games, cards)
    scores = tables.results(games, frozen(FOLDER / "policy.bin"))["scores"]
    return np.where(teams, -1, 1) * (scores[:, 0] - scores[:, 1])


def _as_dealt(deal: Deal, seat: int) -> Iterator[Card]:
    yield from deal.hand(seat)
    for trick in (*deal.tricks, deal.trick):
        yield from (card for player, card in trick.plays() if player == seat)
