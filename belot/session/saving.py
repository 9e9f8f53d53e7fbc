"""Where each kind of game is saved after a move."""

from contextlib import suppress

from belot.errors import Refusal
from belot.lessons.done import LESSONS, with_done
from belot.record import MATCH, Record
from belot.session import lessons
from belot.session.flow import DAILY
from belot.store.store import Store
from belot.table.saved_match import save_move


def save_game(store: Store, before: Record, after: Record) -> None:
    """Imported late, so that starting the engine does not wait for other features."""
    if after.kind == MATCH:
        save_move(store, before, after)
    elif after.kind == "challenge" and after.id == DAILY:
        from belot.daily.diary import save_deal

        save_deal(store, before, after)
    elif after.kind == "challenge":
        from belot.sharing.past import save_try

        save_try(store, before, after)
    elif lessons.is_lesson(after) and lessons.is_finished(after):
        with suppress(Refusal):  # A newer release's list is left as it is.
            store[LESSONS] = with_done(store[LESSONS], (after.id,))
