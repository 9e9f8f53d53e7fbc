"""Walks lessons as a learner would."""

from belot.lessons.run import Run
from belot.lessons.script import lesson_named


def at_rest(run):
    while run.scripted_action:
        run = run.step()
    return run


def start(lesson_id):
    return at_rest(Run.start(lesson_named(lesson_id)))


def stops(run):
    """Every stop that can be reached from `run`, by any right answer and after any wrong one."""
    yield run
    if run.is_asking:
        for action in run.deal.legal_actions():
            answered = at_rest(run.answer(action))
            yield from [answered] if answered.mistake else stops(answered)
    elif not run.is_finished:
        yield from stops(at_rest(run.go_on()))


def saying(name):
    """Every position in which the text "lesson.say" is shown."""
    lesson_id, say = name.split(".")
    runs = [run for run in stops(start(lesson_id)) if run.say == say]
    assert runs, f"{name} is never said"
    return runs


def right_answer(run):
    return next(action for action in run.beat.right if action in run.deal.legal_actions())
