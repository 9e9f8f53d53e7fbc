"""What colver's solver makes of each choice in a set of carelessly played deals."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import TypedDict

import colver

from belot import Deal
from belot.bots.bits import cards_in
from belot.bots.knowledge import Knowledge
from belot.bots.worlds import weighted_worlds
from belot.cards import SUITS, Card
from belot.seats import SEATS, team_of
from tools.benchmarks.arena.duels import openings
from tools.benchmarks.arena.peers import COLVER_CARDS, Peer

SLIPS = 1 / 3  # How often a player throws a random legal card.
WORLDS_BY_TRICK = (96, 200, 400, 400, 400, 400, 400)  # An early world is slow to solve.


class ValuedDeal(TypedDict):
    deck: list[Card]
    dealer: int
    actions: list[str]
    losses: dict[str, dict[Card, float]]  # By a choice's place in `actions`, for each legal card.


def valued_deals(deal_set: str, total: int, cache: Path) -> list[ValuedDeal]:
    """The first deals of a set. Those that `cache` lacks are solved and added to it."""
    deals: list[ValuedDeal] = json.loads(cache.read_text()) if cache.exists() else []
    cache.parent.mkdir(parents=True, exist_ok=True)
    for opening in islice(openings("club", deal_set, total), len(deals), None):
        deals.append(_valued(opening, Random(f"{deal_set} {len(deals)}")))
        cache.write_text(json.dumps(deals))
    return deals[:total]


def _valued(opening: Deal, rng: Random) -> ValuedDeal:
    players = [Peer("rule", opening, seat, seat) for seat in SEATS]
    deal, losses = opening, {}
    while deal.to_act is not None:
        legal = deal.legal_actions()
        if len(legal) > 1:
            losses[str(len(deal.actions))] = _losses(deal, deal.to_act, rng)
        card = players[deal.to_act](deal)
        deal = deal.apply(rng.choice(legal) if rng.random() < SLIPS else card)
    dealer, actions = deal.bidding.dealer, list(deal.actions)
    return {"deck": list(deal.deck), "dealer": dealer, "actions": actions, "losses": losses}


def _losses(deal: Deal, seat: int, rng: Random) -> dict[Card, float]:
    """How many points each legal card gives up, on average, beside the best one."""
    worlds = WORLDS_BY_TRICK[len(deal.tricks)]
    sign = 1 if team_of(seat) == team_of(deal.bidding.taker or 0) else -1
    sums = dict.fromkeys(deal.legal_actions(), 0)
    for hands in islice(_possible_hands(deal, seat, rng), worlds):
        takers_points = dict(_table_with(deal, hands).solve_scores()["scores"])
        for card in sums:
            sums[card] += sign * takers_points[COLVER_CARDS.index(card)]
    return {card: (max(sums.values()) - total) / worlds for card, total in sums.items()}


def _possible_hands(deal: Deal, seat: int, rng: Random) -> Iterator[list[list[Card]]]:
    """Four hands of eight, drawn evenly from all that agree with what `seat` has seen."""
    known = Knowledge.of(deal.view(seat))
    for hands in weighted_worlds(known, rng, [[1, 1, 1]] * known.unseen.bit_count()):
        dealt = [hand | played for hand, played in zip(hands, known.table.played, strict=True)]
        yield [[known.name(card) for card in cards_in(hand)] for hand in dealt]


def _table_with(deal: Deal, hands: list[list[Card]]) -> colver.Env:
    """Turned so that the takers are colver's first team, the one whose points it counts."""
    trump, taker = deal.bidding.trump, deal.bidding.taker
    assert trump is not None and taker is not None
    turned = [[COLVER_CARDS.index(card) for card in hands[(taker + at) % 4]] for at in SEATS]
    table = colver.Env.deal_with_hands((deal.bidding.dealer - taker) % 4, turned)
    table.set_contract(SUITS.index(trump), 80, 0, 0)
    table.set_phase_playing()
    for card in deal.actions[len(deal.bidding.bids) :]:
        table.step(COLVER_CARDS.index(card))
    return table
