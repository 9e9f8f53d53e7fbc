"""How hard each stage is, and how its rivals behave: `python3 build.py bench ladder [PART ...]`."""

from collections import Counter
from itertools import islice

from belot import Deal
from belot.arena.duplicate import Estimate, Player
from belot.ladder.stages import RIVAL_SEATS, STAGES, TARGET, Stage
from belot.ladder.temperaments import TEMPERAMENTS
from belot.seats import SEATS
from tools.benchmarks.arena import duels
from tools.benchmarks.arena.blunders import count_blunders
from tools.benchmarks.arena.duels import bot
from tools.benchmarks.arena.runs import Run, report, run_parts

_PAIRS_OF_MATCHES = 800
_PAIRS_WITH_A_SEARCH = 200  # An expert at the table costs twenty times as much.


def rival(stage: Stage) -> Player:
    def choose(deal: Deal) -> str:
        assert deal.to_act is not None
        return TEMPERAMENTS[stage.temperament].choose(deal.view(deal.to_act), 0)

    return choose


def wins(run: Run) -> None:
    """Every stage meets the same decks, so each step is measured on those that both played."""
    club = bot("club")
    _series(run, "beginner bots", club, bot("beginner"), _PAIRS_OF_MATCHES)
    below: list[float] = []
    for stage in STAGES:
        pairs = _PAIRS_WITH_A_SEARCH if stage is STAGES[-1] else _PAIRS_OF_MATCHES
        shares = _series(run, f"stage {stage.number}", club, rival(stage), pairs)
        if below:
            step = Estimate.of([was - now for was, now in zip(below, shares, strict=False)])
            report(f"  harder than the last by {step.mean:.1%} ± {step.error:.1%}")
        below = shares


def partnered(run: Run) -> None:
    """A club player at the stage where the partner becomes an expert."""
    stage = next(stage for stage in STAGES if stage.partner == "expert")
    pair = _by_seat([bot("club")] * 2 + [bot(stage.partner)] * 2)
    title = f"stage {stage.number}, beside an expert"
    _series(run, title, pair, rival(stage), _PAIRS_WITH_A_SEARCH)


def habits(run: Run) -> None:
    """The last stage is the expert, whose blunders the bots' benchmark counts."""
    for stage in STAGES:
        table = [rival(stage) if seat in RIVAL_SEATS else bot("club") for seat in SEATS]
        deals = duels.bid_deals(_by_seat(table), run.deal_set)
        takers = [deal.bidding.taker for deal in islice(deals, run.size(1000))]
        line = f"stage {stage.number} takes {sum(map(takers.count, RIVAL_SEATS)) / len(takers):.0%}"
        if stage is not STAGES[-1]:
            counts: Counter[tuple[str, bool]] = Counter()
            for _, opening in run.openings("club", 300):
                counts += count_blunders(opening, [rival(stage)] * len(SEATS))
            made = sum(count for (_, is_made), count in counts.items() if is_made)
            line += f", and blunders in {made} of {counts.total()} chances"
        report(line)


def _by_seat(players: list[Player]) -> Player:
    def choose(deal: Deal) -> str:
        assert deal.to_act is not None
        return players[deal.to_act](deal)

    return choose


def _series(run: Run, title: str, ours: Player, theirs: Player, pairs: int) -> list[float]:
    shares = [
        duels.paired_matches(ours, theirs, run.deal_set, number, target=TARGET)
        for number in range(run.size(pairs))
    ]
    won = Estimate.of(shares)
    report(f"against {title}: {won.mean:.1%} ± {won.error:.1%} of {2 * won.samples} matches")
    return shares


if __name__ == "__main__":
    run_parts("ladder", __doc__, (wins, habits, partnered))
