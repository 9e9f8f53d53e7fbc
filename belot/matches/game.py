"""A match whose people are all at this phone."""

from typing import NotRequired, TypedDict

from belot.record import Record
from belot.store.store import Store
from belot.table.game import Game
from belot.table.offers import Offers
from belot.table.saved_match import save_move


class MatchOrigin(TypedDict):
    """`helped` numbers the deals that had a hint or a Take back."""

    generation: int
    helped: NotRequired[list[int]]
    claims: NotRequired[list[tuple[int, int]]]


class LocalMatch(Game):
    offers = Offers("match", onward="result", help=True)

    def save(self, store: Store, before: Record) -> None:
        save_move(store, before, self.record)
        is_same_deal = len(before.match.deals) == len(self.record.match.deals)
        if is_same_deal and before.deal.to_act is None:
            # Imported late, so that starting the engine does not wait for the coach.
            from belot.progress.counting import take_back

            take_back(store, self.record)
