"""Which stages have been won, and its stored form (docs/formats.md). It only ever grows."""

from typing import NamedTuple

from belot.documents import read_json, write_json
from belot.errors import Refusal
from belot.ladder.stages import CLIMBER_SEAT, STAGES, Stage, stage_numbered, stage_of
from belot.record import MATCH, Record
from belot.seats import team_of

PROGRESS_VERSION = 1

_DAMAGED = "record_damaged"


class Progress(NamedTuple):
    won: frozenset[int] = frozenset()
    unaided: frozenset[int] = frozenset()  # those won with no hint or undo

    @property
    def highest(self) -> int:
        """0 before the first win. Whoever beats a later pair has passed those below it."""
        return max(self.won, default=0)

    @property
    def next_stage(self) -> Stage | None:
        return stage_numbered(self.highest + 1)

    def joined(self, other: "Progress") -> "Progress":
        return Progress(self.won | other.won, self.unaided | other.unaided)


def earned_by(record: Record) -> Progress:
    """Nothing, unless it is a won match of the ladder."""
    stage = stage_of(record)
    if stage is None or record.kind != MATCH or record.match.winner != team_of(CLIMBER_SEAT):
        return Progress()
    won = frozenset([stage.number])
    return Progress(won, frozenset() if record.assisted else won)


def progress_from_text(text: str) -> Progress:
    """Raises Refusal: "record_newer" or "record_damaged"."""
    fields = read_json(text, _DAMAGED)
    if fields.get("version", int) > PROGRESS_VERSION:
        raise Refusal("record_newer")
    won, unaided = (frozenset(fields.list_of(name, int)) for name in Progress._fields)
    if not unaided <= won <= {stage.number for stage in STAGES}:
        raise fields.refusal("won")
    return Progress(won, unaided)


def own_progress(text: str | None) -> Progress:
    """Damage is the same as none. A newer release's is refused, so that nothing overwrites it."""
    try:
        return progress_from_text(text or "")
    except Refusal as refusal:
        if refusal.code != _DAMAGED:
            raise
        return Progress()


def progress_to_text(progress: Progress) -> str:
    """With what Home draws before Python has started."""
    facing = progress.next_stage or STAGES[-1]
    return write_json(
        {
            "version": PROGRESS_VERSION,
            "won": sorted(progress.won),
            "unaided": sorted(progress.unaided),
            "home": {"highest": progress.highest, "stage": facing.number, "rivals": facing.rivals},
        }
    )
