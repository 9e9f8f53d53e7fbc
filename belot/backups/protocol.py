"""Writing a backup, and an import: read the file, check its matches, take each step, and report."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from belot.history.entry import ArchiveEntry
from belot.store.parts import DisplaySettings

MatchOutcome = Literal["added", "repaired", "corrected", "known"]


class Export(TypedDict):
    now: int


class BackupEnds(TypedDict):
    """The text before and after the archive's matches.

    `opening` has `written` finished matches that the archive lacks. `leftOut` counts the parts
    that could not be read.
    """

    opening: str
    closing: str
    written: int
    leftOut: int
    mostBytes: int


class RecordsToExport(TypedDict):
    """They follow the `written` ones."""

    keys: Sequence[str]
    written: int


class BackupLines(TypedDict):
    text: str
    count: int


class BackupSize(TypedDict):
    size: int


class BackupPath(TypedDict):
    path: str


class MatchFault(TypedDict):
    """A refusal, with the match's number among its details."""

    code: str
    details: Mapping[str, object]


class MatchFaults(TypedDict):
    """How many matches were left out, and why for the first few of them."""

    count: int
    first: Sequence[MatchFault]


class FoundMatch(TypedDict):
    number: int
    key: str
    text: str


class MatchesStep(TypedDict):
    """A batch that has been checked: the entries that the archive lacks, and all of its pads."""

    part: Literal["matches"]
    entries: Sequence[ArchiveEntry]
    pads: Sequence[str]


class PartStep(TypedDict):
    part: str
    text: str


class BackupContents(TypedDict):
    """`parts` are steps of the import, in their order. They come after the matches."""

    parts: Sequence[PartStep]
    matches: Sequence[FoundMatch]
    faults: MatchFaults


class MatchesToCheck(TypedDict):
    """A batch, and the faults so far."""

    matches: Sequence[FoundMatch]
    faults: MatchFaults


class CheckedMatches(TypedDict):
    """`known` counts those that the archive has already."""

    step: MatchesStep
    known: int
    faults: MatchFaults


class ImportStep(TypedDict):
    """`hadPlay` is about the phone before the import. An offer that `isAccepted` is taken."""

    step: MatchesStep | PartStep
    hadPlay: bool
    display: DisplaySettings
    isAccepted: NotRequired[bool]


class StepOutcome(TypedDict):
    """`notes` and `fault` are codes of sentences. `matches` counts by `MatchOutcome`."""

    part: str
    isChanged: bool
    matches: Mapping[str, int]
    notes: Sequence[str]
    fault: str | None
    isOffered: bool


class UnsavedStep(TypedDict):
    """One that storage refused."""

    part: str
    isUnsaved: Literal[True]


class FinishedImport(TypedDict):
    outcomes: Sequence[StepOutcome | UnsavedStep]
    known: int
    faults: MatchFaults


class PartNote(TypedDict):
    part: str
    code: str


class ImportReport(TypedDict):
    """`matches` has each outcome that happened, with its count. `offers` name parts."""

    headline: Literal["imported", "importedPartly", "nothingNew", "nothingStored"]
    isWhole: bool
    matches: Mapping[str, int]
    notes: Sequence[PartNote]
    faults: MatchFaults
    offers: Sequence[str]
    offersHistory: bool
