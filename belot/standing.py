"""Where a match stands between two deals."""

from typing import NamedTuple

from belot.scoring import Score

TARGETS = (301, 501, 1001)


class Standing(NamedTuple):
    """`target` is None for a deal played on its own. `held` waits for the next deal's winner."""

    target: int | None = None
    totals: tuple[int, int] = (0, 0)
    held: int = 0

    @property
    def winner(self) -> int | None:
        best = max(self.totals)
        if self.target is None or best < self.target or self.totals[0] == self.totals[1]:
            return None
        return self.totals.index(best)

    def after(self, score: Score) -> "Standing":
        """Where a deal with this score leaves the match. Held points lapse once it is won."""
        gained = score.totals
        totals = self.totals[0] + gained[0], self.totals[1] + gained[1]
        standing = Standing(self.target, totals, score.held)
        return standing if standing.winner is None else standing._replace(held=0)


def checked_target(target: int) -> int:
    if type(target) is not int or target not in TARGETS:
        raise ValueError(f"target must be 301, 501 or 1001, not {target!r}")
    return target
