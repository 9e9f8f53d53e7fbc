"""The advice and the praise on a score sheet."""

import json

from belot.coach.kinds import KINDS
from belot.progress.notes import NOTES
from tests.codes import worded
from tests.keeping.samples import fixture
from tests.progress.player import BEFORE_THE_BLUNDER, STRONG, Judge, pretended_notes, save_with

WON = save_with(f"{BEFORE_THE_BLUNDER} QS", finish=True)


def test_every_kind_of_mistake_has_its_advice():
    assert worded("sheet.advice.") == set(KINDS)


def test_the_advice_names_the_better_choice_and_its_trick():
    judge = Judge(judging=pretended_notes(save_with(BEFORE_THE_BLUNDER), 0))
    card = judge.judge(save_with(f"{BEFORE_THE_BLUNDER} TS", finish=True))["deal"]["costly"]
    bid = Judge().judge(save_with("pass " * 8, deck=STRONG))["deal"]["costly"]
    assert card["better"] == {"action": "QS", "trick": 7}
    assert (bid["kind"], bid["better"]) == ("timid_pass", {"action": "H", "trick": 0})


def test_the_best_of_the_praised_choices_is_named_but_not_in_a_deal_with_help():
    stored = fixture("judging-v1-praise.json")
    assert NOTES.salvaged(stored).is_whole
    assert Judge(judging=stored).judge(WON)["deal"]["praised"] == {"action": "QS", "trick": 7}
    helped = json.dumps(json.loads(WON) | {"assisted": True})
    assert Judge(judging=stored).judge(helped)["deal"]["praised"] is None
