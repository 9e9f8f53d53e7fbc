"""`belot arena`: its arguments, its progress bar, its worst deals and its result."""

import argparse
import signal
import sys
from contextlib import closing
from heapq import nsmallest

from belot.arena.contest import Contest, Pair, pairs
from belot.arena.duplicate import Estimate
from belot.arena.entrants import BotFault
from belot.arena.terminal import harmless, harmless_line
from belot.bots.levels import LEVELS, USUAL_LEVEL
from belot.sharing.notation import deal_to_text
from belot.sharing.vocabulary import SEAT_NAMES

DEALS = range(2, 1_000_001)  # One deal has no standard error.
BAR_WIDTH = 30
WORST_SHOWN = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", metavar="BOT.py", help="a file that defines choose(view)")
    parser.add_argument(
        "--against",
        metavar="LEVEL_OR_FILE",
        default=USUAL_LEVEL,
        help=f"{', '.join(LEVELS)} or another file; default: %(default)s",
    )
    deals = "each is played from both sides; default: %(default)s"
    parser.add_argument("--deals", type=int, metavar="N", default=500, help=deals)
    parser.add_argument("--seed", type=int, metavar="N", default=0, help="default: %(default)s")


def run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.deals not in DEALS:
        parser.error(f"--deals must be from {DEALS[0]} to {DEALS[-1]:,}, not {options.deals}")
    contest = Contest(options.bot, options.against, options.deals, options.seed)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        lead, worst = _played(contest)
    except BotFault as fault:
        parser.exit(1, f"error: {harmless(str(fault)).rstrip()}\n")
    except KeyboardInterrupt:
        parser.exit(130)
    for pair in worst:
        _print_plays(pair)
    names = harmless_line(f"{contest.ours} against {contest.theirs}")
    print(f"{names}: {lead.mean:+z.1f} ± {lead.error:.1f} points a deal, over {lead.samples} deals")


def _played(contest: Contest) -> tuple[Estimate, list[Pair]]:
    """Our lead, and the deals that we lost by most, the worst first."""
    leads: list[float] = []
    worst: list[Pair] = []
    try:
        _draw_bar(0, contest.deals)
        with closing(pairs(contest)) as played:
            for pair in played:
                leads.append(pair.lead)
                if pair.lead < 0:
                    worst = nsmallest(WORST_SHOWN, [*worst, pair], key=lambda each: each.lead)
                _draw_bar(len(leads), contest.deals)
    finally:
        _draw("\n")
    return Estimate.of(leads), worst


def _print_plays(pair: Pair) -> None:
    """Both, since the mistake may lie in either. In deal text, `#` starts a comment."""
    for team, deal in enumerate(pair.plays):
        totals, seats = deal.score().totals, f"{SEAT_NAMES[team]} and {SEAT_NAMES[team + 2]}"
        scored = f"As {seats}, your bot scored {totals[team]} to {totals[1 - team]}."
        print(f"# Deal {pair.number + 1}, lost by {-pair.lead:g} on average. {scored}")
        print(deal_to_text(deal))


def _draw_bar(done: int, total: int) -> None:
    _draw(f"\r[{'#' * (BAR_WIDTH * done // total):{BAR_WIDTH}}] {done}/{total}")


def _draw(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="", file=sys.stderr, flush=True)
