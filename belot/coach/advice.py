"""A choice, and why it is a good one."""

from dataclasses import dataclass

from belot.cards import Card

FORCED = "forced"
JUDGEMENT = "judgement"  # No simple fact explains the choice.


@dataclass(frozen=True)
class Advice:
    """`action` and `reason` are public. `kept` is the card that some reasons speak of saving."""

    action: str
    reason: str
    kept: Card | None = None
