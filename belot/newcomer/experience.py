"""How much has been played on this phone. It is worked out each time, so an import counts too."""

from itertools import islice

from belot.history.archive import archived_keys
from belot.history.entry import key_prefix
from belot.ladder.wins import LADDER
from belot.record import Record
from belot.store.store import Store
from belot.table.saved_match import finished_matches

FIRST_MATCHES = 3


def is_among_first_matches(store: Store, record: Record) -> bool:
    """The same before and after the match itself has gone to the archive."""
    own = key_prefix(record.started, record.id)
    return sum(not key.startswith(own) for key in _oldest(store)) < FIRST_MATCHES


def has_played_first_matches(store: Store) -> bool:
    return len(_oldest(store)) >= FIRST_MATCHES


def has_history(store: Store) -> bool:
    """A finished match, a stage won, or a day's challenge played to its end."""
    if _oldest(store) or any(finished_matches(store)) or store[LADDER].won:
        return True
    # Imported late, so that only a new phone waits for it.
    from belot.daily.diary import DIARY

    return any(day.is_finished for day in store[DIARY].log.days.values())


def _oldest(store: Store) -> list[str]:
    return list(islice(archived_keys(store), FIRST_MATCHES + 1)) if store.has_archive else []
