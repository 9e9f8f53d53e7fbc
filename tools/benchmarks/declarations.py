"""What the expert makes of declarations: `python3 build.py bench declarations [PART ...]`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from belot import Deal, Rules
from belot.arena.duplicate import Estimate, finished
from belot.bots import make_bot
from belot.bots.forecast import prospects
from belot.rules import STANDARD
from belot.seats import team_of
from belot.view import View
from tools.benchmarks.arena.duels import decks
from tools.benchmarks.arena.runs import Run, report, run_parts

RULES = Rules(declarations=True)
EXPERT = make_bot("expert")
CHANCE_BANDS = ((0, 0.7), (0.7, 0.85), (0.85, 1.01))


def lead(run: Run) -> None:
    """Each team in turn knows of them, and the other plays as in the standard game."""
    _report_lead("bids and cards", list(islice(_dealt(run), run.size(2000))))


def cards(run: Run) -> None:
    """The same from the first card, after bids that both teams make in the knowledge of them."""
    _report_lead("cards alone", list(islice(_taken(run), run.size(2000))))


def chance(run: Run) -> None:
    """A take's stated chance, against how often four experts then make it."""
    rows = []
    for deal in islice(_taken(run), run.size(2000)):
        *passes, trump = deal.bidding.bids
        before = Deal.start(deal.deck, dealer=deal.bidding.dealer, rules=RULES)
        for bid in passes:
            before = before.apply(bid)
        view = _view(before)
        stated, blind = (prospects(it)[trump].chance or 0 for it in (view, _ignoring(view)))
        is_made = finished(deal, [_aware] * 4).score().winners == team_of(view.seat)
        rows.append((stated, blind, is_made))
    for low, high in ((0, 1.01), *CHANCE_BANDS):
        if len(band := [row for row in rows if low <= row[0] < high]) > 1:
            stated_, blind_, made = (Estimate.of(column) for column in zip(*band, strict=True))
            report(
                f"stated {stated_.mean:.1%} ({blind_.mean:.1%} if ignored),"
                f" made {made.mean:.1%} ± {made.error:.1%} over {made.samples}"
            )


def _report_lead(title: str, deals: list[Deal]) -> None:
    gain = Estimate.of([(_margin(deal, 0) + _margin(deal, 1)) / 2 for deal in deals])
    report(f"{title}: {gain.mean:+.2f} ± {gain.error:.2f} a deal over {gain.samples}")


def _margin(deal: Deal, team: int) -> int:
    players = [_aware if team_of(seat) == team else _unaware for seat in range(4)]
    totals = finished(deal, players).score().totals
    return totals[team] - totals[1 - team]


def _dealt(run: Run) -> Iterator[Deal]:
    for number, deck in enumerate(decks(run.deal_set)):
        yield Deal.start(deck, dealer=number % 4, rules=RULES)


def _taken(run: Run) -> Iterator[Deal]:
    for dealt in _dealt(run):
        deal = dealt
        while deal.bidding.to_bid is not None:
            deal = deal.apply(_aware(deal))
        if deal.bidding.trump:
            yield deal


def _view(deal: Deal) -> View:
    assert deal.to_act is not None
    return deal.view(deal.to_act)


def _ignoring(view: View) -> View:
    return replace(view, rules=STANDARD, declarations=())


def _aware(deal: Deal) -> str:
    return EXPERT.choose(_view(deal))


def _unaware(deal: Deal) -> str:
    return EXPERT.choose(_ignoring(_view(deal)))


if __name__ == "__main__":
    run_parts("declarations", __doc__, (lead, cards, chance))
