"""Computer players. Each decides from one seat's View alone."""

from belot.bots.helpers import card_points, trick_winner
from belot.bots.levels import make_bot

__all__ = ["card_points", "make_bot", "trick_winner"]
