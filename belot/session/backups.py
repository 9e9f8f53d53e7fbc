"""Requests that write and read a backup. None changes anything: the page stores what they give."""

import json

from belot.documents import Fields
from belot.errors import Refusal
from belot.history import backup
from belot.history.entry import Entry
from belot.history.parts import PARTS, Meeting, changes
from belot.history.restore import entry_to_store
from belot.record import Record
from belot.session.messages import BAD_REQUEST, Json, Reply


def export_head(_record: Record | None, request: Fields) -> Reply:
    """The text before and after the matches. Any of the "parts" that cannot be read is left out."""
    parts: dict[str, object] = dict.fromkeys(PARTS)
    left_out = 0
    for name, text in _parts(request, "parts").items():
        try:
            PARTS[name].check(text)
            parts[name] = json.loads(text)
        except Refusal:
            left_out += 1
    opening = backup.opening(request.get("now", int), parts)
    ends = {"opening": opening, "closing": backup.CLOSING}
    return Reply(data={**ends, "leftOut": left_out, "mostBytes": backup.MAX_BACKUP_BYTES})


def export_matches(_record: Record | None, request: Fields) -> Reply:
    """The "records" as text, to follow the "written" ones."""
    lines = backup.match_lines(request.list_of("records", str), request.get("written", int))
    return Reply(data={"text": "".join(lines), "count": len(lines)})


def check_backup_size(_record: Record | None, request: Fields) -> Reply:
    backup.check_size(request.get("size", int))
    return Reply()


def read_backup(_record: Record | None, request: Fields) -> Reply:
    """Takes apart the file at "path". Ask a worker that can be thrown away with its memory."""
    with open(request.get("path", str), "rb") as file:  # noqa: PTH123  (pathlib is not shipped)
        parts, matches, faults = backup.read_file(file.read())
    return Reply(
        data={
            "parts": parts,
            "matches": [match._asdict() for match in matches],
            "faults": [_fault(refusal) for refusal in faults],
        }
    )


def import_matches(_record: Record | None, request: Fields) -> Reply:
    """Weighs "matches" from `read_backup`, each with the "record" and "summary" under its key."""
    added, repaired, known, faults = [], [], [], []
    for match in request.objects("matches"):
        stored = Entry(*(match.get(name, str) for name in Entry._fields))
        try:
            entry = entry_to_store(match.get("text", str), stored)
        except Refusal as refusal:
            faults.append(_fault(refusal, match=match.get("number", int)))
            continue
        if entry is None:
            known.append(stored.key)
        elif stored.record or stored.summary:
            repaired.append(entry._asdict())
        else:
            added.append(entry._asdict())
    return Reply(data={"added": added, "repaired": repaired, "known": known, "faults": faults})


def merge_backup(_record: Record | None, request: Fields) -> Reply:
    """What to do about each part. The request's fields are those of a `Meeting`."""
    meeting = Meeting(
        theirs=_parts(request, "theirs"),
        ours=_parts(request, "ours"),
        archived=request.list_of("archived", str),
        added=request.list_of("added", str),
        default_settings=request.get("defaultSettings", dict),
    )
    return Reply(
        data={
            name: {**change._asdict(), "entry": change.entry and change.entry._asdict()}
            for name, change in changes(meeting).items()
        }
    )


def _parts(request: Fields, field: str) -> dict[str, str]:
    texts = Fields(request.get(field, dict), BAD_REQUEST)
    return {name: text for name in PARTS if (text := texts.optional(name, str)) is not None}


def _fault(refusal: Refusal, **details: object) -> Json:
    return {"code": refusal.code, "details": {**refusal.details, **details}}
