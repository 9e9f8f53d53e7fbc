"""What a backup holds beside its matches, and how each part joins what the phone has.

A new part is one entry in PARTS, one in web/history/backup-parts.js, and its strings.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from belot.daily import progress as daily
from belot.documents import Fields, read_json, write_json
from belot.errors import Refusal
from belot.history.ending import is_finished_match, played_out
from belot.history.entry import ArchiveEntry, entry_for, key_prefix, pad_entry, pad_key
from belot.ladder.progress import own_progress, progress_from_text, progress_to_text
from belot.match_setup import DEFAULT_SETUP, Setup, checked_setup, mended_group, mended_setup
from belot.pad.pad import pad_from_text, pad_to_text
from belot.progress.ledger import MOST_LEDGER_CHARACTERS, ledger_from_text, with_backup
from belot.record import MATCH, MAX_RECORD_CHARACTERS, Record, record_from_text, record_to_text
from belot.shapes import has_shape
from belot.sharing.memory import MAX_MEMORY_CHARACTERS, entries_in, merged_memory

LESSONS_VERSION = 1
MAX_PART_CHARACTERS = 10_000

_DAMAGED = "backup_incomplete"
_NEWER = ("backup_newer", "record_newer", "unknown_rule")


class Meeting(NamedTuple):
    """A backup and the phone that imports it. Parts are JSON, by name; an absent one has no key."""

    theirs: Mapping[str, str]
    ours: Mapping[str, str]
    archived: Collection[str]  # the keys that the phone had
    added: Collection[str]  # those that this import stores
    default_settings: Mapping[str, object]  # the page's, for display


class Change(NamedTuple):
    text: str | None = None  # to be stored; empty to remove what is there
    note: str | None = None  # what to tell the player
    offer: str | None = None  # to be stored only if the player asks
    fault: str | None = None  # why some or all of the part was left out
    entry: ArchiveEntry | None = None  # to be archived first


class Part(NamedTuple):
    check: Callable[[str], object]  # raises Refusal for a text that is not worth exporting
    merge: Callable[[Meeting], Change]
    most_characters: int = MAX_RECORD_CHARACTERS


def changes(meeting: Meeting) -> dict[str, Change]:
    """By part, for those where there is something to store or to say."""
    found = {name: _merged(part, meeting) for name, part in PARTS.items()}
    return {name: change for name, change in found.items() if change != Change()}


def saved_match(text: str) -> Record:
    """One that was left in its last trick is over, as it is for Home and the archive."""
    record = record_from_text(text)
    return played_out(record) if is_finished_match(record) else record


def _merged(part: Part, meeting: Meeting) -> Change:
    try:
        return part.merge(meeting)
    except Refusal as refusal:
        return Change(fault="partNewer" if refusal.code in _NEWER else "partDamaged")


def _fields(text: str) -> Fields:
    if len(text) > MAX_PART_CHARACTERS:
        raise Refusal(_DAMAGED, field="size")
    return read_json(text, _DAMAGED)


def _merge_settings(meeting: Meeting) -> Change:
    """A default may have been chosen, so only a new phone takes any setting without being asked."""
    if "settings" not in meeting.theirs:
        return Change()
    defaults = {**meeting.default_settings, "setup": DEFAULT_SETUP, "group": mended_group(None)}
    theirs, is_whole = _valid_settings(meeting.theirs["settings"], defaults)
    try:
        ours = {**defaults, **_fields(meeting.ours.get("settings", "{}")).data}
    except Refusal:
        ours = dict(defaults)
    ours["setup"] = mended_setup(ours["setup"])
    ours["group"] = mended_group(ours["group"])
    different = {name: value for name, value in theirs.items() if value != ours[name]}
    taken = {}
    if "settings" not in meeting.ours:
        taken = different
    elif _is_first_play(meeting):
        unset = {name for name in different if ours[name] == defaults[name]} - {"language"}
        taken = {name: different[name] for name in unset}
    offered = {name: value for name, value in different.items() if name not in taken}
    return Change(
        text=write_json(taken) if taken else None,
        note="settings" if taken else None,
        offer=write_json(offered) if offered else None,
        fault=None if is_whole else "settingsDamaged",
    )


def _is_first_play(meeting: Meeting) -> bool:
    """Whether this import brings play to a phone that has none. That can happen only once."""
    if meeting.archived or meeting.ours.keys() - {"settings"}:
        return False
    others = (_merged(part, meeting) for name, part in PARTS.items() if name != "settings")
    return bool(meeting.added) or any(change.text for change in others)


def _valid_settings(text: str, defaults: Mapping[str, object]) -> tuple[dict[str, object], bool]:
    """Those that can be used, and whether that is all of them.

    The page has checked the display settings, and put null for each bad one.
    """
    given = _fields(text).data
    names = [name for name in defaults if name in given and name != "version"]
    valid = {name: given[name] for name in names if given[name] is not None}
    if "setup" in valid:
        try:
            valid["setup"] = checked_setup(valid["setup"], _DAMAGED)
        except Refusal:
            del valid["setup"]
    if has_shape(group := valid.pop("group", None), Setup):
        valid["group"] = mended_group(group)
    return valid, len(valid) == len(names)


def _merge_lessons(meeting: Meeting) -> Change:
    """A lesson is done if it was done on either phone."""
    if "lessons" not in meeting.theirs:
        return Change()
    offered = _lessons_done(meeting.theirs["lessons"])
    try:
        done = _lessons_done(meeting.ours.get("lessons", ""))
    except Refusal as refusal:
        if refusal.code in _NEWER:
            raise
        done = []
    if set(offered) <= set(done):
        return Change()
    both = list(dict.fromkeys(done + offered))
    return Change(write_json({"version": LESSONS_VERSION, "done": both}), "lessons")


def _lessons_done(text: str) -> list[str]:
    lessons = _fields(text)
    if lessons.get("version", int) > LESSONS_VERSION:
        raise Refusal("backup_newer")
    return lessons.list_of("done", str)


def _merge_ladder(meeting: Meeting) -> Change:
    """A stage is won, or won unaided, if it was on either phone."""
    if "ladder" not in meeting.theirs:
        return Change()
    ours = own_progress(meeting.ours.get("ladder"))
    both = ours.joined(progress_from_text(meeting.theirs["ladder"]))
    return Change() if both == ours else Change(progress_to_text(both), "ladder")


def _merge_live(meeting: Meeting) -> Change:
    """Of two copies of one match, the one that is further on wins. Another match is never lost."""
    try:
        ours = saved_match(meeting.ours["live"]) if "live" in meeting.ours else None
    except Refusal:
        return Change(fault="partUnsaved") if "live" in meeting.theirs else Change()
    has_ended = ours is not None and not ours.is_over and _ends_among(ours, meeting.added)
    without_theirs = Change("", "liveFinished") if has_ended else Change()
    if "live" not in meeting.theirs:
        return without_theirs
    theirs = record_from_text(meeting.theirs["live"])
    if theirs.kind != MATCH:
        raise Refusal(_DAMAGED, field="kind")
    if _ends_among(theirs, [*meeting.archived, *meeting.added]):
        return without_theirs
    if ours is None or has_ended:
        return Change(record_to_text(theirs), "live")
    if (ours.id, ours.started) == (theirs.id, theirs.started):
        return _further_on(ours, theirs)
    if ours.is_over:
        return Change(record_to_text(theirs), "live", entry=entry_for(ours))
    return Change(note="liveBlocked")


def _further_on(ours: Record, theirs: Record) -> Change:
    def progress(record: Record) -> tuple[bool, int, int]:
        return record.is_over, len(record.match.deals), len(record.deal.actions)

    if progress(theirs) > progress(ours):
        assisted = ours.assisted or theirs.assisted
        return Change(record_to_text(replace(theirs, assisted=assisted)), "liveAdvanced")
    is_news = not ours.is_over and record_to_text(ours) != record_to_text(theirs)
    return Change(note="liveKept" if is_news else None)


def _ends_among(record: Record, keys: Collection[str]) -> bool:
    prefix = key_prefix(record.started, record.id)
    return any(key.startswith(prefix) for key in keys)


def _merge_pad(meeting: Meeting) -> Change:
    """Of two copies of one score pad, the later wins. Another pad is never lost."""
    if "pad" not in meeting.theirs:
        return Change()
    theirs = pad_from_text(meeting.theirs["pad"])
    taken = Change(pad_to_text(theirs), "pad")
    try:
        ours = pad_from_text(meeting.ours["pad"]) if "pad" in meeting.ours else None
    except Refusal:
        return Change(fault="partUnsaved")
    if ours and (ours.id, ours.started) == (theirs.id, theirs.started):
        return taken if theirs.revision > ours.revision else Change()
    if pad_key(theirs.started, theirs.id) in meeting.archived:
        return Change()
    if ours is None or not ours.deals:
        return taken
    return taken._replace(entry=pad_entry(ours)) if ours.is_over else Change(note="padBlocked")


def _merge_daily(meeting: Meeting) -> Change:
    if "daily" not in meeting.theirs:
        return Change()
    ours = daily.own_progress(meeting.ours.get("daily"))
    both = daily.merged(ours, daily.progress_from_text(meeting.theirs["daily"]))
    return Change() if both == ours else Change(daily.progress_to_text(both), "daily")


def _merge_challenges(meeting: Meeting) -> Change:
    if "challenges" not in meeting.theirs:
        return Change()
    both = merged_memory(meeting.ours.get("challenges", ""), meeting.theirs["challenges"])
    return Change(both, "challenges") if both else Change()


def _merge_ledger(meeting: Meeting) -> Change:
    if "ledger" not in meeting.theirs:
        return Change()
    both = with_backup(meeting.ours.get("ledger"), meeting.theirs["ledger"])
    return Change(both, "ledger") if both else Change()


PARTS: dict[str, Part] = {
    "settings": Part(_fields, _merge_settings),
    "lessons": Part(_lessons_done, _merge_lessons),
    "ladder": Part(progress_from_text, _merge_ladder),
    "live": Part(record_from_text, _merge_live),
    "pad": Part(pad_from_text, _merge_pad),
    "daily": Part(daily.progress_from_text, _merge_daily, daily.MAX_PROGRESS_CHARACTERS),
    "challenges": Part(entries_in, _merge_challenges, MAX_MEMORY_CHARACTERS),
    "ledger": Part(ledger_from_text, _merge_ledger, MOST_LEDGER_CHARACTERS),
}
