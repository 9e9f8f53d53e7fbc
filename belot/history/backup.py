"""The backup file (docs/sharing.md): writing it in parts, and reading it in two passes.

The first pass checks the file's shape and finds each match's key, so that a cut or foreign file is
refused at once. The second replays only the matches that the archive lacks.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from belot.documents import Fields, read_json, write_json
from belot.errors import Refusal
from belot.history.entry import Entry, entry_for, key_of
from belot.history.scanner import Cursor, Piece, scan
from belot.record import RECORD_VERSION, Record, record_from_text
from belot.rules import rules_named
from belot.seats import seat_after
from belot.sharing.replay import replayed_deal
from belot.standing import Standing

BACKUP_FORMAT = "belot-backup"
BACKUP_VERSION = 1
CLOSING = "\n]}\n"
MAX_MATCHES = 100_000  # more than 50 MB of the shortest real ones
MAX_MEMBERS = 32

_KEPT_MEMBERS = ("format", "version", "settings", "lessons", "live")
_DAMAGED = "record_damaged"


class Found(NamedTuple):
    number: int  # in the file, from 1
    key: str
    text: str


@dataclass
class Reading:
    """What the first pass knows so far. It travels with the page between windows."""

    cursor: Cursor = field(default_factory=Cursor)
    head: dict[str, str] = field(default_factory=dict)  # members other than the matches, as JSON
    members: int = 0
    matches: int = 0


def opening(exported: int, parts: dict[str, object]) -> str:
    """The file up to its first match. `parts` are the settings, the lessons and the live match."""
    members = {"format": BACKUP_FORMAT, "version": BACKUP_VERSION, "exported": exported, **parts}
    lines = [f"{_ascii(name)}:{_ascii(value)},\n" for name, value in members.items()]
    return "{" + "".join(lines) + '"matches":['


def match_lines(records: Iterable[str], written: int) -> list[str]:
    """A line for each readable record, to follow the `written` ones before them."""
    lines: list[str] = []
    for text in records:
        with suppress(Refusal):  # one damaged record must not spoil the whole file
            record = read_json(text, _DAMAGED)
            key_of(record)
            lines.append((",\n" if written or lines else "\n") + _ascii(record.data))
    return lines


def read_window(window: bytes, reading: Reading, size: int) -> list[Found]:
    """The first pass over one window. It moves `reading` on."""
    found = []
    for piece in scan(window, reading.cursor, size):
        if piece.is_match:
            reading.matches += 1
            found.append(_found(piece, reading.matches))
        else:
            reading.members += 1
            _note_member(piece, reading.head)
        if reading.members > MAX_MEMBERS or reading.matches > MAX_MATCHES:
            raise Refusal("not_a_backup")
    if reading.cursor.offset >= size and not {"format", "version"} <= reading.head.keys():
        raise Refusal("not_a_backup")
    return found


def checked_entry(text: str, number: int) -> Entry:
    """The second pass over one match."""
    with _in_match(number):
        return entry_for(checked_record(text))


def checked_record(text: str) -> Record:
    """Like `record_from_text`, but the refusal names a repeated card or an illegal move."""
    try:
        return record_from_text(text)
    except Refusal as refusal:
        if refusal.details.get("field") in ("deck", "actions"):
            _replay_each_deal(read_json(text, _DAMAGED))
        raise


def _ascii(value: object) -> str:
    # An editor may save the file again in any code page. They all agree on ASCII.
    return json.dumps(value, separators=(",", ":"))


def _parsed(text: str, line: int) -> Fields:
    try:
        return read_json(text, _DAMAGED)
    except Refusal as refusal:
        raise Refusal("backup_damaged", line=line) from refusal


def _note_member(piece: Piece, head: dict[str, str]) -> None:
    ((name, value),) = _parsed("{" + piece.text + "}", piece.line).data.items()
    if name == "format" and value != BACKUP_FORMAT:
        raise Refusal("not_a_backup")
    if name == "matches" or name in head:
        raise Refusal("backup_damaged", line=piece.line)
    if name in _KEPT_MEMBERS:
        head[name] = write_json(value)
    if "format" in head and "version" in head:
        version = head["version"]
        if version.isdecimal() and int(version) > BACKUP_VERSION:
            raise Refusal("backup_newer")
        if version != str(BACKUP_VERSION):
            raise Refusal("backup_damaged", line=piece.line)


def _found(piece: Piece, number: int) -> Found:
    record = _parsed(piece.text, piece.line)
    with _in_match(number):
        if record.get("version", int) > RECORD_VERSION:
            raise Refusal("backup_newer")
        return Found(number, key_of(record), write_json(record.data))


def _replay_each_deal(record: Fields) -> None:
    rules, first_dealer = rules_named(record.list_of("rules", str)), record.get("dealer", int)
    for place, deal in enumerate(record.objects("deals")):
        deck, actions = deal.get("deck", str).split(), deal.get("actions", str).split()
        dealer = seat_after(first_dealer, place)
        replayed_deal(deck, actions, dealer=dealer, rules=rules, standing=Standing())


@contextmanager
def _in_match(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.details["match"] = number
        raise
