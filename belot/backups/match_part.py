"""The match in play, in a backup."""

from belot.errors import DAMAGED, Refusal
from belot.history.archiving import endings_of
from belot.record import Record, continues, record_from_text, record_to_text
from belot.store.parts import Arrival, Part, PartOutcome
from belot.store.store import Store
from belot.table.ending import is_finished_match
from belot.table.helped import with_help_from
from belot.table.saved_match import SAVED_MATCH, begin_match, saved_match
from belot.table.sitters import sitters_in


def _export(store: Store) -> str | None:
    """The unfinished match. A finished one is exported with the archive's."""
    saved = saved_match(store)
    return None if saved is None or is_finished_match(saved) else record_to_text(saved)


def _restore(store: Store, arrival: Arrival) -> PartOutcome:
    """The phone's match is replaced only by its continuation, unless the player asks."""
    ours, theirs = saved_match(store), record_from_text(arrival.text)
    if not theirs.is_match:
        raise Refusal(DAMAGED, field="kind")
    if _has_ended(store, theirs) or ours == theirs:
        return PartOutcome()
    is_same_match = ours and (ours.id, ours.started) == (theirs.id, theirs.started)
    if ours is None or is_finished_match(ours):
        if is_same_match:
            return PartOutcome()
        begin_match(store, theirs, None)
        return PartOutcome("live")
    if not is_same_match:
        return PartOutcome("liveBlocked")
    has_been_joined = continues(theirs, ours) and len(sitters_in(theirs)) > len(sitters_in(ours))
    if continues(ours, theirs) and not has_been_joined:
        return PartOutcome("liveKept")
    if not continues(theirs, ours) and not arrival.is_accepted:
        return PartOutcome(is_offered=True)
    store[SAVED_MATCH] = with_help_from(theirs, ours)
    return PartOutcome("live" if arrival.is_accepted else "liveAdvanced")


def _has_ended(store: Store, record: Record) -> bool:
    try:
        return bool(endings_of(store, record))
    except Refusal:  # The archive is out of reach, which must not keep the match out.
        return False


MATCH_PART = Part("live", SAVED_MATCH, _restore, _export)
