"""Requests at a lesson's table. The record's `origin` holds the place in the script."""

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
from belot.session.messages import Reply, required

# A seat that is not a person needs a level, though no bot is ever asked.
_PLAYERS = tuple(Player() if seat == LEARNER else Player(bot=LEVELS[0]) for seat in SEATS)


def lesson_start(_record: Record | None, request: Fields) -> Reply:
    run = Run.start(lesson_named(_lesson_id(request)))
    record = _record_of(run)
    return Reply(record, opening_frames(run, record))


def lesson_look(record: Record | None, _request: Fields) -> Reply:
    return Reply(frames=[resting_frame(_run_of(record), required(record))])


def lesson_act(record: Record | None, request: Fields) -> Reply:
    """The learner's answer. A wrong one is explained at once, or played out and then explained."""
    run = _run_of(record).answer(request.get("action", str))
    answered = _record_of(run)
    if run.mistake and not run.shows_mistake:
        return Reply(answered, [resting_frame(run, answered)])
    return Reply(answered, frames_after_action(run, answered))


def lesson_step(record: Record | None, _request: Fields) -> Reply:
    run = _run_of(record).step()
    stepped = _record_of(run)
    return Reply(stepped, frames_after_action(run, stepped))


def lesson_continue(record: Record | None, _request: Fields) -> Reply:
    paused = _run_of(record)
    run = paused.go_on()
    resumed = _record_of(run)
    return Reply(resumed, frames_after_pause(paused, run, resumed))


def _lesson_id(fields: Fields) -> str:
    lesson_id = fields.get("lesson", str)
    if lesson_id not in LESSON_IDS:
        raise fields.refusal("lesson")
    return lesson_id


def _record_of(run: Run) -> Record:
    return Record(
        id=run.lesson.id,
        started=0,
        kind="lesson",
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


def _run_of(record: Record | None) -> Run:
    """Refuses a record that does not fit its script, such as one from before a lesson changed."""
    current = required(record)
    origin = Fields(dict(current.origin), "record_damaged")
    lesson = lesson_named(_lesson_id(origin))
    scene = origin.number("scene", range(len(lesson.scenes)))
    beat = origin.number("beat", range(len(lesson.scenes[scene].beats) + 1))
    run = Run(lesson, current.match, scene, beat, origin.optional("wrong", str))
    if not run.fits_script:
        raise origin.refusal("origin")
    return run
