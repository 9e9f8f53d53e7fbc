"""The coach's one measure: what each choice is worth, by the deal's score."""

from math import sqrt
from typing import NamedTuple

from belot.bots.bits import POINTS, cards_in
from belot.bots.chance import LOGIT_UNIT
from belot.bots.forecast import prospects
from belot.bots.knowledge import Knowledge
from belot.bots.policy import card_logits, favourite
from belot.coach.advice import check_turn
from belot.coach.outlook import Outlook
from belot.coach.work import Work, finished
from belot.view import View

CLEAR_MISTAKE = 10  # Points.
_CLEAR_IN_PLAYOUTS = 12  # They are rougher than solving.

_SOLVING_EFFORT, _PLAYING_EFFORT = 35_000, 80_000  # No new layout is begun after this much.
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 8, 200
_PRECISE = 1.5  # Points of standard error.
_SURE = 2  # Standard errors.
# A few layouts may agree by chance, so one imagined swing of this size is added to their spread.
_DOUBT = 60
_LOGIT_POINTS = 2.25  # What a logit of the expert's network is worth.
# How far off that can be, in points and as a share. A card is seldom much better than it looks.
_MAY_BE_BETTER, _MAY_BE_WORSE = (5, 0.25), (8, 0.5)


class Measure(NamedTuple):
    """Each legal choice's expected margin, and its chance of winning the deal (none for a pass)."""

    values: dict[str, float]
    chances: dict[str, float | None]
    clear: int = CLEAR_MISTAKE  # The least cost that is called a mistake.


class _Gap(NamedTuple):
    """How many more points a card brings in than the network's favourite, with its error."""

    mean: float
    error: float

    def combined(self, other: "_Gap") -> "_Gap":
        """Two independent estimates as one, each weighted by its precision."""
        share = self.error**2 / (self.error**2 + other.error**2)
        return _Gap(self.mean + share * (other.mean - self.mean), sqrt(share) * other.error)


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
    """Tries the cards in more and more layouts, until each is plainly good or plainly bad."""
    known, logits = outlook.known, card_logits(outlook.known)
    tried = sorted({stand_in(known, card) for card in logits})
    anchor = stand_in(known, favourite(logits, known.legal))
    running, spent = tried, 0
    budget = _SOLVING_EFFORT if outlook.is_solved else _PLAYING_EFFORT
    while True:
        for effort in outlook.try_one_more(running):
            spent += effort
            yield effort
        layouts = len(outlook.layouts)
        if layouts < _FEWEST_LAYOUTS or (layouts % 4 and spent < budget):
            continue
        gaps = {card: _gap(outlook, logits, card, anchor) for card in tried}
        top = max(gap.mean for gap in gaps.values())
        unsettled = [card for card in running if not _is_settled(gaps[card], top)]
        # A lone card has no gap to settle, but its own value still needs some layouts.
        if unsettled in ([], [anchor]) or spent >= budget or layouts >= _MOST_LAYOUTS:
            break
        if not outlook.is_solved:  # The solver shares its work among the cards. Playouts cannot.
            running = sorted({anchor, *unsettled})

    base = sum(result.margin for result in outlook.results[anchor]) / layouts
    measure = Measure({}, {}, CLEAR_MISTAKE if outlook.is_solved else _CLEAR_IN_PLAYOUTS)
    for name in outlook.view.legal:
        card = stand_in(known, outlook.number(name))
        results = outlook.results[card]
        measure.values[name] = round(base + gaps[card].mean, 1)
        measure.chances[name] = sum(result.wins for result in results) / len(results)
    return measure


def stand_in(known: Knowledge, card: int) -> int:
    """The lowest legal card that is just like this one: no points, and no live card between."""
    between = known.unseen | known.table.trick
    for lower in reversed(cards_in((between | known.legal) & (1 << card) - (1 << (card & 24)))):
        if between >> lower & 1 or POINTS[card]:
            break
        card = lower
    return card


def _is_settled(gap: _Gap, top: float) -> bool:
    return gap.error <= _PRECISE or top - gap.mean - _SURE * gap.error >= CLEAR_MISTAKE


def _gap(outlook: Outlook, logits: dict[int, int], card: int, anchor: int) -> _Gap:
    pairs = zip(outlook.results[card], outlook.results[anchor], strict=False)
    gains = [its.margin - anchors.margin for its, anchors in pairs]
    total, count = sum(gains), len(gains)
    spread = sum(gain * gain for gain in gains) - total * total / count
    sampled = _Gap(total / count, sqrt(spread + _DOUBT**2) / count)
    if outlook.is_solved:
        return sampled
    # A few dozen playouts are a rough guide, and the network has seen millions.
    alike = [logit for other, logit in logits.items() if stand_in(outlook.known, other) == card]
    liking = _LOGIT_POINTS * (max(alike) - max(logits.values())) / LOGIT_UNIT
    points, share = _MAY_BE_BETTER if sampled.mean > liking else _MAY_BE_WORSE
    return sampled.combined(_Gap(liking, points - share * liking))
