"""The rules of Belot. Only the names below are public; docs/api.md describes them."""

from belot.deal import Deal
from belot.errors import IllegalAction
from belot.match import Match
from belot.rules import Rules
from belot.scoring import Score

__all__ = ["Deal", "IllegalAction", "Match", "Rules", "Score"]
