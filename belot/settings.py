"""The settings. The page reads and writes them itself, since they are needed before Python."""

from collections.abc import Mapping
from contextlib import suppress

from belot.errors import DAMAGED, Refusal
from belot.json_text import read_json, write_json
from belot.match_setup import DEFAULT_SETUP, Setup, checked_setup, mended_group, mended_setup
from belot.shapes import has_shape
from belot.store.document import Document
from belot.store.parts import Arrival, DisplaySettings, Part, PartOutcome
from belot.store.store import Store

SETTINGS: Document[Mapping[str, object] | None] = Document(
    key="settings",
    version=1,
    most_characters=10_000,
    empty=None,
    read=lambda text, _: read_json(text, DAMAGED),  # Any release takes the keys that it knows.
    write=write_json,
)


def is_coach_on(store: Store) -> bool:
    return (store[SETTINGS] or {}).get("coach") is not False


def plays_forced_cards(store: Store) -> bool:
    return (store[SETTINGS] or {}).get("playForced") is True


def _restore(store: Store, arrival: Arrival) -> PartOutcome:
    """A default may have been chosen, so only a new phone takes any setting without being asked."""
    defaults = {**arrival.display["defaults"], "setup": DEFAULT_SETUP, "group": mended_group(None)}
    given, stored = read_json(arrival.text, DAMAGED), store[SETTINGS]
    theirs = _usable(given, arrival.display)
    ours = {**defaults, **_usable(stored or {}, arrival.display)}
    ours["setup"] = mended_setup((stored or {}).get("setup"))
    different = {name: value for name, value in theirs.items() if value != ours[name]}
    taken = {}
    if stored is None or arrival.is_accepted:
        taken = different
    elif arrival.is_first_play:
        unset = {name for name in different if ours[name] == defaults[name]} - {"language"}
        taken = {name: different[name] for name in unset}
    if taken:
        store[SETTINGS] = {**arrival.display["defaults"], **(stored or {}), **taken}
    is_whole = all(name in theirs for name in defaults.keys() & given.keys() - {"version"})
    return PartOutcome(
        note="settings" if taken else None,
        fault=None if is_whole else "settingsDamaged",
        is_offered=taken != different,
    )


def _usable(given: Mapping[str, object], display: DisplaySettings) -> dict[str, object]:
    usable = {
        name: given[name]
        for name, default in display["defaults"].items()
        if name != "version"
        and type(given.get(name)) is type(default)
        and given[name] in display["choices"].get(name, [given[name]])
    }
    with suppress(Refusal):
        usable["setup"] = checked_setup(given.get("setup"), DAMAGED)
    if has_shape(given.get("group"), Setup):
        usable["group"] = mended_group(given["group"])
    return usable


SETTINGS_PART = Part("settings", SETTINGS, _restore)
