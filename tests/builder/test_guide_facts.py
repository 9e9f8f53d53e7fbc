"""The guide's examples show what its words say of them."""

import json

import pytest

from belot.lessons.script import COURSE
from tests.codes import LANGUAGES
from tools.builder import ROOT, guide_facts


@pytest.fixture(scope="module")
def facts():
    return json.loads(guide_facts.files()["guide.json"])


def allowed(duty, rules=""):
    return " ".join(face["card"] for face in duty["variants"][rules]["hand"] if face["playable"])


def test_the_two_orders(facts):
    shown = {
        name: " ".join(f"{face['card'][0]}{face['points']}" for face in faces)
        for name, faces in facts["orders"].items()
    }
    assert shown == {"trump": "J20 914 A11 T10 K4 Q3 80 70", "plain": "A11 T10 K4 Q3 J2 90 80 70"}


def test_the_numbers(facts):
    numbers = facts["numbers"]
    assert numbers["cardPoints"] + numbers["lastTrick"] == numbers["deal"] == 162
    assert numbers["needed"] == 82


def test_who_wins_each_trick(facts):
    winners = {
        name: [play["card"] for play in trick["plays"] if play["winning"]]
        for name, trick in facts["tricks"].items()
    }
    assert winners == {"plain": ["TS"], "trumped": ["7H"], "trumps": ["9H"]}


def test_the_cards_that_each_duty_allows(facts):
    assert {name: allowed(duty) for name, duty in facts["duties"].items()} == {
        "follow": "AS 7S",
        "raise": "9H",
        "trump": "KH 7H",
        "overtrump": "AH",
        "undertrump": "KH 7H",
        "partner": "KH 7H TC 8D",
        "free": "KD 8D TC 7C",
    }
    assert allowed(facts["duties"]["undertrump"], "discard_under_trump") == "KH 7H TC 8D"


@pytest.mark.parametrize(
    ("name", "rules", "scores"),
    [
        ("inside", "", [0, 162]),
        ("inside", "belote_survives", [20, 162]),
        ("level", "", [0, 162]),
        ("level", "litige", [0, 81]),
        ("level", "litige,round_to_tens", [0, 80]),
        ("capot", "", [252, 0]),
        ("swept", "", [0, 162]),
        ("swept", "defenders_capot", [0, 252]),
    ],
)
def test_a_worked_score(facts, name, rules, scores):
    assert facts["scores"][name]["variants"][rules]["scores"] == scores


def test_a_made_deal_scores_its_points(facts):
    made = facts["scores"]["made"]["variants"][""]
    assert made["scores"] == made["points"]
    assert made["points"][0] > made["points"][1] > 0


@pytest.mark.parametrize(
    ("rule", "passages"),
    [
        ("discard_under_trump", ["undertrump"]),
        ("belote_survives", ["inside"]),
        ("litige", ["level"]),
        ("defenders_capot", ["swept"]),
        ("round_to_tens", ["made", "inside", "level", "capot", "swept"]),
    ],
)
def test_the_passages_that_a_house_rule_overrides(facts, rule, passages):
    examples = facts["duties"] | facts["scores"]
    assert [name for name, example in examples.items() if rule in example["changedBy"]] == passages


def test_each_tactic_has_its_lesson(facts):
    assert tuple(facts["tactics"]) == COURSE["tactics"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_hold_no_number_of_their_own(language):
    strings = json.loads((ROOT / f"web/locales/{language}/guide.json").read_bytes())
    assert not [key for key, text in strings.items() if any(map(str.isdigit, text))]
