"""Starting a lesson, and going on from its texts. The table's own requests play its cards."""

from belot.errors import Refusal
from belot.lessons.frames import frames_after_pause
from belot.lessons.game import LessonGame
from belot.lessons.protocol import LessonRequest
from belot.lessons.run import Run
from belot.lessons.script import LESSON_IDS, lesson_named
from belot.record import Record
from belot.routing import BAD_REQUEST, Reply, route
from belot.store.store import Store
from belot.table.requests import opened


@route
def lesson_start(request: LessonRequest) -> Reply[None]:
    if request["lesson"] not in LESSON_IDS:
        raise Refusal(BAD_REQUEST, field="lesson")
    return opened(LessonGame.at(Run.start(lesson_named(request["lesson"]))))


@route
def lesson_continue(store: Store, record: Record) -> Reply[None]:
    paused = LessonGame(record).run
    game = LessonGame.at(paused.go_on())
    game.save(store, record)
    return Reply(game.record, frames_after_pause(paused, game.run, game))
