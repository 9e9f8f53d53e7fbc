"""Computer players. Each decides from one seat's View alone."""

from typing import TYPE_CHECKING

from belot.bots.helpers import card_points, trick_winner
from belot.bots.levels import make_bot

__all__ = ["card_points", "make_bot", "sample_deals", "trick_winner"]

if TYPE_CHECKING:
    from belot.bots.sampling import sample_deals
else:

    def __getattr__(name: str) -> object:
        """The game itself never samples, so the page's engine leaves that file out."""
        if name != "sample_deals":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from belot.bots.sampling import sample_deals

        return sample_deals
