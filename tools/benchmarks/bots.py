"""The bots' strength, blunders, speed and size: `python3 build.py bench bots [PART ...]`."""

from collections import Counter
from itertools import islice
from statistics import fmean
from time import perf_counter

from belot.arena.duplicate import Estimate, Player
from belot.bots.levels import LEVELS
from belot.bots.network import FOLDER
from belot.rules import RULE_NAMES, STANDARD, Rules, rules_named
from belot.seats import SEATS
from tools.benchmarks.arena import duels
from tools.benchmarks.arena.blunders import KINDS, count_blunders
from tools.benchmarks.arena.duels import bot
from tools.benchmarks.arena.runs import Run, report, run_parts
from tools.builder import shipped


def levels(run: Run) -> None:
    _duel(run, ("beginner", "beginner"), "random", 1000)
    _duel(run, ("beginner", "beginner"), "rule", 1000)
    _duel(run, ("club", "club"), "rule", 1000)


def rule(run: Run) -> None:
    _duel(run, ("expert", "expert"), "rule", 1000)
    _duel(run, ("expert", "rule"), "rule", 1000)


def search(run: Run) -> None:
    _duel(run, ("expert", "expert"), "IS-DD-20", 600)


def oracle(run: Run) -> None:
    _duel(run, ("expert", "expert"), "oracle_dd", 100)


def matches(run: Run) -> None:
    _ladder(run, STANDARD)
    learned = bot("club", bidding="expert")
    for level in ("beginner", "club"):
        title = f"expert's bids against {level}'s, club's cards"
        _series(run, title, (learned, bot("club", bidding=level)), 500, STANDARD)


def house(run: Run) -> None:
    report("With every house rule on:")
    _ladder(run, rules_named(RULE_NAMES))


def redeals(run: Run) -> None:
    for level in LEVELS:
        deals = islice(duels.bid_deals(bot(level), run.deal_set), run.size(5000))
        share = Estimate.of([deal.bidding.passed_out for deal in deals])
        report(f"{level} throws in {share.mean:.1%} ± {share.error:.1%} of {share.samples} deals")


def blunders(run: Run) -> None:
    for name in (*LEVELS, "rule"):
        counts: Counter[tuple[str, bool]] = Counter()
        for number, opening in run.openings(name if name in LEVELS else "club", 1000):
            counts += count_blunders(
                opening, [duels.seated(name, opening, seat, number) for seat in SEATS]
            )
        report(f"{name} in all four seats, {run.size(1000)} deals:")
        for kind in KINDS:
            made = counts[kind, True]
            report(f"  {kind}: {made} in {made + counts[kind, False]} chances")


def speed(run: Run) -> None:
    """Turn about, so that a busy machine slows both alike."""
    ours: list[float] = []
    theirs: list[float] = []
    for number, opening in run.openings("expert", 4):
        decks = list(islice(duels.decks(f"{run.deal_set} {number}"), 10))
        ours += shipped.call("tools.benchmarks.arena.timing", "expert_moves", decks)
        deal, peers = opening, [duels.seated("IS-DD-20", opening, seat, number) for seat in SEATS]
        while deal.to_act is not None:
            start = perf_counter()
            card = peers[deal.to_act](deal)
            if len(deal.legal_actions()) > 1:
                theirs.append(perf_counter() - start)
            deal = deal.apply(card)
    peer = fmean(theirs)
    report(f"IS-DD-20, native: mean {1000 * peer:.0f} ms over {len(theirs)} choices")
    for title, seconds in (("mean", fmean(ours)), ("slowest", max(ours))):
        report(
            f"expert in Pyodide, {title} of {len(ours)}: "
            f"{1000 * seconds:.0f} ms, {seconds / peer:.2f} times that"
        )


def size(_: Run) -> None:
    report(f"weights: {sum(path.stat().st_size for path in FOLDER.iterdir()):,} bytes")


def _duel(run: Run, pair: tuple[str, str], rival: str, usual: int) -> None:
    openings = run.openings(pair[0], usual)
    lead = Estimate.of([duels.duplicate(deal, pair, rival, number) for number, deal in openings])
    report(
        f"{' with '.join(dict.fromkeys(pair))} against {rival}: "
        f"{lead.mean:+.1f} ± {lead.error:.1f} card points a deal over {lead.samples} deals"
    )


def _ladder(run: Run, rules: Rules) -> None:
    for ours, theirs, pairs in (("club", "beginner", 500), ("expert", "club", 150)):
        _series(run, f"{ours} against {theirs}", (bot(ours), bot(theirs)), pairs, rules)


def _series(run: Run, title: str, teams: tuple[Player, Player], pairs: int, rules: Rules) -> None:
    numbers = range(run.size(pairs))
    won = Estimate.of([duels.paired_matches(*teams, run.deal_set, n, rules) for n in numbers])
    report(f"{title}: {won.mean:.1%} ± {won.error:.1%} of {2 * won.samples} matches")


if __name__ == "__main__":
    parts = (size, redeals, levels, rule, matches, house, blunders, speed, oracle, search)
    run_parts("bots", __doc__, parts)
