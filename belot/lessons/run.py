"""A lesson in progress, as an immutable value: where it stands, and the ways on from there."""

from dataclasses import dataclass, replace

from belot.deal import Deal
from belot.errors import IllegalAction
from belot.lessons.script import Beat, Lesson, Mistake, Note, Question, Scene
from belot.match import Match
from belot.record import match_of_one_deal, rewound
from belot.standing import Standing


@dataclass(frozen=True)
class Run:
    lesson: Lesson
    match: Match
    scene_number: int = 0
    beat_number: int = 0
    wrong_choice: str | None = None  # the last answer to this beat's question

    @classmethod
    def start(cls, lesson: Lesson, scene_number: int = 0) -> "Run":
        scene = lesson.scenes[scene_number]
        match = match_of_one_deal(
            scene.deck, scene.before, dealer=scene.dealer, rules=lesson.rules, standing=Standing()
        )
        return cls(lesson, match, scene_number)

    @property
    def deal(self) -> Deal:
        return self.match.deals[-1]

    @property
    def scene(self) -> Scene:
        return self.lesson.scenes[self.scene_number]

    @property
    def beat(self) -> Beat | None:
        """None at the score sheet, in a lesson that plays its deal to the end."""
        beats = self.scene.beats
        return beats[self.beat_number] if self.beat_number < len(beats) else None

    @property
    def mistake(self) -> Mistake | None:
        return self.beat.mistake(self.wrong_choice) if isinstance(self.beat, Question) else None

    @property
    def shows_mistake(self) -> bool:
        """Whether a wrong choice is on the table, being played out."""
        return bool(self.mistake and self.mistake.then)

    @property
    def is_asking(self) -> bool:
        return isinstance(self.beat, Question) and not self.shows_mistake

    @property
    def scripted_action(self) -> str | None:
        """What happens next by itself, if the lesson is not waiting for the learner."""
        if self.mistake and self.mistake.then:
            shown = len(self.deal.actions) - self.scene.actions_before(self.beat_number + 1)
            return next(iter(self.mistake.then[shown:]), None)
        return self.beat if isinstance(self.beat, str) else None

    @property
    def say(self) -> str | None:
        """The text that the lesson has stopped at."""
        if self.scripted_action or not isinstance(self.beat, Note | Question):
            return None
        return (self.mistake or self.beat).say

    @property
    def is_finished(self) -> bool:
        """At the last note, or at the score sheet if the deal has been played out."""
        last_stop = len(self.scene.beats) - (self.deal.to_act is not None)
        return self.scene_number == len(self.lesson.scenes) - 1 and self.beat_number == last_stop

    @property
    def share_done(self) -> float:
        """The share of the lesson that is behind the learner."""
        lengths = [len(scene.beats) for scene in self.lesson.scenes]
        behind = sum(lengths[: self.scene_number]) + self.beat_number
        return 1 if self.is_finished else behind / sum(lengths)

    @property
    def fits_script(self) -> bool:
        """Whether the deal is this scene's, and has gone as far as this beat."""
        extra = len(self.deal.actions) - self.scene.actions_before(self.beat_number)
        in_place = extra > 0 if self.shows_mistake else extra == 0
        return in_place and self.deal.deck == self.scene.deck

    def answer(self, action: str) -> "Run":
        question = self.beat
        if not self.is_asking or not isinstance(question, Question):
            raise IllegalAction("not_your_turn", action)
        played = self.match.apply(action)
        if action in question.right:
            return replace(self, match=played, beat_number=self.beat_number + 1, wrong_choice=None)
        erred = replace(self, wrong_choice=action)
        return replace(erred, match=played) if erred.shows_mistake else erred

    def step(self) -> "Run":
        if self.scripted_action is None:
            raise IllegalAction("not_your_turn", "step")
        beat_number = self.beat_number + (not self.shows_mistake)
        return replace(self, match=self.match.apply(self.scripted_action), beat_number=beat_number)

    def go_on(self) -> "Run":
        """Past a note, or back to the question after a mistake has been played out."""
        if self.say is None or self.is_asking or self.is_finished:
            raise IllegalAction("not_your_turn", "continue")
        if self.shows_mistake:
            kept = self.scene.actions_before(self.beat_number)
            return replace(self, match=rewound(self.match, kept), wrong_choice=None)
        ends_scene = self.beat_number == len(self.scene.beats) - 1
        if ends_scene and self.scene_number + 1 < len(self.lesson.scenes):
            return Run.start(self.lesson, self.scene_number + 1)
        return replace(self, beat_number=self.beat_number + 1)
