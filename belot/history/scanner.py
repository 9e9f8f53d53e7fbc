"""Takes a backup file apart, one window of bytes at a time.

WebAssembly memory never shrinks, so the engine never holds the file. It reads the whole pieces
that one window holds, and says in a Cursor where the next window starts.
"""

import codecs
import re
from dataclasses import dataclass
from enum import StrEnum

from belot.documents import MAX_DEPTH
from belot.errors import Refusal

MAX_BACKUP_BYTES = 50 * 1024 * 1024
WINDOW_BYTES = 512 * 1024  # also the most that one match, or any other piece, may take

_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_FIRST_CHARACTERS = "\ufeff{ \t\r\n"
_GAP = re.compile(r"[\s,\ufeff\0\x1a]*")
_MATCHES_BEGIN = re.compile(r'"matches"\s*:\s*\[')
_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_TO_NEXT_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+', re.DOTALL)
_TO_NEXT_BRACKET_OR_COMMA = re.compile(rf'(?:[^"\[\]{{}},]++|{_STRING})*+', re.DOTALL)


class Stage(StrEnum):
    OPENING = "opening"
    MEMBERS = "members"  # inside the file's one object
    MATCHES = "matches"  # inside its list of matches
    CLOSED = "closed"


@dataclass
class Cursor:
    offset: int = 0
    encoding: str = "utf-8"
    stage: Stage = Stage.OPENING
    line: int = 1


@dataclass
class Piece:
    """One match as JSON, or one other member of the file as `"name": value`."""

    is_match: bool
    text: str
    line: int


def check_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise Refusal("backup_too_large", megabytes=MAX_BACKUP_BYTES // 1024**2)


def scan(window: bytes, cursor: Cursor, size: int) -> list[Piece]:
    """The whole pieces in the window that starts at the cursor, which moves past them."""
    if cursor.offset == 0:
        cursor.encoding = _encoding_of(window)
    is_last = cursor.offset + len(window) >= size
    text = _decoded(window, cursor)
    pieces: list[Piece] = []
    place = 0
    while (end := _step(text, place, cursor, pieces)) > place:
        cursor.line += text.count("\n", place, end)
        place = end
    if is_last and cursor.stage is Stage.OPENING:
        raise Refusal("not_a_backup")
    if is_last and cursor.stage is not Stage.CLOSED:
        raise Refusal("backup_cut")
    if place == 0:
        raise Refusal("backup_damaged", line=cursor.line)
    cursor.offset = size if is_last else cursor.offset + len(text[:place].encode(cursor.encoding))
    return pieces


def _encoding_of(window: bytes) -> str:
    for encoding in _WIDE_ENCODINGS:
        if window.startswith(tuple(first.encode(encoding) for first in _FIRST_CHARACTERS)):
            return encoding
    return "utf-8"


def _decoded(window: bytes, cursor: Cursor) -> str:
    try:
        # An incremental decoder leaves out a character that the window's edge has split.
        return codecs.getincrementaldecoder(cursor.encoding)().decode(window)
    except UnicodeDecodeError as error:
        if cursor.offset == 0 and b'"' not in window[: error.start]:
            raise Refusal("not_a_backup") from error
        raise Refusal("backup_encoding") from error


def _step(text: str, place: int, cursor: Cursor, pieces: list[Piece]) -> int:
    """Takes one gap, bracket or piece. It stays at `place` if the text ends before that does."""
    if (end := _end_of(_GAP, text, place)) > place or place == len(text):
        return end
    match cursor.stage, text[place]:
        case (Stage.OPENING, "{") | (Stage.MATCHES, "]"):
            cursor.stage = Stage.MEMBERS
        case Stage.MEMBERS, "}":
            cursor.stage = Stage.CLOSED
        case Stage.OPENING, _:
            raise Refusal("not_a_backup")
        case Stage.MEMBERS, '"' if begin := _MATCHES_BEGIN.match(text, place):
            cursor.stage = Stage.MATCHES
            return begin.end()
        case (Stage.MEMBERS, '"') | (Stage.MATCHES, "{"):
            is_match = cursor.stage is Stage.MATCHES
            end = _end_of_piece(text, place, outer_depth=2 if is_match else 1)
            if end > place:
                pieces.append(Piece(is_match, text[place:end], cursor.line))
            return end
        case _:
            _end_of_piece(text, place, outer_depth=1)  # too much nesting is the likelier cause
            raise Refusal("backup_damaged", line=cursor.line)
    return place + 1


def _end_of_piece(text: str, start: int, outer_depth: int) -> int:
    """The place of the comma or bracket that follows the piece, or `start` if there is none."""
    place, depth = start, 0
    while True:
        place = _end_of(_TO_NEXT_BRACKET if depth else _TO_NEXT_BRACKET_OR_COMMA, text, place)
        sign = text[place : place + 1]
        if sign in ("", '"'):
            return start
        if depth == 0 and sign in ",]}":
            return place
        depth += 1 if sign in "[{" else -1
        if outer_depth + depth > MAX_DEPTH:
            raise Refusal("backup_too_deep", levels=MAX_DEPTH)
        place += 1


def _end_of(pattern: re.Pattern[str], text: str, place: int) -> int:
    found = pattern.match(text, place)
    return found.end() if found else place
