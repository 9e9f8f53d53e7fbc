"""The backup file (docs/formats.md): writing it a few matches at a time, and reading it whole."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypedDict

from belot.errors import DAMAGED, Refusal
from belot.history.entry import key_of
from belot.json_text import MAX_DEPTH, TooDeep, parsed, read_json, write_json
from belot.pad.pad import pad_from_text, pad_to_data
from belot.record import (
    MAX_RECORD_CHARACTERS,
    RECORD_VERSION,
    Versioned,
    record_from_text,
    record_to_data,
)
from belot.shapes import checked
from belot.table.ending import is_finished_match, played_out

BACKUP_FORMAT = "belot-backup"
BACKUP_VERSION = 1
CLOSING = "\n]}\n"
MAX_BACKUP_BYTES = 50 * 1024 * 1024
# Each is more than 50 MB of the shortest real matches hold. Tiny values cost the most memory.
MAX_MATCHES = 100_000
MAX_VALUES = 5_000_000

_PADDING = " \t\r\n\ufeff\0\x1a"  # old editors end a file with Ctrl-Z, and some copies with zeros


class _Listing(TypedDict):
    matches: list[object]


class Found(NamedTuple):
    number: int  # in the file's list, from 1; 0 for a match in play that turns out to be over
    key: str
    text: str


class Contents(NamedTuple):
    """Nothing in the list of matches has been replayed yet."""

    parts: dict[str, str]  # as JSON, by their name in the file
    matches: list[Found]
    faults: list[Refusal]  # why each of the others was left out


def opening(exported: int, parts: Mapping[str, object]) -> str:
    """The file up to its first match."""
    members = {"format": BACKUP_FORMAT, "version": BACKUP_VERSION, "exported": exported, **parts}
    lines = [f"{_ascii(name)}:{_ascii(value)},\n" for name, value in members.items()]
    return "{" + "".join(lines) + '"matches":['


def match_lines(records: Iterable[str], written: int) -> list[str]:
    """A line for each readable record, to follow the `written` ones before them."""
    lines: list[str] = []
    for text in records:
        with suppress(Refusal):  # one damaged record must not spoil the whole file
            record = read_json(text, DAMAGED)
            key_of(record)
            lines.append((",\n" if written or lines else "\n") + _ascii(record))
    return lines


def check_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise Refusal("backup_too_large", megabytes=MAX_BACKUP_BYTES // 1024**2)


def read_file(file: bytes, most_characters: Mapping[str, int]) -> Contents:
    """Refuses a file that is no backup. A bad match or part spoils only itself.

    `most_characters` names the parts, each with its limit.
    """
    data = _parsed(file)
    if not isinstance(data, dict) or data.get("format") != BACKUP_FORMAT:
        raise Refusal("not_a_backup")
    if checked(data, Versioned, "backup_incomplete")["version"] > BACKUP_VERSION:
        raise Refusal("backup_newer")
    matches = checked(data, _Listing, "backup_incomplete")["matches"]
    if len(matches) > MAX_MATCHES:
        raise Refusal("not_a_backup")
    contents = Contents({}, [], [])
    for name, most in most_characters.items():
        if data.get(name) is not None:
            # Cut just past the most that it may be, so that it is refused and not carried.
            contents.parts[name] = write_json(data[name])[: most + 1]
    for number, match in enumerate(matches, 1):
        try:
            contents.matches.append(_found(match, number))
        except Refusal as refusal:
            contents.faults.append(Refusal(refusal.code, **refusal.details, match=number))
    with suppress(Refusal):
        live = record_from_text(contents.parts.get("live", ""))
        if is_finished_match(live):
            contents.matches.append(_found(record_to_data(played_out(live)), 0))
            del contents.parts["live"]
    with suppress(Refusal):
        pad = pad_from_text(contents.parts.get("pad", ""))
        if pad.is_over:
            contents.matches.append(_found(pad_to_data(pad), 0))
            del contents.parts["pad"]
    return contents


def _parsed(file: bytes) -> object:
    check_size(len(file))
    if sum(map(file.count, b",[{")) > MAX_VALUES:
        raise Refusal("not_a_backup")
    try:
        text = file.decode(json.detect_encoding(file), "surrogatepass")
        return parsed(_unfenced(text.rstrip(_PADDING).lstrip("\ufeff")))
    except TooDeep as error:
        raise Refusal("backup_too_deep", levels=MAX_DEPTH) from error
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from error
    except ValueError as error:
        if isinstance(error, UnicodeDecodeError) and error.end == len(error.object):
            raise Refusal("backup_cut") from error
        if isinstance(error, UnicodeDecodeError) and BACKUP_FORMAT.encode() in file:
            raise Refusal("backup_encoding") from error
        raise Refusal("not_a_backup") from error


def _unfenced(text: str) -> str:
    """What a chat's code fence holds, on the same lines. The fence may never close."""
    fence = re.match(r"[^{]*`\w*\s*(?=\{)", text)
    if fence is None:
        return text
    code = "\n" * fence[0].count("\n") + text[fence.end() :]
    inside, closing, after = code.rpartition("`")
    return inside.rstrip("`" + _PADDING) if closing and "}" not in after else code


def _syntax_fault(error: json.JSONDecodeError) -> Refusal:
    if BACKUP_FORMAT not in error.doc and not error.doc.lstrip().startswith("{"):
        return Refusal("not_a_backup")
    never_closes = error.msg.startswith("Unterminated") or error.doc.find("}", error.pos) < 0
    if never_closes and error.msg != "Extra data":
        return Refusal("backup_cut")
    return Refusal("backup_damaged", line=error.lineno)


def _found(match: object, number: int) -> Found:
    text = _ascii(match)
    if len(text) > MAX_RECORD_CHARACTERS:
        raise Refusal(DAMAGED, field="size")
    record = checked(match, Versioned, DAMAGED)
    if record["version"] > RECORD_VERSION:
        raise Refusal("record_newer")
    return Found(number, key_of(record), text)


def _ascii(value: object) -> str:
    # An editor may save the file again in any code page. They all agree on ASCII.
    return json.dumps(value, separators=(",", ":"))
