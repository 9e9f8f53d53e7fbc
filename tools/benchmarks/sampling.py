"""What `sample_deals` costs in CPython, at every position of deals played at random."""

import argparse
import random
import time
from statistics import median

from belot import Rules
from belot.bots import sample_deals
from belot.view import View
from tools.harness.positions import random_deals


def milliseconds_a_deal(view: View, count: int) -> float:
    start = time.process_time()
    sample_deals(view, count)
    return (time.process_time() - start) * 1000 / count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    deals = parser.parse_args().deals
    for declarations in (False, True):
        rng, rules = random.Random(0), Rules(declarations=declarations)
        positions = [deal for _ in range(deals) for deal in random_deals(rng, rules=rules)]
        views = [deal.view(rng.randrange(4)) for deal in positions]
        for count in (1, 20):
            times = [milliseconds_a_deal(view, count) for view in views]
            spread = f"median {median(times):.2f} ms a deal, most {max(times):.2f}"
            print(f"{declarations=}, {count} a call: {spread}, over {len(views)} positions")


if __name__ == "__main__":
    main()
