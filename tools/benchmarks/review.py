"""Whether the coach's verdicts are right, and mean something: `python3 build.py bench review`."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple
from zlib import crc32

import numpy as np

from belot import Deal, Match
from belot.arena.duplicate import Estimate
from belot.bidding import PASS
from belot.coach import hint
from belot.coach.advice import JUDGEMENT
from belot.coach.hints import hinted_action
from belot.coach.measure import CLEAR_MISTAKE, Measure, measure_cards
from belot.coach.outlook import Outlook
from belot.coach.verdict import NEAR_BEST, Study, Verdict, judged, studied, verdict_by_value
from belot.coach.work import finished
from belot.ladder.temperaments import TEMPERAMENTS
from belot.record import MATCH, Player, Record, record_to_text
from belot.replay import moments_of, played
from belot.seats import SEATS
from belot.view import View
from tools.benchmarks.arena import duels
from tools.benchmarks.arena.bid_playouts import Company
from tools.benchmarks.arena.card_playouts import (
    Choice,
    margins_in_fast_tables,
    margins_in_the_engine,
)
from tools.benchmarks.arena.duels import careless_deal
from tools.benchmarks.arena.runs import Run, report, run_parts
from tools.builder import shipped
from tools.training.auctions import CLUB
from tools.training.tables import Array

BIG_MISTAKE = 20
BID_PLAYOUTS = 1000
PEER_MOVES = 30
BANDS = range(10, 20), range(20, 40), range(40, 1000)
IN_THE_ENGINE = {"club": 600, "expert": 200}


class _Mark(NamedTuple):
    deal: Deal
    played: str
    better: str
    cost: int


def costs(run: Run) -> None:
    """What marked cards really lose. At every choice of a deal, each level is asked."""
    for others in ("club", "expert"):
        by_level: dict[str, list[_Mark]] = {"club": [], "beginner": []}
        for _, opening in run.openings(others, 600):
            for deal in _choices_among(others, opening):
                for level, found in by_level.items():
                    found += _marks(deal, duels.bot(level)(deal))
        for level, found in by_level.items():
            report(f"{level}'s marked cards among {others} bots, in the training's tables:")
            for band in BANDS:
                inside = [mark for mark in found if mark.cost in band]
                _report_costs(f"from {band.start}", inside, margins_in_fast_tables, others)
        sample = [*by_level["club"], *by_level["beginner"]]
        Random(0).shuffle(sample)
        sample = sample[: run.size(IN_THE_ENGINE[others])]
        _report_costs("both levels, in the engine", sample, margins_in_the_engine, others)


def marks(run: Run) -> None:
    """Hints that are priced as mistakes, and marks with no reason, in carelessly played deals."""
    asked, priced, reasons = 0, [], []
    for number, opening in run.openings("club", 80):
        rng = Random(number)
        for _, deal in _choices(careless_deal(opening)):
            study, asked = _study(deal), asked + 1
            hinted = verdict_by_value(study, study.hinted).costs
            if (cost := hinted[study.hinted]) >= CLEAR_MISTAKE:
                priced.append(_Mark(deal, study.hinted, next(iter(hinted)), cost))
            others = [card for card in deal.legal_actions() if card != study.hinted]
            found = finished(judged(study, rng.choice(others)))
            reasons += [found.advice.reason] * found.is_mistake
    report(f"hinted cards priced as mistakes: {_share(len(priced), asked)}")
    _report_costs("those, in the engine", priced, margins_in_the_engine, "club")
    report(f"card marks with no reason: {_share(reasons.count(JUDGEMENT), len(reasons))}")


def bids(run: Run) -> None:
    """Every legal bid, against playouts among club bots."""
    company, cases = Company(CLUB, np.random.default_rng(crc32(run.deal_set.encode()))), []
    for turn in islice(company.turns(), run.size(100)):
        means = {bid: ends.mean() for bid, ends in company.margins(turn, BID_PLAYOUTS).items()}
        study = finished(studied(turn.view()))
        cases += [(max(means.values()) - means[bid], finished(judged(study, bid))) for bid in means]
    _report_marks("bids", cases)


def takes(run: Run) -> None:
    """How many hinted takes have no reason, at the turns that come up among club bots."""
    deals = islice(duels.bid_deals(duels.bot("club"), run.deal_set), run.size(600))
    advised = [hint(_view(turn)) for deal in deals for turn in moments_of(deal)[:-1]]
    codes = [advice.reason for advice in advised if advice.action != PASS]
    report(f"hinted takes with no simple rule: {_share(codes.count(JUDGEMENT), len(codes))}")


def speed(run: Run) -> None:
    """Each deal gets a fresh Pyodide, so one review in four also pays for loading the coach."""
    reviews: list[list[float]] = []
    moves = []
    for _, opening in run.openings("club", 2):
        whole = careless_deal(opening)
        reviews += shipped.call(
            "tools.benchmarks.review_timing", "round_seconds", _save(whole), SEATS
        )
        peers = [duels.seated("IS-DD-20", opening, seat, seat) for seat in SEATS]
        for seat, deal in _choices(whole):
            start = process_time()
            peers[seat](deal)
            moves.append(process_time() - start)
    totals, rounds = [sum(each) for each in reviews], [time for each in reviews for time in each]
    report(
        f"{len(totals)} reviews in Pyodide: mean {fmean(totals):.1f} s, most {max(totals):.1f} s"
    )
    report(f"one request: median {median(rounds):.3f} s, most {max(rounds):.3f} s")
    report(f"{PEER_MOVES} unforced native IS-DD-20 moves: {PEER_MOVES * fmean(moves):.1f} s")


def _choices(whole: Deal) -> list[tuple[int, Deal]]:
    in_play = [deal for deal in moments_of(whole) if deal.bidding.trump]
    return [(deal.trick.to_play, deal) for deal in in_play if len(deal.legal_actions()) > 1]


def _choices_among(level: str, deal: Deal) -> Iterator[Deal]:
    """Experts reach these positions without their search, which is ten times as quick."""
    choose = TEMPERAMENTS["counting" if level == "expert" else "shrewd"].choose
    while deal.to_act is not None:
        if len(deal.legal_actions()) > 1:
            yield deal
        deal = deal.apply(choose(_view(deal), 0))


@lru_cache(maxsize=1)
def _measure(deal: Deal) -> Measure:
    return finished(measure_cards(Outlook(_view(deal))))


@lru_cache(maxsize=1)
def _hint(deal: Deal) -> str:
    return hinted_action(_view(deal))


def _marks(deal: Deal, played: str) -> list[_Mark]:
    """The card's mark, if it gets one for its cost. The quicker test for none goes first."""
    view = _view(deal)
    if len(deal.tricks) < 4 and played == _hint(deal):
        return []
    measure = _measure(deal)
    if max(measure.values.values()) - measure.values[played] < CLEAR_MISTAKE - 1:
        return []
    found = verdict_by_value(Study(view, measure, _hint(deal), Outlook(view)), played)
    return [_Mark(deal, played, found.better[0], found.lost)] * found.is_mistake


def _report_costs(
    title: str, marks: list[_Mark], margins: Callable[[list[Choice], str], Array], others: str
) -> None:
    if len(marks) < 2:
        return
    better = margins([(mark.deal, mark.better) for mark in marks], others)
    losses = better - margins([(mark.deal, mark.played) for mark in marks], others)
    stated, real = fmean(mark.cost for mark in marks), Estimate.of(losses.tolist())
    report(
        f"  {title}: {real.samples} cards, stated {stated:.1f}, real {real.mean:.1f}, "
        f"ratio {real.mean / stated:.2f} ± {real.error / stated:.2f}"
    )


def _view(deal: Deal) -> View:
    assert deal.to_act is not None
    return deal.view(deal.to_act)


@lru_cache(maxsize=32)
def _study(deal: Deal) -> Study:
    return finished(studied(_view(deal)))


def _report_marks(title: str, cases: Sequence[tuple[float, Verdict]]) -> None:
    big = [found.is_mistake for loss, found in cases if loss >= BIG_MISTAKE]
    near = [found.is_mistake for loss, found in cases if loss <= NEAR_BEST]
    marked = [(loss, found) for loss, found in cases if found.is_mistake]
    unexplained = sum(found.advice.reason == JUDGEMENT for _, found in marked)
    report(f"{title} that lose {BIG_MISTAKE} or more, marked: {_share(sum(big), len(big))}")
    report(f"{title} within {NEAR_BEST} of the best, marked: {_share(sum(near), len(near))}")
    report(f"  marks with no reason: {_share(unexplained, len(marked))}")
    miss = median(abs(found.lost - loss) for loss, found in marked)
    report(f"  a mark's cost is off by a median of {miss:.1f}")


def _share(part: int, whole: int) -> str:
    share = part / whole
    return f"{part} of {whole} ({share:.1%} ± {(share * (1 - share) / whole) ** 0.5:.1%})"


def _save(deal: Deal) -> str:
    match = played(Match.start(dealer=deal.bidding.dealer).deal(deal.deck), deal.actions)
    return record_to_text(Record("benchmark", 0, MATCH, (Player(),) * len(SEATS), 0, match))


if __name__ == "__main__":
    run_parts("review", __doc__, (costs, marks, bids, takes, speed))
