"""Twelve deals against the expert, and the stored form of every series (docs/formats.md)."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from belot.daily.attempt import Attempt, read_attempts
from belot.daily.protocol import Lead
from belot.daily.results import lead_of
from belot.json_text import write_json
from belot.record import Time
from belot.store.document import Document, Salvage

DEALS_IN_A_SERIES = 12
HOLDS_TO_BEAT_THE_DIV = 9  # docs/figures.md says how often each kind of player gets there
MOST_SERIES = 100

_VERSION = 1
_UP_TO_TWELVE = range(DEALS_IN_A_SERIES + 1)

SeriesId = Annotated[str, range(1, 33)]


class Series(NamedTuple):
    """Its deals follow from its `id`. Once another is begun, a finished one keeps only `leads`."""

    begun: int
    id: str
    attempts: tuple[Attempt, ...] = ()
    leads: tuple[int, ...] = ()  # over the expert, in each deal that has been scored

    @property
    def is_finished(self) -> bool:
        return len(self.leads) == DEALS_IN_A_SERIES

    @property
    def lead(self) -> int:
        return sum(self.leads)

    @property
    def holds(self) -> int:
        """The deals in which the player did as well as the expert, or better."""
        return sum(lead >= 0 for lead in self.leads)

    @property
    def beats_the_div(self) -> bool:
        """It counts deals and not points, so that one lucky contract cannot carry it."""
        return self.is_finished and self.holds >= HOLDS_TO_BEAT_THE_DIV


class Masters(NamedTuple):
    series: tuple[Series, ...] = ()  # the oldest first

    @property
    def in_play(self) -> Series | None:
        """An import can bring a second one. The one that is further on goes first."""
        return max(self.unfinished, key=_how_far, default=None)

    @property
    def unfinished(self) -> list[Series]:
        return [series for series in self.series if not series.is_finished]

    @property
    def best(self) -> Series | None:
        finished = (series for series in self.series if series.is_finished)
        return max(finished, key=lambda series: series.lead, default=None)

    @property
    def victory(self) -> Series | None:
        """The series in which the Div was first beaten."""
        return next((series for series in self.series if series.beats_the_div), None)

    def named(self, series_id: object) -> Series | None:
        return next((series for series in self.series if series.id == series_id), None)

    def with_series(self, changed: Series) -> "Masters":
        return _within_limit([*self.series, changed])

    def with_new(self, new: Series) -> "Masters":
        """For when none is in play."""
        return _within_limit([*(series._replace(attempts=()) for series in self.series), new])

    def joined(self, other: "Masters") -> "Masters":
        """Of two copies of a series, the one that is further on. A finished one here stands."""
        return _within_limit(sorted([*other.series, *self.series], key=_how_far))


def _how_far(series: Series) -> tuple[int, int]:
    played = sum(len(attempt.moves) for attempt in series.attempts)
    return len(series.leads), 0 if series.is_finished else played


def _within_limit(listed: Iterable[Series]) -> Masters:
    """A later copy replaces an earlier. No limit takes the best, the victory or one in play."""
    every = Masters(tuple(sorted({series.id: series for series in listed}.values())))
    lasting = (every.best, every.victory, every.in_play)
    older = (series for series in every.series[:-MOST_SERIES] if series in lasting)
    return Masters((*older, *every.series[-MOST_SERIES:]))


class _StoredSeries(TypedDict):
    id: SeriesId
    begun: Time
    moves: Annotated[list[str], _UP_TO_TWELVE]
    expert: NotRequired[object]
    leads: Annotated[list[Annotated[int, range(-9_999, 10_000)]], _UP_TO_TWELVE]


class MastersSummary(TypedDict):
    """For Home. `dealsDone` is of the series in play, and null if there is none."""

    dealsDone: int | None
    deals: int
    best: Lead | None
    isDivBeaten: bool


def _read(text: str, salvage: Salvage) -> Masters:
    rows = salvage.rows(salvage.opened(text).get("series"), _StoredSeries)
    return _within_limit(filter(None, salvage.only(list(map(_series, rows)), bool)))


def _series(stored: _StoredSeries) -> Series | None:
    attempts = read_attempts(stored["moves"], stored.get("expert"))
    if attempts is None or not stored["id"].isascii():
        return None
    return Series(stored["begun"], stored["id"], attempts, tuple(stored["leads"]))


def _write(masters: Masters) -> str:
    rows = [
        _StoredSeries(
            id=series.id,
            begun=series.begun,
            moves=[attempt.moves for attempt in series.attempts],
            expert=[attempt.expert for attempt in series.attempts],
            leads=list(series.leads),
        )
        for series in masters.series
    ]
    return write_json({"version": _VERSION, "series": rows})


def _summary(masters: Masters) -> MastersSummary:
    in_play, best = masters.in_play, masters.best
    return MastersSummary(
        dealsDone=len(in_play.leads) if in_play else None,
        deals=DEALS_IN_A_SERIES,
        best=lead_of(best.lead) if best else None,
        isDivBeaten=masters.victory is not None,
    )


MASTERS = Document(
    key="masters",
    version=_VERSION,
    most_characters=150_000,
    empty=Masters(),
    read=_read,
    write=_write,
    merge=Masters.joined,
    for_home=_summary,
)
