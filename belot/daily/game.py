"""The first attempt at one of a day's deals."""

from collections.abc import Mapping

from belot.bots.levels import USUAL_LEVEL
from belot.daily.day_log import DailyOrigin, Day
from belot.daily.deals import PLAYER, daily_deal
from belot.daily.diary import save_deal
from belot.deal import Deal
from belot.record import Player, Record, match_around
from belot.seats import SEATS
from belot.store.store import Store
from belot.table.game import Game
from belot.table.offers import Offers


class DailyAttempt(Game):
    # Its link would show a friend the cards that they have yet to play.
    offers = Offers("challenge", share=False)

    def save(self, store: Store, before: Record) -> None:
        save_deal(store, before, self.record)


def record_of(date: str, day: Day, number: int, deal: Deal) -> Record:
    origin = DailyOrigin(date=date, number=number, generation=day.generation)
    return attempt_record("daily", day.begun, daily_deal(date, number).seed, deal, origin)


def attempt_record(
    record_id: str, begun: int, seed: int, deal: Deal, origin: Mapping[str, object]
) -> Record:
    """The player, among the bots that the expert will meet in the same seat."""
    players = tuple(Player(bot=None if seat == PLAYER else USUAL_LEVEL) for seat in SEATS)
    return Record(record_id, begun, "challenge", players, seed, match_around(deal), origin=origin)
