"""What an import adds to what the phone has. Nothing that the player did here is overwritten."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from belot.documents import Fields, read_json, write_json
from belot.errors import Refusal
from belot.history.backup import checked_record
from belot.history.entry import key_prefix
from belot.record import MATCH, read_players, record_to_text
from belot.rules import rules_named
from belot.standing import TARGETS

LESSONS_VERSION = 1
MAX_PART_CHARACTERS = 10_000

_DAMAGED = "backup_part_damaged"


class LiveMatch(NamedTuple):
    record: str | None = None  # to be saved as the match in play
    is_blocked: bool = False  # by another match in play on this phone


def new_matches(found: Sequence[str], archived: Collection[str]) -> list[int]:
    """The places of the found keys that the archive lacks, each key once."""
    first_places = {key: place for place, key in reversed(list(enumerate(found)))}
    return sorted(place for key, place in first_places.items() if key not in archived)


def merged_settings(
    theirs: str, ours: Mapping[str, object], defaults: Mapping[str, object]
) -> dict[str, object]:
    """The backup's settings, for those that are still at their default on this phone."""
    offered = read_settings(theirs)
    return {
        name: offered[name]
        for name, default in defaults.items()
        if name != "version" and ours.get(name) == default
        if type(offered.get(name)) is type(default) and offered[name] != default
    }


def read_settings(text: str) -> dict[str, object]:
    settings = _part(text)
    setup = settings.optional("setup", dict)
    return {**settings.data, **({} if setup is None else {"setup": _setup(setup)})}


def merged_lessons(theirs: str, ours: str | None) -> str | None:
    """The lessons done on either phone, or None if that is nothing new."""
    offered = lessons_done(theirs)
    try:
        done = [] if ours is None else lessons_done(ours)
    except Refusal as refusal:
        if refusal.code != _DAMAGED:
            return None  # a newer release wrote them
        done = []
    if set(offered) <= set(done):
        return None
    return write_json({"version": LESSONS_VERSION, "done": list(dict.fromkeys(done + offered))})


def lessons_done(text: str) -> list[str]:
    lessons = _part(text)
    if lessons.get("version", int) > LESSONS_VERSION:
        raise Refusal("backup_newer")
    return lessons.list_of("done", str)


def merged_live(theirs: str, ours: str | None, keys: Collection[str]) -> LiveMatch:
    """The backup's match in play, unless it has since been finished or this phone has its own."""
    record = checked_record(theirs)
    if record.kind != MATCH:
        raise Refusal(_DAMAGED, field="live")
    prefix, text = key_prefix(record.started, record.id), record_to_text(record)
    if ours == text or any(key.startswith(prefix) for key in keys):
        return LiveMatch()
    return LiveMatch(text) if ours is None else LiveMatch(is_blocked=True)


def _part(text: str) -> Fields:
    if len(text) > MAX_PART_CHARACTERS:
        raise Refusal(_DAMAGED, field="size")
    return read_json(text, _DAMAGED)


def _setup(data: object) -> dict[str, object]:
    """Quick play starts from this without asking, so it must be a match that can be played."""
    setup = Fields(data, _DAMAGED)
    target, rules = setup.get("target", int), setup.list_of("rules", str)
    if target not in TARGETS:
        raise setup.refusal("target")
    rules_named(rules)
    seats = [player._asdict() for player in read_players(setup)]
    return {"seats": seats, "target": target, "rules": rules}
