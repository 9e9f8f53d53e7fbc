"""How well the review agrees with colver's solver, and how long it takes beside IS-DD-20."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from belot import Deal, Match
from belot.coach.review import Judge
from belot.record import MATCH, Player, Record, record_to_text
from belot.seats import SEATS
from tools.benchmarks.arena.peers import Peer
from tools.benchmarks.review_reference import ValuedDeal, valued_deals
from tools.builder import ROOT, shipped

BIG_MISTAKE = 15
NEAR_BEST = 2
PEER_MOVES = 30


class Case(NamedTuple):
    """One legal card in one position."""

    was_played: bool
    loss: float  # The solver's.
    claimed: int  # The review's, or 0 if it does not flag the card.
    better_loss: float  # The solver's, for the card that the review prefers.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", default="report", help="any name; 'tuning' was used to tune")
    parser.add_argument("--deals", type=int, default=32)
    parser.add_argument("--timed", type=int, default=8, help="how many of the deals to time")
    parser.add_argument("--cache", type=Path, default=ROOT / ".cache/review")
    options = parser.parse_args()
    cache = options.cache / f"{options.set}.json"
    deals = valued_deals(f"review {options.set}", options.deals, cache)
    cases = [case for valued in deals for case in _cases(valued)]
    _report_agreement("every legal card", cases)
    _report_agreement("the cards played", [case for case in cases if case.was_played])
    if options.timed:
        _report_time(deals[: options.timed])


def _positions(valued: ValuedDeal) -> Iterator[tuple[int, Deal]]:
    deal = Deal.start(valued["deck"], dealer=valued["dealer"])
    for action in valued["actions"]:
        if deal.bidding.trump:
            yield deal.trick.to_play, deal
        deal = deal.apply(action)


def _cases(valued: ValuedDeal) -> Iterator[Case]:
    for seat, deal in _positions(valued):
        place, judge = len(deal.actions), Judge(deal.view(seat))
        losses = valued["losses"].get(str(place), {})
        for card, loss in losses.items():
            if not NEAR_BEST < loss < BIG_MISTAKE:
                found, was_played = judge.mistake(card), card == valued["actions"][place]
                verdict = (found.points, losses[found.better.action]) if found else (0, loss)
                yield Case(was_played, loss, *verdict)


def _report_agreement(title: str, cases: Sequence[Case]) -> None:
    big = [case for case in cases if case.loss >= BIG_MISTAKE]
    print(f"{title}:")
    for kind, group in (
        (f"mistakes of {BIG_MISTAKE} points or more", big),
        (f"within {NEAR_BEST} of the best", [case for case in cases if case.loss <= NEAR_BEST]),
    ):
        flagged = sum(case.claimed > 0 for case in group)
        print(f"  {kind}: flagged {flagged} of {len(group)} ({flagged / max(len(group), 1):.1%})")
    if caught := [case for case in big if case.claimed]:
        miss = median(abs(case.claimed - case.loss) for case in caught)
        short = median(case.better_loss for case in caught)
        print(f"  medians: the cost is off by {miss:.1f}, the better card by {short:.1f} points")


def _report_time(deals: Sequence[ValuedDeal]) -> None:
    """Each deal gets a fresh Pyodide, so one review in four also pays for loading the coach."""
    reviews: list[float] = []
    moves: list[tuple[bool, float]] = []
    for valued in deals:
        reviews += shipped.call(
            "tools.benchmarks.review_timing", "review_seconds", _save(valued), SEATS
        )
        moves += _peer_moves(valued)
    print(f"one player's review in Pyodide: mean {fmean(reviews):.2f} s, most {max(reviews):.2f} s")
    for title, seconds in (
        ("unforced moves", [time for is_choice, time in moves if is_choice]),
        ("moves, forced ones included", [time for _, time in moves]),
    ):
        allowed = PEER_MOVES * fmean(seconds)
        within = sum(review <= allowed for review in reviews)
        print(
            f"  {PEER_MOVES} native IS-DD-20 {title}: {allowed:.2f} s; the mean review takes "
            f"{fmean(reviews) / allowed:.2f} of that, and {within} of {len(reviews)} are within it"
        )


def _peer_moves(valued: ValuedDeal) -> Iterator[tuple[bool, float]]:
    positions = list(_positions(valued))
    peers = [Peer("IS-DD-20", positions[0][1], seat, seat) for seat in SEATS]
    for seat, deal in positions:
        start = process_time()
        peers[seat](deal)
        yield len(deal.legal_actions()) > 1, process_time() - start


def _save(valued: ValuedDeal) -> str:
    match = Match.start(dealer=valued["dealer"]).deal(valued["deck"])
    for action in valued["actions"]:
        match = match.apply(action)
    return record_to_text(Record("benchmark", 0, MATCH, (Player(),) * len(SEATS), 0, match))


if __name__ == "__main__":
    main()
