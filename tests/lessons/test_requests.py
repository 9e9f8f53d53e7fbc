"""Lessons as the page sees them."""

import json
import re
from pathlib import Path

import pytest

from belot.errors import IllegalAction, Refusal
from belot.lessons.script import LESSON_IDS
from tests.codes import LANGUAGES
from tests.lessons.learner import at_rest, right_answer, start
from tests.lessons.test_course import strings
from tools.harness.phone import handle

NAMES = {"after", "partner", "before"}


class Table:
    """Sends a request, and then steps for as long as the page would."""

    def __init__(self, lesson_id):
        self.record = None
        self.send("lesson_start", lesson=lesson_id)

    def send(self, kind, **fields):
        self.frames = []
        while True:
            reply = handle(self.record, {"type": kind, "seat": 0, **fields})
            self.record = reply["record"]
            self.frames += reply["frames"]
            self.frame = self.frames[-1]
            self.talk = self.frame["lesson"]
            if self.frame["phase"] != "step":
                return
            kind = "step"

    @property
    def events(self):
        return [frame["event"]["type"] for frame in self.frames]


def check_stop(table, run):
    assert table.talk["say"] == run.say
    assert handle(table.record, {"type": "look"})["frames"] == [table.frame]
    for frame in table.frames:
        offered = frame["hand"]["bids"] or any(card["playable"] for card in frame["hand"]["cards"])
        assert bool(offered) == (frame is table.frame and run.is_asking)
        assert not any(frame["may"].values())
    for language in LANGUAGES if run.say else ():
        text = strings(language)[f"lessons.{run.lesson.id}.{run.say}"]
        assert set(re.findall(r"\{(?:\w+ )?(\w+)", text)) <= NAMES | set(table.talk["numbers"])


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_a_lesson_with_every_mistake_made(lesson_id):
    table, run = Table(lesson_id), start(lesson_id)
    while not run.is_finished:
        check_stop(table, run)
        assert not table.talk["isFinished"]
        if not run.is_asking:
            table.send("lesson_continue")
            run = at_rest(run.go_on())
            continue
        for action in set(run.deal.legal_actions()) - set(run.beat.right):
            table.send("act", action=action)
            check_stop(table, at_rest(run.answer(action)))
            assert table.talk["mood"] == "wrong"
            if table.talk["button"] == "retry":
                table.send("lesson_continue")
        table.send("act", action=right_answer(run))
        run = at_rest(run.answer(right_answer(run)))
    check_stop(table, run)
    assert table.talk["isFinished"]
    assert table.talk["button"] == "finish" or table.frame["sheet"]["final"]
    with pytest.raises(IllegalAction, match="not_offered"):
        table.send("review", deal=0)


def test_a_trick_stays_on_the_table_while_it_is_explained():
    table = Table("follow")
    table.send("lesson_continue")
    table.send("act", action="9S")
    assert table.events == ["played", "won"]
    assert [play["card"] for play in table.frame["table"]["trick"]] == ["AS", "7S", "8S", "9S"]
    assert table.frame["table"]["race"]["points"] == [0, 11]
    assert table.talk["numbers"]["trick"] == table.talk["numbers"]["theirs"] == 11
    table.send("lesson_continue")
    assert table.events[0] == "swept"


def test_a_played_out_mistake_is_taken_back():
    table = Table("order")
    question = table.frame
    table.send("act", action="AS")
    assert table.frame["event"] == {"type": "won", "seat": 1, "points": 38}
    table.send("lesson_continue")
    assert table.frames == [question]


@pytest.mark.parametrize(
    ("lesson_id", "kind", "fields"),
    [
        ("follow", "act", {"action": "9S"}),
        ("follow", "step", {}),
        ("order", "lesson_continue", {}),
        ("order", "act", {"action": "9S"}),
    ],
)
def test_a_request_out_of_turn_is_refused(lesson_id, kind, fields):
    with pytest.raises(IllegalAction):
        Table(lesson_id).send(kind, **fields)


def test_only_the_learner_answers():
    with pytest.raises(IllegalAction, match="not_your_turn"):
        Table("order").send("act", seat=1, action="JS")


def test_a_released_record_goes_on_in_the_middle_of_a_mistake():
    table = Table("order")
    question = table.frame
    table.record = (Path(__file__).parents[1] / "fixtures/lesson-record-v1.json").read_text()
    table.send("look")
    assert (table.talk["say"], table.talk["button"]) == ("ace", "retry")
    table.send("lesson_continue")
    assert table.frames == [question]


def test_an_unknown_lesson_is_refused():
    with pytest.raises(Refusal, match="bad request: field 'lesson'"):
        Table("../follow")


@pytest.mark.parametrize(
    "change", [{"lesson": "gone"}, {"lesson": "draw"}, {"scene": 9}, {"scene": 1}, {"beat": 2}]
)
def test_a_record_that_does_not_fit_its_script_is_refused(change):
    record = json.loads(Table("order").record)
    record["origin"] |= change
    with pytest.raises(Refusal, match="record damaged"):
        handle(json.dumps(record), {"type": "look"})
