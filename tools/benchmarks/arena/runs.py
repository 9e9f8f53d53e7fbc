"""The command line of a benchmark that comes in parts."""

import argparse
from collections.abc import Callable, Sequence
from typing import NamedTuple

from belot import Deal
from tools.benchmarks.arena import duels


class Run(NamedTuple):
    deal_set: str
    scale: float

    def size(self, usual: int) -> int:
        return max(round(usual * self.scale), 2)

    def openings(self, level: str, usual: int) -> enumerate[Deal]:
        return enumerate(duels.openings(level, self.deal_set, self.size(usual)))


def run_parts(name: str, description: str | None, parts: Sequence[Callable[[Run], None]]) -> None:
    named = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(f"python3 build.py bench {name}", description=description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(named)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    parser.add_argument("--deals", default="report", help="names the decks; tune on another name")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in named]:
        parser.error(f"there is no part called {unknown[0]}")
    for part in options.parts or named:
        named[part](Run(options.deals, options.scale))


def report(line: str) -> None:
    print(line, flush=True)
