"""Requests of the masters' series. Its deals are played with the table's ordinary ones."""

from belot.daily.attempt import Attempt, after_moves
from belot.daily.deals import daily_deal
from belot.daily.results import deal_result, lead_of
from belot.daily.scores import Scored, scored_attempts
from belot.errors import IllegalAction
from belot.ladder.wins import LADDER
from belot.masters.game import record_of
from belot.masters.protocol import Duel, NewSeries, SeriesPicture, SeriesPlace, SeriesRequest
from belot.masters.series import DEALS_IN_A_SERIES, HOLDS_TO_BEAT_THE_DIV, MASTERS, Masters, Series
from belot.routing import Reply, route
from belot.store.store import Store
from belot.table.chance import chance_in
from belot.table.game import game_in
from belot.table.requests import seated_at

_NOT_BEGUN = Series(0, "")


@route
def masters_series(store: Store, request: SeriesRequest) -> Reply[SeriesPicture]:
    """One series, scored as far as it is played."""
    kept = store[MASTERS]
    wanted = kept.named(request.get("series"))
    if not (wanted and wanted.is_finished):
        wanted = kept.in_play or max(kept.series, default=None)
    series, deals = _scored(store, wanted) if wanted else (_NOT_BEGUN, [])
    return Reply(data=_picture(store[MASTERS], series, deals, request.get("deal")))


@route
def begin_series(store: Store, request: NewSeries) -> Reply[SeriesPlace]:
    """One that is in play goes on instead: a bad start cannot be thrown away."""
    kept = store[MASTERS]
    if not kept.series and store[LADDER].next_stage:
        raise IllegalAction("not_offered", "series")
    if (series := kept.in_play) is None:
        # It comes after the others even if the clock has been put back.
        begun = max([request["now"], *(earlier.begun + 1 for earlier in kept.series)])
        series = Series(begun, chance_in(request).id)
        store[MASTERS] = kept.with_new(series)
    return Reply(data=SeriesPlace(series=series.id, number=len(series.leads)))


@route
def open_series(store: Store, request: SeriesPlace) -> Reply[None]:
    """Sits down to a deal, where it was left. A finished one stays so."""
    wanted, number = store[MASTERS].named(request["series"]), request["number"]
    if wanted is None:
        raise IllegalAction("not_offered", "deal")
    series, deals = _scored(store, wanted)
    if number == len(series.attempts) == len(deals) and not series.is_finished:
        series = series._replace(attempts=(*series.attempts, Attempt()))
        store[MASTERS] = store[MASTERS].with_series(series)
    if number >= len(series.attempts):
        raise IllegalAction("not_offered", "deal")
    deal = after_moves(daily_deal(series.id, number).deal, series.attempts[number].moves)
    return seated_at(game_in(store, record_of(series, number, deal)))


def _scored(store: Store, series: Series) -> tuple[Series, list[Scored]]:
    """Keeps the expert's plays, and the leads that Home and the best result are read from."""
    attempts, deals = scored_attempts(series.id, series.attempts)
    if len(attempts) < len(series.attempts):
        store.copy_aside(MASTERS.key, MASTERS.write(Masters((series,))), "damaged")
    leads = series.leads if series.is_finished else tuple(deal.lead for deal in deals)
    series = series._replace(attempts=attempts, leads=leads)
    store[MASTERS] = store[MASTERS].with_series(series)
    return series, deals


def _picture(
    kept: Masters, series: Series, deals: list[Scored], wanted: int | None
) -> SeriesPicture:
    number = wanted if wanted is not None and wanted < len(deals) else len(deals) - 1
    shown = None
    if deals:
        shown = deal_result(number, deals[number], record_of(series, number, deals[number].mine))
    has_earlier = any(other.is_finished for other in kept.series if other != series)
    return SeriesPicture(
        series=series.id or None,
        deals=DEALS_IN_A_SERIES,
        leads=list(map(lead_of, series.leads)),
        lead=lead_of(series.lead) if series.leads else None,
        shown=shown,
        next=len(deals) if series.id and not series.is_finished else None,
        isBegun=len(series.attempts) > len(deals),
        hasAnother=any(other.id != series.id for other in kept.unfinished),
        duel=_duel(series) if kept.victory in (None, series) else None,
        best=lead_of(kept.best.lead) if kept.best else None,
        isNewBest=has_earlier and kept.best == series,
    )


def _duel(series: Series) -> Duel:
    duel = Duel(state="open", holds=series.holds, needed=HOLDS_TO_BEAT_THE_DIV)
    if series.is_finished:
        return {**duel, "state": "won" if series.beats_the_div else "lost"}
    if series.holds >= HOLDS_TO_BEAT_THE_DIV:
        return {**duel, "state": "safe"}
    at_most = series.holds + DEALS_IN_A_SERIES - len(series.leads)
    return duel if at_most >= HOLDS_TO_BEAT_THE_DIV else {**duel, "state": "outOfReach"}
