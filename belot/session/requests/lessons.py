"""Starting a lesson, and going on from its texts. The table's own requests play its cards."""

from belot.errors import Refusal
from belot.lessons.script import LESSON_IDS
from belot.record import Record
from belot.session import lessons
from belot.session.protocol.lessons import LessonRequest
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.session.saving import save_game
from belot.store.store import Store


@route
def lesson_start(request: LessonRequest) -> Reply[None]:
    if request["lesson"] not in LESSON_IDS:
        raise Refusal(BAD_REQUEST, field="lesson")
    return lessons.start(request["lesson"])


@route
def lesson_continue(store: Store, record: Record) -> Reply[None]:
    reply = lessons.go_on(record)
    save_game(store, record, reply.record or record)
    return reply
