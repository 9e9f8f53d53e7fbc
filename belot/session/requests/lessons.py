"""Starting a lesson, and going on from its texts. The table's own requests play its cards."""

from belot.errors import Refusal
from belot.lessons.script import LESSON_IDS
from belot.record import Record
from belot.session import lessons
from belot.session.protocol.common import Nothing
from belot.session.protocol.lessons import LessonRequest
from belot.session.routes import BAD_REQUEST, Reply, route


@route
def lesson_start(_record: Record | None, request: LessonRequest) -> Reply[None]:
    if request["lesson"] not in LESSON_IDS:
        raise Refusal(BAD_REQUEST, field="lesson")
    return lessons.start(request["lesson"])


@route
def lesson_continue(record: Record, _request: Nothing) -> Reply[None]:
    return lessons.go_on(record)
