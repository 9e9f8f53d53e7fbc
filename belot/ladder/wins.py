"""Which stages have been won, and its stored form (docs/formats.md). It only ever grows."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypedDict

from belot.json_text import write_json
from belot.ladder.stages import PERSON_SEAT, STAGES, Stage, stage_numbered, stage_of
from belot.record import Record
from belot.seats import team_of
from belot.store.document import Document, Salvage

_VERSION = 1
_Stage = Annotated[int, range(1, len(STAGES) + 1)]


class LadderSummary(TypedDict):
    """For Home: the highest stage won, and the one that the player now faces."""

    highest: int
    stage: int
    rivals: Sequence[str]


class StageWins(NamedTuple):
    won: frozenset[int] = frozenset()
    unaided: frozenset[int] = frozenset()  # those won with no hint or undo

    @property
    def highest(self) -> int:
        """0 before the first win. Whoever beats a later pair has passed those below it."""
        return max(self.won, default=0)

    @property
    def next_stage(self) -> Stage | None:
        return stage_numbered(self.highest + 1)

    def joined(self, other: "StageWins") -> "StageWins":
        return StageWins(self.won | other.won, self.unaided | other.unaided)


def earned_by(record: Record) -> StageWins:
    """Nothing, unless it is a won match of the ladder."""
    stage = stage_of(record)
    if stage is None or not record.is_match or record.match.winner != team_of(PERSON_SEAT):
        return StageWins()
    won = frozenset([stage.number])
    return StageWins(won, frozenset() if record.assisted else won)


def _read(text: str, salvage: Salvage) -> StageWins:
    stored = salvage.opened(text)
    won, unaided = (frozenset(salvage.rows(stored.get(name), _Stage)) for name in StageWins._fields)
    return StageWins(won | unaided, unaided)


def _write(wins: StageWins) -> str:
    won, unaided = map(sorted, wins)
    return write_json({"version": _VERSION, "won": won, "unaided": unaided})


def _summary(wins: StageWins) -> LadderSummary:
    facing = wins.next_stage or STAGES[-1]
    return LadderSummary(highest=wins.highest, stage=facing.number, rivals=facing.rivals)


LADDER = Document(
    key="ladder",
    version=_VERSION,
    most_characters=10_000,
    empty=StageWins(),
    read=_read,
    write=_write,
    merge=StageWins.joined,
    for_home=_summary,
)
