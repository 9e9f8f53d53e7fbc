"""`belot arena`: its arguments, its progress bar and its result."""

import argparse
import sys

from belot.arena.contest import Contest, leads
from belot.arena.duplicate import Estimate
from belot.arena.entrants import BotFault
from belot.bots.levels import LEVELS, USUAL_LEVEL

DEALS = range(2, 1_000_001)  # One deal has no standard error.
BAR_WIDTH = 30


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
    try:
        lead = Estimate.of(_played(contest))
    except BotFault as fault:
        parser.exit(1, f"error: {str(fault).rstrip()}\n")
    except KeyboardInterrupt:
        parser.exit(130)
    result = f"{lead.mean:+z.1f} ± {lead.error:.1f} points a deal"
    print(f"{contest.ours} against {contest.theirs}: {result}, over {contest.deals} deals")


def _played(contest: Contest) -> list[float]:
    played: list[float] = []
    try:
        _draw_bar(0, contest.deals)
        for lead in leads(contest):
            played.append(lead)
            _draw_bar(len(played), contest.deals)
    finally:
        _draw("\n")
    return played


def _draw_bar(done: int, total: int) -> None:
    _draw(f"\r[{'#' * (BAR_WIDTH * done // total):{BAR_WIDTH}}] {done}/{total}")


def _draw(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="", file=sys.stderr, flush=True)
