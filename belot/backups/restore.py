"""What one match of a backup does to the archive: it is added, mends an entry, or is known."""

from belot.errors import DAMAGED, Refusal
from belot.history.entry import ArchiveEntry, entry_for, read_summary
from belot.json_text import read_json
from belot.record import Record, StoredRecord, record_from_text
from belot.rules import rules_named
from belot.seats import seat_after
from belot.shapes import checked
from belot.sharing.replay import replayed_deal
from belot.standing import Standing


def entry_to_store(text: str, stored: ArchiveEntry) -> ArchiveEntry | None:
    """None if the archive holds this match whole. What it lacks is an empty text in `stored`."""
    return None if _is_whole(stored, text) else entry_for(checked_record(text))


def checked_record(text: str) -> Record:
    """Like `record_from_text`, but the refusal names a repeated card or an illegal move."""
    try:
        return record_from_text(text)
    except Refusal as refusal:
        if refusal.details.get("field") in ("deck", "actions"):
            _replay_each_deal(checked(read_json(text, DAMAGED), StoredRecord, DAMAGED))
        raise


def _is_whole(stored: ArchiveEntry, offered: str) -> bool:
    try:
        # Two copies that agree need no replay, which makes a second import quick.
        is_sound = (
            read_json(stored["record"], DAMAGED) == read_json(offered, DAMAGED)
            or entry_for(record_from_text(stored["record"]))["key"] == stored["key"]
        )
    except Refusal as refusal:
        return refusal.code == "record_newer"
    return is_sound and read_summary(stored["summary"]) is not None


def _replay_each_deal(record: StoredRecord) -> None:
    rules = rules_named(record["rules"])
    for place, deal in enumerate(record["deals"]):
        deck, actions = deal["deck"].split(), deal["actions"].split()
        dealer = seat_after(record["dealer"], place)
        replayed_deal(deck, actions, dealer=dealer, rules=rules, standing=Standing())
