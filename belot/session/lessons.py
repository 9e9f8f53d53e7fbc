"""A lesson as a record at the table. The record's `origin` holds the place in the script."""

from typing import NotRequired, TypedDict

from belot.bots.levels import LEVELS
from belot.errors import Refusal
from belot.lessons.run import Run
from belot.lessons.script import LEARNER, LESSON_IDS, lesson_named
from belot.record import Player, Record
from belot.seats import SEATS
from belot.session.lesson_frames import (
    frames_after_action,
    frames_after_pause,
    opening_frames,
    resting_frame,
)
from belot.session.routes import Reply
from belot.shapes import checked

_KIND = "lesson"
_DAMAGED = "record_damaged"
# A seat that is not a person needs a level, though no bot is ever asked.
_PLAYERS = tuple(Player() if seat == LEARNER else Player(bot=LEVELS[0]) for seat in SEATS)


class LessonOrigin(TypedDict):
    lesson: str
    scene: int
    beat: int
    wrong: NotRequired[str | None]


def is_lesson(record: Record) -> bool:
    return record.kind == _KIND


def is_finished(record: Record) -> bool:
    return _run_of(record).is_finished


def start(lesson_id: str) -> Reply[None]:
    run = Run.start(lesson_named(lesson_id))
    record = _record_of(run)
    return Reply(record, opening_frames(run, record))


def look(record: Record) -> Reply[None]:
    return Reply(frames=[resting_frame(_run_of(record), record)])


def answer(record: Record, action: str) -> Reply[None]:
    """The learner's answer. A wrong one is explained at once, or played out and then explained."""
    run = _run_of(record).answer(action)
    answered = _record_of(run)
    if run.mistake and not run.shows_mistake:
        return Reply(answered, [resting_frame(run, answered)])
    return Reply(answered, frames_after_action(run, answered))


def step(record: Record) -> Reply[None]:
    run = _run_of(record).step()
    stepped = _record_of(run)
    return Reply(stepped, frames_after_action(run, stepped))


def go_on(record: Record) -> Reply[None]:
    paused = _run_of(record)
    run = paused.go_on()
    resumed = _record_of(run)
    return Reply(resumed, frames_after_pause(paused, run, resumed))


def _record_of(run: Run) -> Record:
    return Record(
        id=run.lesson.id,
        started=0,
        kind=_KIND,
        players=_PLAYERS,
        seed=0,
        match=run.match,
        origin={
            "lesson": run.lesson.id,
            "scene": run.scene_number,
            "beat": run.beat_number,
            "wrong": run.wrong_choice,
        },
    )


def _run_of(record: Record) -> Run:
    """Refuses a record that does not fit its script, such as one from before a lesson changed."""
    origin = checked(record.origin, LessonOrigin, _DAMAGED)
    if origin["lesson"] not in LESSON_IDS:
        raise Refusal(_DAMAGED, field="lesson")
    lesson, scene, beat = lesson_named(origin["lesson"]), origin["scene"], origin["beat"]
    if scene not in range(len(lesson.scenes)):
        raise Refusal(_DAMAGED, field="scene")
    if beat not in range(len(lesson.scenes[scene].beats) + 1):
        raise Refusal(_DAMAGED, field="beat")
    run = Run(lesson, record.match, scene, beat, origin.get("wrong"))
    if not run.fits_script:
        raise Refusal(_DAMAGED, field="origin")
    return run
