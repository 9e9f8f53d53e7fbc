"""What one match of a backup does to the archive: it is added, mends an entry, or is known."""

from belot.documents import Fields, read_json
from belot.errors import Refusal
from belot.history.entry import ArchiveEntry, entry_for, pad_entry, read_summary
from belot.pad.pad import PAD, is_pad, pad_from_text
from belot.record import Record, record_from_text
from belot.rules import rules_named
from belot.seats import seat_after
from belot.sharing.replay import replayed_deal
from belot.standing import Standing

_DAMAGED = "record_damaged"


def entry_to_store(text: str, stored: ArchiveEntry) -> ArchiveEntry | None:
    """None if the archive holds this match whole. What it lacks is an empty text in `stored`."""
    return None if _is_whole(stored, text) else _entry_from(text)


def checked_record(text: str) -> Record:
    """Like `record_from_text`, but the refusal names a repeated card or an illegal move."""
    try:
        return record_from_text(text)
    except Refusal as refusal:
        if refusal.details.get("field") in ("deck", "actions"):
            _replay_each_deal(read_json(text, _DAMAGED))
        raise


def _entry_from(text: str) -> ArchiveEntry:
    if is_pad(read_json(text, _DAMAGED)):
        return pad_entry(pad_from_text(text))
    return entry_for(checked_record(text))


def _corrects(offered: str, stored: ArchiveEntry) -> bool:
    """Whether a pad that is in the archive was corrected afterwards, on another phone."""
    return stored["key"].endswith(PAD) and (
        pad_from_text(offered).revision > pad_from_text(stored["record"]).revision
    )


def _is_whole(stored: ArchiveEntry, offered: str) -> bool:
    try:
        # Two copies that agree need no replay, which makes a second import quick.
        is_sound = (
            read_json(stored["record"], _DAMAGED).data == read_json(offered, _DAMAGED).data
            or _entry_from(stored["record"])["key"] == stored["key"]
        )
        is_sound = is_sound and not _corrects(offered, stored)
    except Refusal as refusal:
        return refusal.code == "record_newer"
    return is_sound and read_summary(stored["summary"]) is not None


def _replay_each_deal(record: Fields) -> None:
    rules, first_dealer = rules_named(record.list_of("rules", str)), record.get("dealer", int)
    for place, deal in enumerate(record.objects("deals")):
        deck, actions = deal.get("deck", str).split(), deal.get("actions", str).split()
        dealer = seat_after(first_dealer, place)
        replayed_deal(deck, actions, dealer=dealer, rules=rules, standing=Standing())
