"""Judges a card by what its player could know: the View alone, never the hands as they lay."""

from math import sqrt
from typing import NamedTuple

from belot.bots.bits import POINTS, card_numbers
from belot.cards import Card
from belot.coach.advice import Advice
from belot.coach.card_reasons import explained_card
from belot.coach.hints import hint
from belot.coach.outlook import SOLVED_TRICKS, Outlook
from belot.view import View

WORTH_MENTIONING = 8  # Points.

_NOISE = 2  # Standard errors. A smaller difference is never called a mistake.
_GIVE_UP = 1.5  # Standard errors below WORTH_MENTIONING at which a rival is dropped.
_CONVINCED = 2  # Standard errors above it at which no more worlds are drawn.
# A few worlds may agree by chance, so one imagined swing of this size is added to their spread.
_DOUBT = 25

# How many worlds have been drawn by the end of each round of the race.
_SLOW_ROUNDS = (8, 12, 16, 24, 32, 48, 64)
_QUICK_ROUNDS = (16, 32, 64, 128)
_ENOUGH_TO_RANK = 16
_FINALISTS = 2


class Mistake(NamedTuple):
    better: Advice
    points: int


class _Gain(NamedTuple):
    """How much more a rival card brings in than the one played, on average."""

    mean: float
    error: float

    def reach(self, errors: float) -> float:
        return self.mean + errors * self.error


class Judge:
    """Races the other legal cards against the one played, until the difference is plain."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._outlook = Outlook(view)

    def mistake(self, name: Card) -> Mistake | None:
        """What playing this legal card gives up, if that is clearly worth a mention."""
        known = self._outlook.known
        gains = self._race(card_numbers(known.table.trump)[name])
        clear = [
            card
            for card, gain in gains.items()
            if gain.mean >= max(WORTH_MENTIONING, _NOISE * gain.error)
        ]
        # The coach never scolds a player for doing what its own hint says.
        if not clear or hint(self._view).action == name:
            return None
        best = max(clear, key=lambda card: (gains[card].mean, -POINTS[card]))
        return Mistake(explained_card(self._view, known.name(best)), round(gains[best].mean))

    def _race(self, played: int) -> dict[int, _Gain]:
        """The rivals that are left at the end, each with its gain."""
        outlook = self._outlook
        is_early = outlook.known.table.tricks_left >= SOLVED_TRICKS
        rivals = [card for card in outlook.cards if card != played]
        gains: dict[int, _Gain] = {}
        for worlds in _SLOW_ROUNDS if is_early else _QUICK_ROUNDS:
            gains = {card: self._gain(card, played, worlds) for card in rivals}
            rivals = [card for card in rivals if gains[card].reach(_GIVE_UP) >= WORTH_MENTIONING]
            rivals.sort(key=lambda card: -gains[card].mean)
            if worlds >= _ENOUGH_TO_RANK:
                del rivals[_FINALISTS:]
            is_plain = rivals and gains[rivals[0]].reach(-_CONVINCED) >= WORTH_MENTIONING
            if not rivals or (is_plain and worlds >= _ENOUGH_TO_RANK):
                break
        return gains

    def _gain(self, rival: int, played: int, worlds: int) -> _Gain:
        points = self._outlook.points
        gains = [points(rival, world) - points(played, world) for world in range(worlds)]
        total = sum(gains)
        spread = sum(gain * gain for gain in gains) - total * total / worlds
        return _Gain(total / worlds, sqrt(spread + _DOUBT**2) / worlds)
