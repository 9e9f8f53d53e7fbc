"""What each card loses by the deal's score, according to colver and not to the coach."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

import colver

from belot import Deal, deal_to_text
from belot.bidding import PASS
from belot.bots.bits import cards_in, mask_of
from belot.bots.hand_worth import worth
from belot.bots.knowledge import Knowledge
from belot.bots.stakes import SWEEP, totals_of
from belot.bots.worlds import weighted_worlds
from belot.cards import SUITS, Card, Suit, belote_pair
from belot.deal import CARDS_BEFORE_BIDDING
from belot.rules import STANDARD
from belot.seats import SEATS, team_of
from tools.benchmarks.arena.peers import COLVER_CARDS, Peer

WORLDS_BY_TRICK = (120, 240, 400, 400, 400, 300, 200)  # An early world is slow to solve.
SLIPS = 1 / 3  # How often a player throws a random legal card.
_CLUB_TAKES_AT = (78, 63)  # By round.


def careless_deal(opening: Deal) -> Deal:
    """Played to its end by `rule`, with slips."""
    deal, rng = opening, Random(deal_to_text(opening))
    players = [Peer("rule", opening, seat, seat) for seat in SEATS]
    while deal.to_act is not None:
        card = players[deal.to_act](deal)
        deal = deal.apply(rng.choice(deal.legal_actions()) if rng.random() < SLIPS else card)
    return deal


def solved_losses(deal: Deal, cache: Path) -> dict[str, float]:
    """Solving is slow, so the answers are kept in `cache`."""
    solved: dict[str, dict[str, float]] = json.loads(cache.read_text()) if cache.exists() else {}
    if (key := deal_to_text(deal)) not in solved:
        solved[key] = _losses(deal, deal.trick.to_play, Random(key))
        cache.parent.mkdir(parents=True, exist_ok=True)
        cache.write_text(json.dumps(solved))
    return solved[key]


def _losses(deal: Deal, seat: int, rng: Random) -> dict[str, float]:
    """Each legal card, solved in deals that agree with the cards seen and with club's bids."""
    trump, taker = deal.bidding.trump, deal.bidding.taker
    assert trump is not None and taker is not None
    worlds, sums = WORLDS_BY_TRICK[len(deal.tricks)], dict.fromkeys(deal.legal_actions(), 0)
    for hands in islice(_possible_hands(deal, seat, rng), worlds):
        table = _table(hands, deal.bidding.dealer, trump, taker)
        for card in deal.actions[len(deal.bidding.bids) :]:
            table.step(COLVER_CARDS.index(card))
        takers_points = dict(table.solve_scores()["scores"])
        for card in sums:
            sums[card] += _margin(
                takers_points[COLVER_CARDS.index(card)], hands, trump, taker, seat
            )
    return {card: (max(sums.values()) - total) / worlds for card, total in sums.items()}


def _margin(
    points: int, hands: Sequence[Sequence[Card]], trump: Suit, taker: int, seat: int
) -> int:
    """For `seat`'s team, when the takers win `points` in play."""
    pair = set(belote_pair(trump))
    belote = next((holder - taker for holder in SEATS if pair <= set(hands[holder])), None)
    takers, defenders = totals_of(
        min(points, SWEEP), taker=0, belote_seat=belote and belote % 4, rules=STANDARD, held=0
    )
    return takers - defenders if team_of(seat) == team_of(taker) else defenders - takers


def _possible_hands(deal: Deal, seat: int, rng: Random) -> Iterator[list[list[Card]]]:
    """Four hands of eight."""
    known = Knowledge.of(deal.view(seat))
    others = sorted(set(SEATS) - {seat}, key=lambda other: other != deal.bidding.taker)
    for masks in weighted_worlds(known, rng, [[1, 1, 1]] * known.unseen.bit_count()):
        dealt = [hand | played for hand, played in zip(masks, known.table.played, strict=True)]
        hands = [[known.name(card) for card in cards_in(hand)] for hand in dealt]
        unturned = [[card for card in hand if card != deal.bidding.turned] for hand in hands]
        if all(_bids_so(deal, at, rng.sample(unturned[at], CARDS_BEFORE_BIDDING)) for at in others):
            yield hands


def _bids_so(deal: Deal, seat: int, five: Sequence[Card]) -> bool:
    """Whether a club bot with these cards would have bid as `seat` did."""
    turned = deal.bidding.turned
    for turn, (bidder, bid) in enumerate(deal.bidding.by_seat()):
        if bidder == seat:
            suits = [suit for suit in SUITS if (suit == turned[1]) == (turn < len(SEATS))]
            worths = {suit: worth(mask_of((*five, turned), suit)) for suit in suits}
            best = max(worths, key=worths.__getitem__)
            if bid != (best if worths[best] >= _CLUB_TAKES_AT[turn // len(SEATS)] else PASS):
                return False
    return True


def _table(hands: Sequence[Sequence[Card]], dealer: int, trump: Suit, taker: int) -> colver.Env:
    """Turned so that the takers are colver's first team, the one whose points it counts."""
    turned = [[COLVER_CARDS.index(card) for card in hands[(taker + at) % 4]] for at in SEATS]
    table = colver.Env.deal_with_hands((dealer - taker) % 4, turned)
    table.set_contract(SUITS.index(trump), 80, 0, 0)
    table.set_phase_playing()
    return table
