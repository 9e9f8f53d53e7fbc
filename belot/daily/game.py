"""The first attempt at one of a day's deals."""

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
    return Record(
        id="daily",
        started=day.begun,
        kind="challenge",
        players=tuple(Player(bot=None if seat == PLAYER else USUAL_LEVEL) for seat in SEATS),
        seed=daily_deal(date, number).seed,
        match=match_around(deal),
        origin=DailyOrigin(date=date, number=number, generation=day.generation),
    )
