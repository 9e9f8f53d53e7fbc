"""A match whose people are all at this phone."""

from typing import NotRequired, Self, TypedDict

from belot.match_setup import first_level
from belot.record import Record
from belot.store.store import Store
from belot.table.game import Game
from belot.table.offers import Offers
from belot.table.saved_match import save_move
from belot.table.sitters import has_had_another_hand, holder_of, with_move_by, with_stand_in_at


class MatchOrigin(TypedDict):
    """`helped` numbers the deals that had a hint or a Take back."""

    generation: int
    helped: NotRequired[list[int]]
    claims: NotRequired[list[tuple[int, int]]]


class LocalMatch(Game):
    offers = Offers("match", onward="result", help=True, latecomers=True)

    def level_at(self, seat: int) -> str | None:
        """In a match that began across phones, a bot finishes the deal for one who sits it out."""
        record = self.record
        sits_out = record.own_seat is None and has_had_another_hand(record, seat)
        return super().level_at(seat) or (first_level(record.players) if sits_out else None)

    def act(self, seat: int, action: str) -> Self:
        """A former guest's part goes on here, but a deal on a shared phone is never judged."""
        acted = super().act(seat, action)
        if len(self.record.people_here) == 1 or holder_of(self.record, seat) is None:
            return acted
        return acted.holding(with_stand_in_at(with_move_by(acted.record, seat), seat))

    def save(self, store: Store, before: Record) -> None:
        save_move(store, before, self.record)
        is_same_deal = len(before.match.deals) == len(self.record.match.deals)
        if is_same_deal and before.deal.to_act is None:
            # Imported late, so that starting the engine does not wait for the coach.
            from belot.progress.counting import take_back

            take_back(store, self.record)
