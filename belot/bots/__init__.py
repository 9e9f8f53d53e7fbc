"""Computer players. Each decides from one seat's View alone."""

from belot.bots.levels import make_bot

__all__ = ["make_bot"]
