"""Judges a card by what its player could know: the View alone, never the hands as they lay."""

from collections.abc import Iterator
from itertools import islice
from math import inf, sqrt
from typing import NamedTuple

from belot.bots.bits import POINTS, card_numbers
from belot.bots.chance import LOGIT_UNIT
from belot.bots.policy import card_logits
from belot.cards import Card
from belot.coach.advice import JUDGEMENT, Advice
from belot.coach.card_reasons import explained_card
from belot.coach.hints import hint
from belot.coach.outlook import SOLVED_TRICKS, Outlook
from belot.view import View

_WORTH_MENTIONING = 8  # Points.
_NOISE = 2  # Standard errors. A smaller difference is never called a mistake.
_GIVE_UP = 1.5  # Standard errors short of a mention at which a rival leaves the race.
# A few worlds may agree by chance, so one imagined swing of this size is added to their spread.
_DOUBT = 25
# The network's liking for one card over another is worth about a point a logit, give or take this.
_INSTINCT_ERROR = 6
_HINTS_EDGE = 3  # Points. Of two better cards this close, the one that a hint would give is named.

# Each round of the race: the worlds drawn by its end, and the most rivals that go on.
_SLOW_ROUNDS = ((8, 7), (16, 3), (24, 2), (32, 2), (48, 2))
_QUICK_ROUNDS = ((16, 3), (32, 3), (64, 2), (128, 2))


class Mistake(NamedTuple):
    better: Advice
    points: int


class _Gain(NamedTuple):
    """How many more points a rival card brings in than the one played, and the standard error."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.mean >= max(_WORTH_MENTIONING, _NOISE * self.error)

    @property
    def is_promising(self) -> bool:
        return self.mean + _GIVE_UP * self.error >= _WORTH_MENTIONING

    def combined(self, other: "_Gain") -> "_Gain":
        """Two independent estimates as one, each weighted by its precision."""
        share = self.error**2 / (self.error**2 + other.error**2)
        return _Gain(self.mean + share * (other.mean - self.mean), sqrt(share) * other.error)


_UNKNOWN = _Gain(0, inf)


class Judge:
    """Races the other legal cards against the one played, dropping those that fall behind."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._outlook = Outlook(view)
        self._known = self._outlook.known
        self._numbers = card_numbers(self._known.table.trump)
        self._hinted = self._numbers[hint(view).action]
        self._logits = card_logits(self._known)
        is_slow = self._known.table.tricks_left >= SOLVED_TRICKS
        self._rounds = _SLOW_ROUNDS if is_slow else _QUICK_ROUNDS

    def mistake(self, name: Card) -> Mistake | None:
        """What playing this legal card gives up, if that is clearly worth a mention."""
        *_, gains = self._race(name)
        clear = [card for card in gains if gains[card].is_clear]
        if not clear:
            return None
        best = clear[0]
        better = explained_card(self._view, self._known.name(best))
        if better.reason == explained_card(self._view, name).reason:
            # What is as true of the card that was played does not explain the difference.
            better = Advice(better.action, JUDGEMENT)
        return Mistake(better, round(gains[best].mean))

    def is_settled(self, name: Card, rounds: int) -> bool:
        """Does some rounds of `mistake`'s work ahead of it, and tells whether none is left."""
        running = list(islice(self._race(name), rounds + 1))[-1]
        return not running or rounds >= len(self._rounds)

    def _race(self, name: Card) -> Iterator[dict[int, _Gain]]:
        """The rivals that are still running, best first, before each round and at the end."""
        played = self._numbers[name]
        # The coach never scolds a player for following its hint.
        rivals = [] if played == self._hinted else self._outlook.cards
        gains = {card: _UNKNOWN for card in rivals if card != played}
        for worlds, most in self._rounds:
            yield gains
            gains = self._leaders({card: self._gain(card, played, worlds) for card in gains}, most)
        yield gains

    def _leaders(self, gains: dict[int, _Gain], most: int) -> dict[int, _Gain]:
        def merit(card: int) -> tuple[float, int]:
            return gains[card].mean + _HINTS_EDGE * (card == self._hinted), -POINTS[card]

        promising = [card for card in gains if gains[card].is_promising]
        return {card: gains[card] for card in sorted(promising, key=merit, reverse=True)[:most]}

    def _gain(self, rival: int, played: int, worlds: int) -> _Gain:
        points = self._outlook.points
        gains = [points(rival, world) - points(played, world) for world in range(worlds)]
        total = sum(gains)
        spread = sum(gain * gain for gain in gains) - total * total / worlds
        sampled = _Gain(total / worlds, sqrt(spread + _DOUBT**2) / worlds)
        if self._known.table.tricks_left <= SOLVED_TRICKS:
            return sampled
        # A few dozen playouts are a rough guide, and the network has seen millions.
        liking = (self._logits[rival] - self._logits[played]) / LOGIT_UNIT
        return sampled.combined(_Gain(liking, _INSTINCT_ERROR))
