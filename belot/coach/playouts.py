"""Checks the appraisal by playing layouts out. It is right on average, but now and then far off."""

from math import fsum

from belot.coach.outlook import Outlook
from belot.coach.work import Work

_FEWEST_LAYOUTS, _MOST_LAYOUTS = 4, 24
# A check ends once the playouts come this many points near the appraisal, on average. The first
# few get more leeway.
_NEAR, _LEEWAY = 15, 50
# A few layouts may agree by chance, so one imagined swing of this size is added to their spread.
_DOUBT = 60


def gap_correction(outlook: Outlook, card: int, anchor: int, gap: float) -> Work[float]:
    """What to add to `gap`, which is how much more `card` is thought to bring than `anchor`."""
    misses: list[float] = []
    for count in range(1, _MOST_LAYOUTS + 1):
        its = yield from outlook.margin_after(count - 1, card)
        anchors = yield from outlook.margin_after(count - 1, anchor)
        misses.append(its - anchors - gap)
        if count >= _FEWEST_LAYOUTS and abs(fsum(misses)) < _NEAR * count + _LEEWAY:
            return 0
    return _real_part(misses)


def margin_correction(outlook: Outlook, card: int, margin: float) -> Work[float]:
    """What to add to the card's own margin. No cost depends on it, so it gets little work."""
    misses = []
    for number in range(_FEWEST_LAYOUTS):
        misses.append((yield from outlook.margin_after(number, card)) - margin)
    return _real_part(misses)


def _real_part(misses: list[float]) -> float:
    """Most of a mean that is barely beyond its noise is luck."""
    miss = fsum(misses) / len(misses)
    noise = (fsum((each - miss) ** 2 for each in misses) + _DOUBT**2) / len(misses) ** 2
    return miss - 2 * noise / miss if miss**2 > 2 * noise else 0
