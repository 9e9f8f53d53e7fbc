"""Requests that write and read a backup. Each step of an import is stored whole or not at all."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from belot.backups import file as backup
from belot.backups.protocol import (
    BackupContents,
    BackupEnds,
    BackupLines,
    BackupPath,
    BackupSize,
    CheckedMatches,
    Export,
    FinishedImport,
    FoundMatch,
    ImportReport,
    ImportStep,
    MatchesStep,
    MatchesToCheck,
    PartStep,
    RecordsToExport,
    StepOutcome,
)
from belot.backups.report import NO_FAULTS, failed, report_on, with_faults
from belot.backups.restore import entry_to_store
from belot.errors import Refusal
from belot.history.archive import RECORD, archived_keys, entries_under, texts_under
from belot.history.archiving import add_imported, is_archived
from belot.history.entry import PAD, ArchiveEntry
from belot.pad.keeping import fetch_copies, receive_pad
from belot.pad.pad import pad_from_text
from belot.record import record_to_text
from belot.routing import BAD_REQUEST, Reply, route
from belot.settings import SETTINGS
from belot.shapes import checked, has_shape
from belot.store.document import FROM_A_NEWER_RELEASE
from belot.store.documents import KEYS, parts_by_name
from belot.store.parts import Arrival
from belot.store.store import Store
from belot.table.ending import played_out
from belot.table.saved_match import finished_matches

_FAULTS = {
    **dict.fromkeys(FROM_A_NEWER_RELEASE, "partNewer"),
    **dict.fromkeys(("too_many_pads", "too_much_kept"), "partFull"),
    "archive_failed": "partUnsaved",
}


@route
def export_head(store: Store, request: Export) -> Reply[BackupEnds]:
    store.fetch(KEYS)
    parts: dict[str, object] = {}
    left_out = 0
    for name, part in parts_by_name().items():
        try:
            parts[name] = json.loads(part.exported(store) or "null")
        except Refusal:
            left_out += 1
    lines = backup.match_lines(_unarchived(store), 0)
    ends = BackupEnds(
        opening=backup.opening(request["now"], parts) + "".join(lines),
        closing=backup.CLOSING,
        written=len(lines),
        leftOut=left_out,
        mostBytes=backup.MAX_BACKUP_BYTES,
    )
    return Reply(data=ends)


@route
def export_matches(store: Store, request: RecordsToExport) -> Reply[BackupLines]:
    lines = backup.match_lines(texts_under(store, RECORD, request["keys"]), request["written"])
    return Reply(data=BackupLines(text="".join(lines), count=len(lines)))


@route
def begin_import(store: Store, request: BackupSize) -> Reply[bool]:
    """Refuses a file that is too large. Gives whether the phone has any play yet."""
    backup.check_size(request["size"])
    return Reply(data=_has_play(store))


@route
def read_backup(request: BackupPath) -> Reply[BackupContents]:
    """Takes the file apart. Ask a worker that can be thrown away with its memory."""
    limits = {name: part.document.most_characters for name, part in parts_by_name().items()}
    parts, found, refusals = backup.read_file(Path(request["path"]).read_bytes(), limits)
    once_each = {match.text: match for match in found}
    contents = BackupContents(
        parts=[PartStep(part=name, text=text) for name, text in parts.items()],
        matches=[FoundMatch(number=n, key=key, text=text) for n, key, text in once_each.values()],
        faults=with_faults(NO_FAULTS, refusals),
    )
    return Reply(data=contents)


@route
def check_matches(store: Store, request: MatchesToCheck) -> Reply[CheckedMatches]:
    """Replays those that the archive lacks, and stores nothing."""
    matches, entries, pads, refusals = request["matches"], [], [], []
    keys = [match["key"] for match in matches]
    # With the archive out of reach, its step fails alone and the other parts are still taken.
    unknown = [ArchiveEntry(key=key, record="", summary="") for key in keys]
    stored = entries_under(store, keys) if store.has_archive else unknown
    for match, archived in zip(matches, stored, strict=True):
        try:
            if match["key"].endswith(PAD):
                pads.append(_won_pad(match["text"]))
            elif entry := entry_to_store(match["text"], archived):
                entries.append(entry)
        except Refusal as refusal:
            refusals.append(Refusal(refusal.code, **refusal.details, match=match["number"]))
    checked_matches = CheckedMatches(
        step=MatchesStep(part="matches", entries=entries, pads=pads),
        known=len(matches) - len(entries) - len(pads) - len(refusals),
        faults=with_faults(request["faults"], refusals),
    )
    return Reply(data=checked_matches)


@route
def import_step(store: Store, request: ImportStep) -> Reply[StepOutcome]:
    """What the report says of a step must be true after a reload, so none is held in memory."""
    step, store.must_last = request["step"], True
    try:
        if has_shape(step, MatchesStep):
            return Reply(data=_add_matches(store, step))
        return Reply(data=_add_part(store, checked(step, PartStep, BAD_REQUEST), request))
    except Refusal as refusal:
        store.discard_writes()
        return Reply(data=failed(step["part"], _FAULTS.get(refusal.code, "partDamaged")))


@route
def import_report(request: FinishedImport) -> Reply[ImportReport]:
    return Reply(data=report_on(request))


def _unarchived(store: Store) -> list[str]:
    records = []
    for _, record in finished_matches(store):
        with suppress(Refusal):  # If the archive is out of reach, nothing of it is in the file.
            if is_archived(store, played_out(record)):
                continue
        records.append(record_to_text(played_out(record)))
    return list(dict.fromkeys(records))


def _has_play(store: Store) -> bool:
    keys = [key for key in KEYS if key != SETTINGS.key]
    store.fetch(keys)
    try:
        return any(map(store.text, keys)) or any(archived_keys(store))
    except Refusal:
        return False


def _won_pad(text: str) -> str:
    if not pad_from_text(text).is_over:
        raise Refusal("match_unfinished")
    return text


def _add_matches(store: Store, step: MatchesStep) -> StepOutcome:
    entries = {entry["key"]: entry for entry in step["entries"]}
    before = entries_under(store, list(entries))
    outcomes = Counter(_outcome(old, entries[old["key"]]) for old in before)
    has_ended = add_imported(store, list(entries.values()))
    pads = [pad_from_text(text) for text in step["pads"]]
    fetch_copies(store, pads)
    outcomes.update(receive_pad(store, pad) for pad in pads)
    return StepOutcome(
        part="matches",
        isChanged=has_ended or outcomes.total() > outcomes["known"],
        matches=outcomes,
        notes=["liveFinished"] * has_ended,
        fault=None,
        isOffered=False,
    )


def _outcome(old: ArchiveEntry, new: ArchiveEntry) -> str:
    """A file may hold one match twice, and so an earlier step may have stored it."""
    return "known" if old == new else "repaired" if old["record"] or old["summary"] else "added"


def _add_part(store: Store, step: PartStep, request: ImportStep) -> StepOutcome:
    part = parts_by_name()[step["part"]]
    if len(step["text"]) > part.document.most_characters:
        return failed(part.name, "partTooLarge")
    is_first_play = not request["hadPlay"] and _has_play(store)
    is_accepted = request.get("isAccepted", False)
    outcome = part.restore(
        store, Arrival(step["text"], is_accepted, is_first_play, request["display"])
    )
    return StepOutcome(
        part=part.name,
        isChanged=outcome.note is not None and store.has_writes,
        matches={},
        notes=[outcome.note] if outcome.note else [],
        fault=outcome.fault,
        isOffered=outcome.is_offered,
    )
