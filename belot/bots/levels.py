"""The levels, and the one way to get a bot."""

from dataclasses import dataclass
from importlib import import_module

from belot.view import View

LEVELS = ("beginner", "club", "expert")
USUAL_LEVEL = "club"  # Stands in wherever no level was chosen.
GENERATION = 7  # Goes up whenever any level's choices change.


@dataclass(frozen=True)
class Bot:
    """Keeps nothing between choices, so one bot can play any seat of any match."""

    level: str
    seed: int

    def choose(self, view: View) -> str:
        """A legal bid or card. The same view and seed always give the same one."""
        if not isinstance(view, View):
            raise ValueError(f"a bot chooses from deal.view(seat), not {type(view).__name__}")
        if not view.legal:
            raise ValueError(f"seat {view.seat} has nothing to choose: it is not its turn")
        if len(view.legal) == 1:
            return view.legal[0]
        # Imported late, so that starting the engine does not wait for the bots.
        player = import_module(f"belot.bots.{self.level}")
        action: str = player.play(view, self.seed) if view.trump else player.bid(view)
        return action


def make_bot(level: str, *, seed: int = 0) -> Bot:
    """A computer player: "beginner", "club" or "expert"."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    return Bot(level, seed)
