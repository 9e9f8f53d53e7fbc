"""Requests that write and read a backup. Each takes a small part, and none changes anything."""

import json
from binascii import a2b_base64
from collections.abc import Callable
from dataclasses import asdict

from belot.documents import Fields
from belot.errors import Refusal
from belot.history import backup, merge
from belot.history.scanner import MAX_BACKUP_BYTES, WINDOW_BYTES, Cursor, Stage, check_size
from belot.record import Record, record_from_text
from belot.session.messages import BAD_REQUEST, Reply

# What is stored beside the archive, each with the reader that an import will put it through.
_PARTS: dict[str, Callable[[str], object]] = {
    "settings": merge.read_settings,
    "lessons": merge.lessons_done,
    "live": record_from_text,
}


def export_head(_record: Record | None, request: Fields) -> Reply:
    """The text before and after the matches. A part that an import would refuse is left out."""
    parts: dict[str, object] = dict.fromkeys(_PARTS)
    left_out = 0
    for name, read in _PARTS.items():
        if (text := request.optional(name, str)) is not None:
            try:
                read(text)
                parts[name] = json.loads(text)
            except Refusal:
                left_out += 1
    opening = backup.opening(request.get("now", int), parts)
    ends = {"opening": opening, "closing": backup.CLOSING}
    return Reply(data={**ends, "leftOut": left_out, "mostBytes": MAX_BACKUP_BYTES})


def export_matches(_record: Record | None, request: Fields) -> Reply:
    """The "records" as text, to follow the "written" ones."""
    lines = backup.match_lines(request.list_of("records", str), request.get("written", int))
    return Reply(data={"text": "".join(lines), "count": len(lines)})


def scan_backup(_record: Record | None, request: Fields) -> Reply:
    """Asked with only the file's "size", and then with the "bytes" of each "window" it names."""
    size = request.get("size", int)
    check_size(size)
    reading, found = backup.Reading(), []
    has_begun = request.optional("reading", dict) is not None
    if has_begun:
        reading = _reading(request)
        found = backup.read_window(a2b_base64(request.get("bytes", str)), reading, size)
    offset = reading.cursor.offset
    return Reply(
        data={
            "reading": asdict(reading),
            "window": None if has_begun and offset >= size else [offset, offset + WINDOW_BYTES],
            "matches": [match._asdict() for match in found],
        }
    )


def merge_backup(_record: Record | None, request: Fields) -> Reply:
    """What to take from a scanned backup, given the keys "found" in it and what the phone has."""
    head = {name: text for name, text in _reading(request).head.items() if text != "null"}
    found, archived = request.list_of("found", str), set(request.list_of("archived", str))
    settings, lessons, live = {}, None, merge.LiveMatch()
    if "settings" in head:
        ours, defaults = request.get("settings", dict), request.get("defaults", dict)
        settings = merge.merged_settings(head["settings"], ours, defaults)
    if "lessons" in head:
        lessons = merge.merged_lessons(head["lessons"], request.optional("lessons", str))
    if "live" in head:
        live = merge.merged_live(head["live"], request.optional("live", str), {*found, *archived})
    return Reply(
        data={
            "wanted": merge.new_matches(found, archived),
            "settings": settings,
            "lessons": lessons,
            "live": live.record,
            "isLiveBlocked": live.is_blocked,
        }
    )


def import_matches(_record: Record | None, request: Fields) -> Reply:
    """Replays the "matches" that `scan_backup` found, and gives their archive entries."""
    entries = [
        backup.checked_entry(match.get("text", str), match.get("number", int))
        for match in request.objects("matches")
    ]
    return Reply(data=[entry._asdict() for entry in entries])


def _reading(request: Fields) -> backup.Reading:
    reading = Fields(request.get("reading", dict), BAD_REQUEST)
    cursor = Fields(reading.get("cursor", dict), BAD_REQUEST)
    return backup.Reading(
        cursor=Cursor(
            offset=cursor.get("offset", int),
            encoding=cursor.get("encoding", str),
            stage=Stage(cursor.get("stage", str)),
            line=cursor.get("line", int),
        ),
        head=reading.get("head", dict),
        members=reading.get("members", int),
        matches=reading.get("matches", int),
    )
