"""A lesson as a record at the table. The record's `origin` holds the place in the script."""

from belot.bots.levels import LEVELS
from belot.documents import Fields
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

_KIND = "lesson"
# A seat that is not a person needs a level, though no bot is ever asked.
_PLAYERS = tuple(Player() if seat == LEARNER else Player(bot=LEVELS[0]) for seat in SEATS)


def is_lesson(record: Record) -> bool:
    return record.kind == _KIND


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
    origin = Fields(dict(record.origin), "record_damaged")
    lesson_id = origin.get("lesson", str)
    if lesson_id not in LESSON_IDS:
        raise origin.refusal("lesson")
    lesson = lesson_named(lesson_id)
    scene = origin.number("scene", range(len(lesson.scenes)))
    beat = origin.number("beat", range(len(lesson.scenes[scene].beats) + 1))
    run = Run(lesson, record.match, scene, beat, origin.optional("wrong", str))
    if not run.fits_script:
        raise origin.refusal("origin")
    return run
