"""How much the player's choices matter in the daily deals, beside plainly shuffled ones."""

import argparse
import random
import time
from collections.abc import Callable
from statistics import fmean, stdev

from belot.bots import make_bot
from belot.daily.dates import shifted
from belot.daily.deals import DEALS_A_DAY, PLAYER, daily_deal
from belot.deal import Deal
from belot.sharing.challenge import margin
from belot.shuffle import deck_from_number
from belot.view import View

TRIES = 6  # plays of each deal with random choices


def played_by(deal: Deal, choose: Callable[[View], str]) -> tuple[Deal, int]:
    """The finished deal among club bots, and how many real choices the player had."""
    club, choices = make_bot("club"), 0
    while (seat := deal.to_act) is not None:
        view = deal.view(seat)
        choices += seat == PLAYER and len(view.legal) > 1
        deal = deal.apply(choose(view) if seat == PLAYER else club.choose(view))
    return deal, choices


def measures(deal: Deal, rng: random.Random) -> dict[str, float]:
    expert = make_bot("expert")

    def careless(view: View) -> str:
        return rng.choice(view.legal) if view.trump else expert.choose(view)

    def passing(view: View) -> str:
        return view.legal[0] if view.trump else "pass"

    experts, choices = played_by(deal, expert.choose)
    margins = [margin(played_by(deal, careless)[0], PLAYER) for _ in range(TRIES)]
    margins.append(margin(experts, PLAYER))
    return {
        "thrown in for a player who passes, %": 100
        * played_by(deal, passing)[0].bidding.passed_out,
        "choices a deal": choices,
        "the cards chosen decide who wins it, %": 100 * (min(margins) < 0 < max(margins)),
        "the expert's lead over random cards": margins[-1] - fmean(margins[:-1]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dates", type=int, default=100)
    dates = [shifted("2027-01-01", days) for days in range(parser.parse_args().dates)]
    rng, began = random.Random(0), time.process_time()
    daily = [daily_deal(date, number).deal for date in dates for number in range(DEALS_A_DAY)]
    print(f"choosing a deal: {1000 * (time.process_time() - began) / len(daily):.1f} ms")
    decks = (deck_from_number(rng.getrandbits(256)) for _ in daily)
    shuffled = [Deal.start(deck, dealer=rng.randrange(4)) for deck in decks]
    for title, deals in {"daily": daily, "shuffled": shuffled}.items():
        rows = [measures(deal, rng) for deal in deals]
        for name in rows[0]:
            values = [row[name] for row in rows]
            error = stdev(values) / len(values) ** 0.5
            print(f"{title}, {name}: {fmean(values):.1f} ± {error:.1f}")


if __name__ == "__main__":
    main()
