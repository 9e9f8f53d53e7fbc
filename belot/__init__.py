"""The rules of Belot. Only the names below are public; docs/api.md describes them."""

from belot.deal import Deal
from belot.errors import IllegalAction
from belot.match import Match
from belot.rules import Rules
from belot.scoring import Score
from belot.sharing.notation import deal_from_text, deal_to_text

__all__ = ["Deal", "IllegalAction", "Match", "Rules", "Score", "deal_from_text", "deal_to_text"]
