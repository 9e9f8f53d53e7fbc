"""How often each kind of player beats the White Div, on the deals of the masters' series."""

import argparse
import random
from collections.abc import Callable
from math import comb
from statistics import fmean, stdev

from belot.bots import make_bot
from belot.bots.levels import USUAL_LEVEL
from belot.daily.attempt import experts_play
from belot.daily.deals import PLAYER, DailyDeal, daily_deal
from belot.daily.scores import Scored
from belot.deal import Deal
from belot.masters.series import DEALS_IN_A_SERIES, HOLDS_TO_BEAT_THE_DIV
from belot.view import View

Chooser = Callable[[View], str]


def random_cards(rng: random.Random) -> Chooser:
    """With a beginner's bids."""
    beginner = make_bot("beginner")
    return lambda view: rng.choice(view.legal) if view.trump else beginner.choose(view)


def played_by(daily: DailyDeal, choose: Chooser) -> Deal:
    deal, other = daily.deal, make_bot(USUAL_LEVEL, seed=daily.seed)
    while (seat := deal.to_act) is not None:
        deal = deal.apply((choose if seat == PLAYER else other.choose)(deal.view(seat)))
    return deal


def chance_of_winning(held: float) -> float:
    """For a player who holds this share of the deals."""
    counts = range(HOLDS_TO_BEAT_THE_DIV, DEALS_IN_A_SERIES + 1)
    return sum(
        comb(DEALS_IN_A_SERIES, count) * held**count * (1 - held) ** (DEALS_IN_A_SERIES - count)
        for count in counts
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--series", type=int, default=50)
    rng, expert, club = random.Random(0), make_bot("expert"), make_bot("club")
    players: dict[str, Chooser] = {
        "random cards": random_cards(rng),
        "beginner": make_bot("beginner").choose,
        "club": club.choose,
        "the expert or club, by a coin": lambda view: rng.choice((expert, club)).choose(view),
    }
    leads: dict[str, list[int]] = {name: [] for name in players}
    for series in range(parser.parse_args().series):
        for number in range(DEALS_IN_A_SERIES):
            daily = daily_deal(f"series {series}", number)
            plays = {name: played_by(daily, choose) for name, choose in players.items()}
            experts = experts_play(daily, plays["club"])
            for name, deal in plays.items():
                leads[name].append(Scored(deal, experts).lead)
    for name, found in leads.items():
        held, root = fmean(lead >= 0 for lead in found), len(found) ** 0.5
        print(
            f"{name}: holds {held:.1%} ± {100 * (held * (1 - held)) ** 0.5 / root:.1f} of "
            f"{len(found)} deals, so wins {chance_of_winning(held):.1%} of duels; "
            f"leads by {fmean(found):.1f} ± {stdev(found) / root:.1f} a deal"
        )


if __name__ == "__main__":
    main()
