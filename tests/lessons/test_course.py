"""Every lesson, by every way through it."""

import json
import re
from pathlib import Path

import pytest

from belot.lessons import script
from belot.lessons.script import LEARNER, LESSON_IDS, Question, lesson_named
from tests.codes import LANGUAGES
from tests.lessons.learner import start, stops
from tools.builder import ROOT

every_lesson = pytest.mark.parametrize("lesson_id", LESSON_IDS)


def strings(language):
    return json.loads((ROOT / f"web/locales/{language}/lessons.json").read_bytes())


def test_every_file_is_in_the_course():
    files = (Path(script.__file__).parent / "course").iterdir()
    assert sorted(file.stem for file in files) == sorted(LESSON_IDS)


@every_lesson
def test_every_answer_is_right_or_explained(lesson_id):
    reached = list(stops(start(lesson_id)))
    for run in reached:
        if run.is_asking:
            assert run.deal.to_act == LEARNER
            legal = set(run.deal.legal_actions())
            explained = {action for action in legal if run.beat.mistake(action)}
            assert legal & set(run.beat.right)
            assert explained == legal - set(run.beat.right)
    assert any(run.is_finished for run in reached)
    assert all(run.fits_script for run in reached)


@every_lesson
def test_a_mistake_leads_back_to_the_same_question(lesson_id):
    reached = list(stops(start(lesson_id)))
    questions = [(run.beat, run.deal) for run in reached if run.is_asking and not run.mistake]
    mistakes = [run for run in reached if run.mistake]
    assert mistakes
    for run in mistakes:
        again = run.go_on() if run.shows_mistake else run
        assert again.is_asking
        assert (again.beat, again.deal) in questions


@every_lesson
def test_a_lesson_is_short(lesson_id):
    beats = [beat for scene in lesson_named(lesson_id).scenes for beat in scene.beats]
    assert 1 <= sum(isinstance(beat, Question) for beat in beats) <= 4


@every_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_texts_are_exactly_those_that_are_said(lesson_id, language):
    said = {run.say for run in stops(start(lesson_id)) if run.say}
    prefix = f"lessons.{lesson_id}."
    written = {key.removeprefix(prefix) for key in strings(language) if key.startswith(prefix)}
    assert written == said | {"title", "about", "recap"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_has_a_number_that_the_engine_did_not_give(language):
    assert not [key for key, text in strings(language).items() if re.search(r"\d", text)]
