"""What one request costs in the shipped Pyodide, early and late in a 1001 match.

    python3 build.py bench request_cost

Each request is timed several times, with the first and the last deal interleaved, and its
quickest time counts. This file runs inside Pyodide too, and natively beside it as its peer.
"""

import json
import time
from typing import Any

from belot.bots.levels import LEVELS
from belot.session import answer
from tools.harness.matches import replies, setup
from tools.harness.phone import Phone

REPEATS = 7
FRAME_MS = 1000 / 60


def measure(level: str) -> dict[str, Any]:
    """Milliseconds for each request of the first and of the last deal, by the request's type."""
    deals = _messages_by_deal(level)
    runs = [[_time(deal) for deal in (deals[0], deals[-1])] for _ in range(REPEATS)]
    result: dict[str, Any] = {"deals": len(deals)}
    for place, (name, deal) in enumerate((("first", deals[0]), ("last", deals[-1]))):
        quickest = map(min, zip(*(run[place] for run in runs), strict=True))
        result[name] = {"act": [], "step": []}
        for message, milliseconds in zip(deal, quickest, strict=True):
            result[name][json.loads(message)["request"]["type"]].append(milliseconds)
    return result


def _messages_by_deal(level: str) -> list[list[str]]:
    """The moves of each deal of a match that was not passed out."""
    deals: list[list[str]] = []

    def noting(message: str) -> str:
        reply = answer(message)
        if json.loads(message)["request"]["type"] not in ("act", "step"):
            deals.append([])
        elif "changes" in json.loads(reply):  # The page attaches what the last move read.
            deals[-1].append(message)
        return reply

    for _ in replies(Phone(answer=noting).send, **setup(level, target=1001)):
        pass
    return [deal for deal in deals if len(deal) > 32]


def _time(messages: list[str]) -> list[float]:
    # As in play, the engine has already seen the record that the deal starts from.
    answer(json.dumps(json.loads(messages[0]) | {"request": {"type": "look"}}))
    times = []
    for message in messages:
        start = time.perf_counter()
        answer(message)
        times.append(1000 * (time.perf_counter() - start))
    return times


def main() -> None:
    from statistics import median

    from tools.builder import shipped

    print(f"Median milliseconds a request. A frame is {FRAME_MS:.1f} ms.\n")
    print("| Bots | Request | Deals | First deal | Last deal | Last / first | Slowest | CPython |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    for level in LEVELS:
        there, here = (
            shipped.call("tools.benchmarks.request_cost", "measure", level),
            measure(level),
        )
        for kind, title in (("act", "a person's move"), ("step", "a bot's move")):
            first, last = median(there["first"][kind]), median(there["last"][kind])
            slowest = max(there["first"][kind] + there["last"][kind])
            figures = (first, last, last / first, slowest, median(here["last"][kind]))
            cells = (level, title, there["deals"], *(f"{figure:.2f}" for figure in figures))
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
