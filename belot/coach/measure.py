"""The coach's one measure: what each choice is worth, by the deal's score."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from belot.bots.bits import POINTS, cards_in
from belot.bots.chance import LOGIT_UNIT
from belot.bots.forecast import prospects
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.policy import card_logits, favourite
from belot.coach.advice import check_turn
from belot.coach.appraisal import Worth, appraised
from belot.coach.outlook import Outlook
from belot.coach.playouts import gap_correction, margin_correction
from belot.coach.work import NETWORK_EFFORT, Work, finished
from belot.view import View

CLEAR_MISTAKE = 10  # Points.

# These weights are least-squares fits to what cards brought in when real deals were played out.
# The appraisal overstates the gaps a little, and the expert's own liking adds to it.
_APPRAISALS_SHARE, _LOGIT_POINTS = 0.87, 0.3
_BEYOND_THE_EXPERT = 0.4  # The part that is real of what a card seems to gain on the expert's.
# By the tricks left. The solver counts exactly, but for players who see all hands.
_SOLVERS_SHARE = {1: 1, 2: 1, 3: 0.8, 4: 0.6}
_MOST_LAYOUTS, _SOLVING_EFFORT = 48, 4_000  # No new layout is begun after this much.


class Measure(NamedTuple):
    """Each legal choice's expected margin, and its chance of winning the deal (none for a pass)."""

    values: dict[str, float]
    chances: dict[str, float | None]


def values(view: View) -> dict[str, float]:
    """For each legal bid or card, the expected margin of this deal's score for the seat's team.

    Raises ValueError unless it is that seat's turn.
    """
    check_turn(view, "value")
    return (finished(measure_cards(Outlook(view))) if view.trump else measure_bids(view)).values


def measure_bids(view: View) -> Measure:
    found = prospects(view)
    return Measure(
        {bid: round(found[bid].margin, 1) for bid in found},
        {bid: found[bid].chance for bid in found},
    )


def measure_cards(outlook: Outlook) -> Work[Measure]:
    known, logits = outlook.known, card_logits(outlook.known)
    worths = _judged_by_networks(outlook, logits)
    yield 2 * NETWORK_EFFORT
    experts = stand_in(known, favourite(logits, sound_cards(known)))
    share, base = _SOLVERS_SHARE.get(known.table.tricks_left), worths[experts].margin
    level = base if share else base + (yield from margin_correction(outlook, experts, base))
    for card, (margin, chance) in worths.items():
        gap = margin - base
        if card != experts and not share:
            gap += yield from gap_correction(outlook, card, experts, gap)
        worths[card] = Worth(level + min(gap, _BEYOND_THE_EXPERT * gap), chance)
    if share:
        for card, solved in (yield from _solved_worths(outlook, list(worths))).items():
            pairs = zip(solved, worths[card], strict=True)
            worths[card] = Worth(*(share * exact + (1 - share) * seen for exact, seen in pairs))
    named = {name: worths[stand_in(known, outlook.number(name))] for name in outlook.view.legal}
    return Measure(
        {name: round(named[name].margin, 1) for name in named},
        {name: named[name].chance for name in named},
    )


def _judged_by_networks(outlook: Outlook, logits: dict[int, int]) -> dict[int, Worth]:
    """For each card that stands in for those like it."""
    worths = appraised(outlook.view, outlook.known)
    top, liked = max(worth.margin for worth in worths.values()), max(logits.values())
    alike: dict[int, list[int]] = {}
    for card in worths:
        alike.setdefault(stand_in(outlook.known, card), []).append(card)

    def judged(cards: list[int]) -> Worth:
        margin, chance = _mean([worths[card] for card in cards])
        liking = (max(logits[card] for card in cards) - liked) / LOGIT_UNIT
        return Worth(top + _APPRAISALS_SHARE * (margin - top) + _LOGIT_POINTS * liking, chance)

    return {card: judged(cards) for card, cards in alike.items()}


def _solved_worths(outlook: Outlook, cards: list[int]) -> Work[dict[int, Worth]]:
    layouts: list[list[Worth]] = []
    spent = 0
    while len(layouts) < _MOST_LAYOUTS and spent < _SOLVING_EFFORT:
        worths, effort = outlook.solved(len(layouts), cards)
        layouts.append(worths)
        spent += effort
        yield effort
    return dict(zip(cards, map(_mean, zip(*layouts, strict=True)), strict=True))


def stand_in(known: Knowledge, card: int) -> int:
    """The lowest legal card that is just like this one: no points, and no live card between."""
    between = known.unseen | known.table.trick
    for lower in reversed(cards_in((between | known.legal) & (1 << card) - (1 << (card & 24)))):
        if between >> lower & 1 or POINTS[card]:
            break
        card = lower
    return card


def _mean(worths: Sequence[Worth]) -> Worth:
    # `fsum` adds alike on every platform.
    return Worth(*(fsum(column) / len(worths) for column in zip(*worths, strict=True)))
