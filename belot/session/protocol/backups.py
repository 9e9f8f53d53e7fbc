"""Writing a backup, and the steps of an import: read, weigh, merge and report."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from belot.history.entry import ArchiveEntry

MatchOutcome = Literal["added", "repaired", "known"]


class PartsToExport(TypedDict):
    """Each part is JSON, by its name in belot/history/parts.py, or null if the phone has none."""

    now: int
    parts: Mapping[str, str | None]


class BackupEnds(TypedDict):
    """The text before and after the matches. `leftOut` counts the parts that could not be read."""

    opening: str
    closing: str
    leftOut: int
    mostBytes: int


class RecordsToExport(TypedDict):
    """They follow the `written` ones."""

    records: Sequence[str]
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


class BackupContents(TypedDict):
    parts: Mapping[str, str]
    matches: Sequence[FoundMatch]
    faults: MatchFaults


class MatchesToWeigh(TypedDict):
    """A batch, what the archive has under each of its keys, and the faults so far."""

    matches: Sequence[FoundMatch]
    records: Sequence[str]
    summaries: Sequence[str]
    faults: MatchFaults


class WeighedMatches(TypedDict):
    """`entries` are to be stored. `outcomes` are by key, so that a repeated match counts once."""

    entries: Sequence[ArchiveEntry]
    outcomes: Mapping[str, MatchOutcome]
    faults: MatchFaults


class BackupToMerge(TypedDict):
    """The file's parts and the phone's, the keys that the phone has, and all that was weighed."""

    theirs: Mapping[str, str]
    ours: Mapping[str, str | None]
    archived: Sequence[str]
    defaultSettings: Mapping[str, object]
    outcomes: Mapping[str, MatchOutcome]
    faults: MatchFaults


class PartOutcome(TypedDict):
    """`offer` is a text that is stored only if the player asks."""

    isChanged: bool
    note: str | None
    offer: str | None
    fault: str | None


class ImportPlan(TypedDict):
    """The page stores the `writes`, by part; an empty one removes it. The rest is reported."""

    writes: Mapping[str, str]
    matches: Mapping[str, int]
    faults: MatchFaults
    parts: Mapping[str, PartOutcome]


class MergedBackup(TypedDict):
    """`displaced` is the phone's own finished match, which is archived before the plan's writes."""

    displaced: Sequence[ArchiveEntry]
    plan: ImportPlan


class FinishedImport(TypedDict):
    """`unsaved` names the plan's writes that failed."""

    plan: ImportPlan
    unsaved: Sequence[str]


class PartNote(TypedDict):
    part: str
    code: str


class PartOffer(TypedDict):
    """`plan` is what to carry out if the player accepts."""

    part: str
    plan: ImportPlan


class ImportReport(TypedDict):
    """`matches` has each outcome that happened, with its count."""

    headline: Literal["imported", "importedPartly", "nothingNew"]
    isWhole: bool
    matches: Mapping[str, int]
    notes: Sequence[PartNote]
    faults: MatchFaults
    offers: Sequence[PartOffer]
    offersHistory: bool
