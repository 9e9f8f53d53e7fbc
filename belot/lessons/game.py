"""A lesson as a record at the table. The record's `origin` holds the place in the script."""

from contextlib import suppress
from functools import cached_property
from typing import NotRequired, Self, TypedDict

from belot.bots.levels import LEVELS
from belot.errors import DAMAGED, Refusal
from belot.lessons.done import LESSONS, with_done
from belot.lessons.frames import (
    frames_after_action,
    opening_frames,
    resting_frame,
)
from belot.lessons.run import Run
from belot.lessons.script import LEARNER, LESSON_IDS, lesson_named
from belot.record import Player, Record
from belot.seats import SEATS
from belot.shapes import checked
from belot.store.store import Store
from belot.table.game import Game
from belot.table.offers import Offers
from belot.table.protocol import Frame

_KIND = "lesson"
# A seat that is not a person needs a level, though no bot is ever asked.
_PLAYERS = tuple(Player() if seat == LEARNER else Player(bot=LEVELS[0]) for seat in SEATS)


class LessonOrigin(TypedDict):
    lesson: str
    scene: int
    beat: int
    wrong: NotRequired[str | None]


class LessonGame(Game):
    offers = Offers("lesson", review=False, shortcuts=False, needs_aids=True, talk=False)

    @classmethod
    def at(cls, run: Run) -> Self:
        return cls(_record_of(run))

    @cached_property
    def run(self) -> Run:
        return _run_of(self.record)

    def save(self, store: Store, before: Record) -> None:
        if self.run.is_finished:
            with suppress(Refusal):  # A newer release's list is left as it is.
                store[LESSONS] = with_done(store[LESSONS], (self.run.lesson.id,))

    def resumed(self, store: Store) -> Self:
        """If an update has changed the lesson since, it starts again."""
        try:
            return self.at(self.run)
        except Refusal:
            if self.record.id not in LESSON_IDS:
                raise
            return self.at(Run.start(lesson_named(self.record.id)))

    def act(self, seat: int, action: str) -> Self:
        self.require_turn(seat, action)
        return self.at(self.run.answer(action))

    def step(self) -> Self:
        return self.at(self.run.step())

    def opening_frames(self) -> list[Frame]:
        return opening_frames(self.run, self)

    def frames_of_move(self) -> list[Frame]:
        """A wrong answer is explained at once, or played out and then explained."""
        if self.run.mistake and not self.run.shows_mistake:
            return [self.frame_at_rest()]
        return frames_after_action(self.run, self)

    def frame_at_rest(self, holder: int | None = None) -> Frame:
        return resting_frame(self.run, self)


def _record_of(run: Run) -> Record:
    return Record(
        id=run.lesson.id,
        started=0,
        kind=_KIND,
        players=_PLAYERS,
        seed=0,
        match=run.match,
        origin=LessonOrigin(
            lesson=run.lesson.id,
            scene=run.scene_number,
            beat=run.beat_number,
            wrong=run.wrong_choice,
        ),
    )


def _run_of(record: Record) -> Run:
    """Refuses a record that does not fit its script, such as one from before a lesson changed."""
    origin = checked(record.origin, LessonOrigin, DAMAGED)
    if origin["lesson"] not in LESSON_IDS:
        raise Refusal(DAMAGED, field="lesson")
    lesson, scene, beat = lesson_named(origin["lesson"]), origin["scene"], origin["beat"]
    if scene not in range(len(lesson.scenes)):
        raise Refusal(DAMAGED, field="scene")
    if beat not in range(len(lesson.scenes[scene].beats) + 1):
        raise Refusal(DAMAGED, field="beat")
    run = Run(lesson, record.match, scene, beat, origin.get("wrong"))
    if not run.fits_script:
        raise Refusal(DAMAGED, field="origin")
    return run
