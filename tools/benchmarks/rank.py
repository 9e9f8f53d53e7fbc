"""Where random cards and the three levels stand, and how steady the rank is that they are shown.

Each sits among club bots in matches to 501, and its deals go through the judge's notes into a
ledger, as a person's do. A run is a career of deals drawn at random from those.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice, pairwise
from statistics import fmean, stdev

from belot import Match
from belot.bots import make_bot
from belot.bots.levels import LEVELS, USUAL_LEVEL
from belot.coach.verdict import MOST_ROUNDS
from belot.progress.choice import judged_within
from belot.progress.ledger import Ledger, with_deal
from belot.progress.notes import brought_up_to, next_choice, with_verdict
from belot.progress.rank import Scale, nearest_rank, ranks_over
from belot.progress.scale import LOST_BY
from belot.record import Record
from belot.shuffle import deck_from_number
from tools.benchmarks.masters import Chooser, random_cards
from tools.harness.records import against

RUNS = 1_000
DEALS_IN_A_RUN = 200


def losses_of(choose: Chooser, decks: str) -> Iterator[int]:
    """Deal after deal, in match after match."""
    rng = random.Random(decks)
    for number in count():
        match, other = Match.start(target=501), make_bot(USUAL_LEVEL, seed=number)
        while match.winner is None:
            match = match.deal(deck_from_number(rng.getrandbits(256)))
            while (seat := match.deals[-1].to_act) is not None:
                match = match.apply((other.choose if seat else choose)(match.deals[-1].view(seat)))
            yield _lost_in_last_deal(Record("rank", 0, "match", against(USUAL_LEVEL), 0, match))


def _lost_in_last_deal(record: Record) -> int:
    notes = brought_up_to([], record)[-1:]
    while choice := next_choice(notes):
        verdict = judged_within(choice, MOST_ROUNDS)
        assert verdict
        notes = with_verdict(notes, choice, verdict)
    (lost,) = with_deal(Ledger(), notes[0]).lost
    return lost


def report_ranks(losses: Mapping[str, Sequence[int]], scale: Scale) -> None:
    if any(scale[worse] <= scale[better] for worse, better in pairwise(losses)):
        print("  They are out of order, so there are no ranks. Measure more deals.")
        return
    rng = random.Random(0)
    for name, lost in losses.items():
        own = nearest_rank(fmean(lost), scale)
        runs = [list(ranks_over(rng.choices(lost, k=DEALS_IN_A_RUN), scale)) for _ in range(RUNS)]
        near = fmean(all(abs(rank - own) <= 1 for rank in run) for run in runs)
        changes = fmean(before != after for run in runs for before, after in pairwise(run))
        last = dict(sorted(Counter(run[-1] for run in runs).items()))
        print(
            f"  {name}: rank {own}; always within one step in {near:.1%} of runs; "
            f"{100 * changes:.2f} changes in 100 deals; runs end at {last}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="for each of the four")
    parser.add_argument("--decks", default="report", help="names the decks")
    options = parser.parse_args()
    players: dict[str, Chooser] = {"random": random_cards(random.Random(0))}
    players |= {level: make_bot(level).choose for level in LEVELS}
    losses = {}
    for name, choose in players.items():
        lost = losses[name] = list(islice(losses_of(choose, options.decks), options.deals))
        error = stdev(lost) / len(lost) ** 0.5
        print(f"{name} loses {fmean(lost):.1f} ± {error:.1f} in {len(lost)} deals", flush=True)
    measured = {name: round(fmean(lost), 1) for name, lost in losses.items()}
    print(f"For belot/progress/scale.py:\nLOST_BY = {measured}".replace("'", '"'))
    for title, scale in {"these figures": measured, "those that it has now": LOST_BY}.items():
        print(f"With {title}, in {RUNS} runs of {DEALS_IN_A_RUN} deals:")
        report_ranks(losses, scale)


if __name__ == "__main__":
    main()
