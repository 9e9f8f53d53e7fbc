"""Seats colver's card players at a Belot deal."""

import colver

from belot import Deal
from belot.cards import SUITS, Card, points, strength

PEERS = {
    "rule": 'method = "rule"',
    "IS-DD-20": 'method = "isdd"\ndeterminizations = 20\ntime_ms = 0\nparallel = false\n'
    'objective = "card_points"',
    "oracle_dd": 'method = "oracle_dd"',
}
COLVER_CARDS = [rank + suit for suit in SUITS for rank in "789JQKTA"]


def colver_table(deal: Deal) -> colver.Env:
    """colver's copy of a deal whose first card is about to be led."""
    trump, taker = deal.bidding.trump, deal.bidding.taker
    assert trump is not None and taker is not None
    hands = [[COLVER_CARDS.index(card) for card in hand] for hand in deal.hands]
    table = colver.Env.deal_with_hands(deal.bidding.dealer, hands)
    table.set_contract(SUITS.index(trump), 80, taker & 1, 0)
    table.set_phase_playing()
    return table


class Peer:
    """One seat's player for one deal. It catches up with the play whenever it is asked."""

    def __init__(self, name: str, opening: Deal, seat: int, seed: int) -> None:
        # Without uniform worlds colver would ask a server for them.
        spec = f'[play]\n{PEERS[name]}\n[worlds]\nsource = "uniform"\n'
        self._table = colver_table(opening)
        self._agent = colver.Agent(spec, seat, seed)
        self._agent.init_deal(self._table)
        self._seen = len(opening.actions)

    def __call__(self, deal: Deal) -> Card:
        for played in deal.actions[self._seen :]:
            self._agent.observe(self._table, COLVER_CARDS.index(played))
            self._table.step(COLVER_CARDS.index(played))
        self._seen = len(deal.actions)
        card, legal = COLVER_CARDS[int(self._agent.action(self._table))], deal.legal_actions()
        if card in legal:
            return card
        # colver may discard where Belot demands a low trump.
        trump = deal.bidding.trump
        return min(legal, key=lambda low: (points(low, trump), strength(low, trump)))
