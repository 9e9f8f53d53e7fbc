"""A deal that is played again, alone against the bots, and counts for nothing."""

from typing import NotRequired, TypedDict

from belot.ladder.rivals import bots_action
from belot.table.game import Game
from belot.table.offers import Offers


class PracticeOrigin(TypedDict):
    """`stage` is that of the ladder's rivals, who play as they did."""

    generation: int
    fromReview: bool
    mayShare: bool
    stage: NotRequired[int]


class Practice(Game):
    @property
    def offers(self) -> Offers:
        origin = self.record.origin
        onward = "review" if origin.get("fromReview") else "back"
        return Offers(
            "practice", onward, counts=False, help=True, share=bool(origin.get("mayShare"))
        )

    def bots_action(self, seat: int, level: str) -> str:
        return bots_action(self.record, seat, level)
