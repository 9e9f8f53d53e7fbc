"""Every document that has a place in a backup or on Home. Each loads on first use."""

from importlib import import_module
from typing import Any

from belot.store.document import Document
from belot.store.parts import Part, merged_part

# By key, in the order of an import. A document with more to do than merge is named by its Part.
_DECLARED = {
    "match": "belot.backups.match_part:MATCH_PART",
    "pad": "belot.pad.keeping:PAD_PART",
    "pads": "belot.pad.keeping:WAITING_PART",
    "lessons": "belot.lessons.done:LESSONS",
    "ladder": "belot.ladder.wins:LADDER",
    "masters": "belot.masters.series:MASTERS",
    "daily": "belot.daily.diary:DAILY_PART",
    "challenges": "belot.sharing.earlier_play:CHALLENGES_PART",
    "sender": "belot.sharing.sender:SENDER",
    "ledger": "belot.progress.ledger:LEDGER",
    "settings": "belot.settings:SETTINGS_PART",  # Last: it asks whether the others brought play.
}
KEYS = tuple(_DECLARED)


def part_of(key: str) -> Part:
    module, _, name = _DECLARED[key].partition(":")
    declared: Document[Any] | Part = getattr(import_module(module), name)
    if isinstance(declared, Part):
        return declared
    assert declared.merge
    return merged_part(declared, declared.merge)


def parts_by_name() -> dict[str, Part]:
    return {part.name: part for part in map(part_of, KEYS)}
