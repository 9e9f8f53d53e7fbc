"""Requests that write and read a backup. None changes anything: the page stores what they give."""

import json
from collections import Counter
from collections.abc import Mapping

from belot.errors import Refusal
from belot.history import backup
from belot.history.entry import ArchiveEntry
from belot.history.parts import PARTS, Change, Meeting, changes
from belot.history.restore import entry_to_store
from belot.record import Record
from belot.session.import_report import NO_FAULTS, report_on, with_faults
from belot.session.protocol.backups import (
    BackupContents,
    BackupEnds,
    BackupLines,
    BackupPath,
    BackupSize,
    BackupToMerge,
    FinishedImport,
    FoundMatch,
    ImportPlan,
    ImportReport,
    MatchesToWeigh,
    MatchOutcome,
    MergedBackup,
    PartOutcome,
    PartsToExport,
    RecordsToExport,
    WeighedMatches,
)
from belot.session.routes import BAD_REQUEST, Reply, route


@route
def export_head(_record: Record | None, request: PartsToExport) -> Reply[BackupEnds]:
    parts: dict[str, object] = dict.fromkeys(PARTS)
    left_out = 0
    for name, text in _present(request["parts"]).items():
        try:
            PARTS[name].check(text)
            parts[name] = json.loads(text)
        except Refusal:
            left_out += 1
    ends = BackupEnds(
        opening=backup.opening(request["now"], parts),
        closing=backup.CLOSING,
        leftOut=left_out,
        mostBytes=backup.MAX_BACKUP_BYTES,
    )
    return Reply(data=ends)


@route
def export_matches(_record: Record | None, request: RecordsToExport) -> Reply[BackupLines]:
    lines = backup.match_lines(request["records"], request["written"])
    return Reply(data=BackupLines(text="".join(lines), count=len(lines)))


@route
def check_backup_size(_record: Record | None, request: BackupSize) -> Reply[None]:
    backup.check_size(request["size"])
    return Reply()


@route
def read_backup(_record: Record | None, request: BackupPath) -> Reply[BackupContents]:
    """Takes the file apart. Ask a worker that can be thrown away with its memory."""
    with open(request["path"], "rb") as file:  # noqa: PTH123  (pathlib is not shipped)
        parts, found, refusals = backup.read_file(file.read())
    matches = [FoundMatch(number=number, key=key, text=text) for number, key, text in found]
    faults = with_faults(NO_FAULTS, refusals)
    return Reply(data=BackupContents(parts=parts, matches=matches, faults=faults))


@route
def import_matches(_record: Record | None, request: MatchesToWeigh) -> Reply[WeighedMatches]:
    matches, records, summaries = request["matches"], request["records"], request["summaries"]
    if not len(matches) == len(records) == len(summaries):
        raise Refusal(BAD_REQUEST, field="matches")
    entries, refusals = [], []
    outcomes: dict[str, MatchOutcome] = {}
    for match, record, summary in zip(matches, records, summaries, strict=True):
        stored = ArchiveEntry(key=match["key"], record=record, summary=summary)
        try:
            entry = entry_to_store(match["text"], stored)
        except Refusal as refusal:
            refusals.append(Refusal(refusal.code, **refusal.details, match=match["number"]))
            continue
        if entry is None:
            outcomes[match["key"]] = "known"
        else:
            entries.append(entry)
            outcomes[entry["key"]] = "repaired" if record or summary else "added"
    faults = with_faults(request["faults"], refusals)
    return Reply(data=WeighedMatches(entries=entries, outcomes=outcomes, faults=faults))


@route
def merge_backup(_record: Record | None, request: BackupToMerge) -> Reply[MergedBackup]:
    meeting = Meeting(
        theirs=_present(request["theirs"]),
        ours=_present(request["ours"]),
        archived=request["archived"],
        added=[key for key, outcome in request["outcomes"].items() if outcome == "added"],
        default_settings=request["defaultSettings"],
    )
    by_part = changes(meeting)
    plan = ImportPlan(
        writes={name: change.text for name, change in by_part.items() if change.text is not None},
        matches=Counter(request["outcomes"].values()),
        faults=request["faults"],
        parts={name: _outcome(change) for name, change in by_part.items()},
    )
    displaced = [change.entry for change in by_part.values() if change.entry]
    return Reply(data=MergedBackup(displaced=displaced, plan=plan))


@route
def import_report(_record: Record | None, request: FinishedImport) -> Reply[ImportReport]:
    return Reply(data=report_on(request["plan"], request["unsaved"]))


def _present(texts: Mapping[str, str | None]) -> dict[str, str]:
    return {name: text for name in PARTS if (text := texts.get(name)) is not None}


def _outcome(change: Change) -> PartOutcome:
    return PartOutcome(
        isChanged=change.text is not None, note=change.note, offer=change.offer, fault=change.fault
    )
