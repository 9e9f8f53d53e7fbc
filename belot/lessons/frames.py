"""The table's usual frames, paced by a lesson's script and with its words under "lesson"."""

from belot.bonuses import BELOTE_BONUS
from belot.lessons.protocol import LessonButton, LessonFrame, LessonTalk, Mood
from belot.lessons.run import Run
from belot.lessons.script import LEARNER, Note, Question
from belot.scoring import LAST_TRICK_BONUS
from belot.table.events import Moment, last_moments
from belot.table.frames import frame_at_rest, frame_of
from belot.table.offers import Seen
from belot.table.picture import public_picture
from belot.table.protocol import Frame, Phase, Race


def opening_frames(run: Run, game: Seen) -> list[Frame]:
    return _ending_at_rest([Moment({"type": "dealt"}, run.deal.view(LEARNER))], run, game)


def frames_after_action(run: Run, game: Seen) -> list[Frame]:
    moments = _last_moments(run)
    if _holds_trick(run):
        moments = moments[: 2 if _rests_on_declarations(run) else 1]
    return _ending_at_rest(moments, run, game)


def frames_after_pause(paused: Run, run: Run, game: Seen) -> list[Frame]:
    if run.scene_number != paused.scene_number:
        return opening_frames(run, game)
    sweeps = (
        _holds_trick(paused) and not paused.shows_mistake and not _rests_on_declarations(paused)
    )
    return _ending_at_rest(_last_moments(run)[-1:] if sweeps else [], run, game)


def resting_frame(run: Run, game: Seen) -> LessonFrame:
    """Where play stops: at a note, a question or the score sheet, or before a scripted move."""
    if _holds_trick(run):
        _played, won, swept = _last_moments(run)
        frame = frame_of(game, swept if _rests_on_declarations(run) else won, Phase.WAIT)
        frame["table"]["race"] = _race(run)  # The text may quote the points with this trick's.
    elif run.is_asking or run.beat is None:
        frame = frame_at_rest(game, LEARNER)
    else:
        frame = frame_at_rest(game, LEARNER, Phase.STEP if run.scripted_action else Phase.WAIT)
    return {**frame, "lesson": _talk(run, run.say)}


def _last_moments(run: Run) -> list[Moment]:
    return last_moments(run.deal.view(LEARNER))


def _ending_at_rest(moments: list[Moment], run: Run, game: Seen) -> list[Frame]:
    silence = _talk(run, say=None)
    passing: list[LessonFrame] = [
        {**frame_of(game, moment, Phase.WAIT), "lesson": silence} for moment in moments
    ]
    if run.shows_mistake:
        passing = [{**frame, "highlight": None} for frame in passing]
    return [*passing, resting_frame(run, game)]


def _holds_trick(run: Run) -> bool:
    """A trick stays on the table while the text that follows it is read."""
    deal = run.deal
    if not deal.tricks or deal.trick.cards or run.say is None:
        return False
    past = run.scene.beats[: run.beat_number]
    follows_a_card = bool(past) and not isinstance(past[-1], Note)
    return run.shows_mistake or (isinstance(run.beat, Note) and follows_a_card)


def _rests_on_declarations(run: Run) -> bool:
    """They take the place of the first trick, while the text about them is read."""
    return "shows" in _last_moments(run)[-1].event and not run.shows_mistake


def _talk(run: Run, say: str | None) -> LessonTalk:
    return {
        "id": run.lesson.id,
        "say": say,
        "mood": _mood(run, say),
        "numbers": _numbers(run) if say else {},
        "button": _button(run) if say else None,
        "progress": run.share_done,
        "hasBids": run.scene.opens_in_bidding,
        "isFinished": run.is_finished,
    }


def _mood(run: Run, say: str | None) -> Mood:
    if run.mistake:
        return "wrong"
    if say and run.is_asking:
        return "ask"
    stops = [beat for beat in run.scene.beats[: run.beat_number] if not isinstance(beat, str)]
    return "right" if stops and isinstance(stops[-1], Question) else "watch"


def _button(run: Run) -> LessonButton | None:
    if run.is_asking:
        return None
    if run.shows_mistake:
        return "retry"
    return "finish" if run.is_finished else "continue"


def _numbers(run: Run) -> dict[str, int]:
    """What a text may quote, so that it cannot disagree with the table."""
    numbers = {"belote": BELOTE_BONUS, "lastTrick": LAST_TRICK_BONUS}
    if race := _race(run):
        ours, theirs = race["points"]
        numbers |= {"ours": ours, "theirs": theirs, "needed": race["needed"]}
    for bonus in run.deal.view(LEARNER).declared:
        numbers["declared"] = bonus.points
    if run.deal.tricks:
        numbers["trick"] = run.deal.tricks[-1].points(run.deal.bidding.trump)
    return numbers


def _race(run: Run) -> Race | None:
    return public_picture(run.deal.view(LEARNER))["race"]
