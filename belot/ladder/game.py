"""A match of the ladder."""

from belot.ladder.rivals import bots_action
from belot.matches.game import LocalMatch


class StageMatch(LocalMatch):
    def bots_action(self, seat: int, level: str) -> str:
        return bots_action(self.record, seat, level)
