"""One deal of a masters' series. There is no second try."""

from belot.bots.levels import GENERATION
from belot.daily.attempt import Attempt, moves_of
from belot.daily.deals import daily_deal
from belot.daily.game import attempt_record
from belot.deal import Deal
from belot.errors import Refusal
from belot.masters.series import MASTERS, Series
from belot.record import Record
from belot.store.store import Store
from belot.table.game import Game
from belot.table.offers import Offers


class SeriesDeal(Game):
    offers = Offers("challenge", share=False)

    def save(self, store: Store, before: Record) -> None:
        series = store[MASTERS].named(before.origin["series"])
        last_played = list(enumerate(series.attempts))[-1:] if series else []
        if series is None or last_played != [(before.origin.get("number"), _attempt(before))]:
            raise Refusal("changed_elsewhere")
        attempts = (*series.attempts[:-1], _attempt(self.record))
        store[MASTERS] = store[MASTERS].with_series(series._replace(attempts=attempts))


def record_of(series: Series, number: int, deal: Deal) -> Record:
    origin = {"series": series.id, "number": number, "generation": GENERATION}
    return attempt_record("masters", series.begun, daily_deal(series.id, number).seed, deal, origin)


def _attempt(record: Record) -> Attempt:
    return Attempt(moves_of(record.deal))
