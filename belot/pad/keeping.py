"""Where pads are kept: one in hand, a few that wait for it, and the won ones in the archive.

Copies of a pad may have parted on two phones. Then both are kept, and the later to come gets an
id of its own, which begins with the first one's.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from belot.errors import DAMAGED, Refusal
from belot.history.archive import (
    RECORD,
    SUMMARY,
    add_entries,
    archived_keys,
    entries_under,
    remove_entry,
    texts_under,
)
from belot.history.entry import PAD, SUMMARY_VERSION, ArchiveEntry, pad_key
from belot.json_text import write_json
from belot.pad.pad import PAD_VERSION, Pad, pad_from_data, pad_from_text, pad_to_data
from belot.record import MAX_RECORD_CHARACTERS
from belot.store.document import Document, Salvage
from belot.store.parts import Arrival, Part, PartOutcome
from belot.store.store import Store, listing_of

MOST_WAITING = 20

_COPY = "~"  # in an id, before the part that tells one copy from another
_LONGEST_ROOT = 48

Reception = Literal["known", "added", "corrected", "inHand", "waiting"]

PAD_IN_HAND: Document[Pad | None] = Document(
    key="pad",
    version=PAD_VERSION,
    most_characters=MAX_RECORD_CHARACTERS,
    empty=None,
    read=lambda text, _: pad_from_text(text),
    write=lambda pad: write_json(pad and pad_to_data(pad)),
)


def _read_waiting(text: str, salvage: Salvage) -> tuple[Pad, ...]:
    pads = []
    for stored in salvage.rows(salvage.opened(text).get("pads"), object):
        try:
            pads.append(pad_from_data(stored))
        except Refusal:
            salvage.is_whole = False
    return tuple(pads)


WAITING_PADS: Document[tuple[Pad, ...]] = Document(
    key="pads",
    version=1,
    most_characters=1_000_000,
    empty=(),
    read=_read_waiting,
    write=lambda pads: write_json({"version": 1, "pads": list(map(pad_to_data, pads))}),
)


def key_for(pad: Pad) -> str:
    return pad_key(pad.started, pad.id)


def waiting_pads(store: Store) -> list[Pad]:
    """All but the pad in hand, which an interrupted switch may have left among them."""
    held = store[PAD_IN_HAND]
    return [pad for pad in store[WAITING_PADS] if not held or key_for(pad) != key_for(held)]


def entry_of(pad: Pad) -> ArchiveEntry:
    """A won pad's archive entry, which adds nothing to the statistics."""
    standing, data = pad.standing, pad_to_data(pad)
    if standing.winner is None:
        raise Refusal("match_unfinished")
    stored = {
        "version": SUMMARY_VERSION,
        **{name: data[name] for name in ("kind", "started", "target", "seats")},
        "assisted": False,
        "totals": standing.totals,
        "winner": standing.winner,
        "counts": {},
    }
    key = pad_key(pad.started, pad.id)
    return ArchiveEntry(key=key, record=write_json(data), summary=write_json(stored))


def archived_pad(store: Store, key: str) -> Pad | None:
    (text,) = texts_under(store, RECORD, [key])
    return pad_from_text(text) if text else None


def archive_pad(store: Store) -> None:
    """Brings the archive into step with the pad in hand."""
    pad = store[PAD_IN_HAND]
    if pad is None:
        return
    archived = next((copy for copy in _archived_copies(store, pad) if copy.id == pad.id), None)
    if archived and archived != pad and not pad.includes(archived):
        has_stamps = pad.earlier or archived.earlier  # Before those, the later revision always won.
        if archived.includes(pad) or (not has_stamps and archived.revision > pad.revision):
            pad = archived
        elif has_stamps or archived.revision == pad.revision:
            pad, archived = _told_apart(pad), None
        store[PAD_IN_HAND] = pad
    if pad.is_over and pad != archived:
        add_entries(store, [entry_of(pad)])
    elif archived and not pad.is_over:
        remove_entry(store, key_for(pad))


def take_in_hand(store: Store, pad: Pad) -> None:
    """The pad that it replaces waits, unless nothing would be lost with it."""
    held = store[PAD_IN_HAND]
    waiting = [other for other in waiting_pads(store) if key_for(other) != key_for(pad)]
    is_other = held and key_for(held) != key_for(pad)
    displaced = [held] if held and is_other and not _makes_way(store, held, pad) else []
    # In three steps, so that each pad is somewhere after any of them.
    _set_waiting(store, [*waiting_pads(store), *displaced], most=MOST_WAITING + 1)
    store[PAD_IN_HAND] = pad
    _set_waiting(store, [*waiting, *displaced])


def is_only_copy(store: Store, pad: Pad) -> bool:
    """Whether its deals would be lost with it."""
    with suppress(Refusal):
        if pad.is_over and archived_pad(store, key_for(pad)) == pad:
            return False
    return bool(pad.deals)


def receive_pad(store: Store, pad: Pad) -> Reception:
    """A backup's pad replaces the copies that it was made from, and no other."""
    held, waiting = store[PAD_IN_HAND], waiting_pads(store)
    archived = _archived_copies(store, pad) if pad.is_over or store.has_archive else []
    copies = [copy for copy in (held, *waiting, *archived) if copy and _root(copy) == _root(pad)]
    # The archive may lag behind the pad in hand.
    copies = list({copy.id: copy for copy in reversed(copies)}.values())
    if any(copy.includes(pad) for copy in copies):
        return "known"
    older = next((copy for copy in copies if pad.includes(copy)), None)
    if older:
        pad = replace(pad, id=older.id)
    elif any(copy.id == pad.id for copy in copies):
        pad = _told_apart(pad)
    others = [other for other in waiting if other != older]
    is_in_hand = older is not None and older == held
    if pad.is_over:
        add_entries(store, [entry_of(pad)])
        if is_in_hand:
            store[PAD_IN_HAND] = pad
        store[WAITING_PADS] = tuple(others)
        return "corrected" if older and older.is_over else "added"
    is_in_hand = is_in_hand or held is None or _makes_way(store, held, pad)
    if is_in_hand:
        store[PAD_IN_HAND] = pad
    _set_waiting(store, others if is_in_hand else [*others, pad])
    if any(copy.id == pad.id for copy in archived):
        remove_entry(store, key_for(pad))
        return "corrected"
    return "inHand" if is_in_hand else "waiting"


def fetch_copies(store: Store, pads: Sequence[Pad]) -> None:
    """In two trips for them all, where `receive_pad` would make two for each."""
    store.fetch(listing_of(SUMMARY + _prefix(pad)) for pad in pads)
    archived = [key for pad in pads for key in archived_keys(store, _prefix(pad))]
    entries_under(store, [*archived, *map(key_for, pads)])


def _makes_way(store: Store, held: Pad, pad: Pad) -> bool:
    """Whether `pad` can take its place with no loss. Before the first deal, it holds only names."""
    if held.deals:
        return not is_only_copy(store, held)
    return {player.name for player in held.players} <= {"", *(it.name for it in pad.players)}


def _prefix(pad: Pad) -> str:
    return f"{pad.started:016}-"


def _set_waiting(store: Store, pads: Sequence[Pad], most: int = MOST_WAITING) -> None:
    if len(pads) > most:
        raise Refusal("too_many_pads", most=MOST_WAITING)
    store[WAITING_PADS] = tuple(pads)


def _archived_copies(store: Store, pad: Pad) -> list[Pad]:
    """One that cannot be read is left out, so that a sound copy repairs it."""
    keys = [key for key in archived_keys(store, _prefix(pad)) if key.endswith(PAD)]
    copies = []
    for text in texts_under(store, RECORD, keys):
        try:
            copies.append(pad_from_text(text))
        except Refusal as refusal:
            if refusal.code != DAMAGED:
                raise
    return [copy for copy in copies if _root(copy) == _root(pad)]


def _root(pad: Pad) -> tuple[int, str]:
    return pad.started, pad.id.partition(_COPY)[0][:_LONGEST_ROOT]


def _told_apart(pad: Pad) -> Pad:
    return replace(pad, id=f"{_root(pad)[1]}{_COPY}{pad.stamp}{pad.revision % 1000}")


def _restore(store: Store, pads: Sequence[Pad], *, is_whole: bool = True) -> PartOutcome:
    notes = {
        "corrected": "padReopened",
        "waiting": "padWaiting",
        "inHand": "pad",
        "added": "padWon",
    }
    receptions = [
        receive_pad(store, pad) for pad in pads if len(store[WAITING_PADS]) < MOST_WAITING
    ]
    fault = "partMended" if not is_whole else "partFull" if len(receptions) < len(pads) else None
    note = next((note for reception, note in notes.items() if reception in receptions), None)
    return PartOutcome(note, fault)


def _restore_waiting(store: Store, arrival: Arrival) -> PartOutcome:
    pads, is_whole = WAITING_PADS.salvaged(arrival.text)
    return _restore(store, pads, is_whole=is_whole)


PAD_PART = Part("pad", PAD_IN_HAND, lambda store, come: _restore(store, [pad_from_text(come.text)]))
WAITING_PART = Part("pads", WAITING_PADS, _restore_waiting)
