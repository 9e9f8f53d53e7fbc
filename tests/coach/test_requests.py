import json

import pytest

from belot.coach import judging as judge
from belot.coach.judging import before_judging
from belot.coach.verdict import verdict
from belot.errors import IllegalAction, Refusal
from belot.record import record_from_text
from belot.replay import moments_of
from tests.written_deals import CAPOT, MADE_100_TO_62
from tools.harness.phone import handle
from tools.harness.saves import ALONE, FOUR_PEOPLE, save_after, save_at

SAVE = save_after(MADE_100_TO_62)
WASTED_NINE = 21  # The step at which seat 0 trumps its partner's trick.


def ask(record, kind, **fields):
    return handle(record, json.loads(json.dumps({"type": kind, **fields})))


def rounds_from(judging, save=SAVE):
    """Every answer that the page would get."""
    while judging["status"] == "working":
        reply = ask(save, "judge", deal=0, judging=judging)
        assert reply["record"] == save
        judging = reply["data"]
        yield judging


def test_a_hint_marks_the_record_as_assisted_and_plays_nothing():
    save = save_at({})
    reply = ask(save, "hint", seat=0)
    before, after = record_from_text(save), record_from_text(reply["record"])
    assert (before.assisted, after.assisted) == (False, True)
    assert [frame["event"]["type"] for frame in reply["frames"]] == ["hinted"]
    assert after.match == before.match
    assert reply["data"]["action"] in before.deal.legal_actions()


@pytest.mark.parametrize(
    ("save", "seat"),
    [
        (save_at({0: "7S"}, "7S"), 1),  # a bot's turn
        (save_at({0: "7S"}, "7S"), 0),
        (save_at({}, players=FOUR_PEOPLE), 2),
        (SAVE, 0),
    ],
)
def test_a_hint_is_only_for_the_person_whose_turn_it_is(save, seat):
    with pytest.raises(IllegalAction, match="not_your_turn"):
        ask(save, "hint", seat=seat)


def test_a_review_shows_every_hand_at_every_step():
    steps = ask(SAVE, "review", deal=0)["data"]["steps"]
    deal = record_from_text(SAVE).deal
    assert [sum(map(len, step["hands"])) for step in steps] == [20, *range(32, -1, -1)]
    assert [step["event"]["card"] for step in steps[2:]] == list(deal.actions[1:])
    assert [step["trickNumber"] for step in steps[:7]] == [0, 0, 1, 1, 1, 1, 2]
    assert [number for number, step in enumerate(steps) if step["won"]] == list(range(5, 34, 4))
    assert steps[-1]["race"]["points"] == [100, 62]


def test_only_the_persons_bids_and_unforced_cards_are_judged():
    review = ask(SAVE, "review", deal=0)["data"]
    assert review["judging"]["pending"] == [1, WASTED_NINE, 16, 9, 2]
    roles = [step["role"] for step in review["steps"]]
    assert roles[:4] == ["opening", "choice", "choice", "other"]
    assert [number for number, role in enumerate(roles) if role == "choice"] == [1, 2, 9, 16, 21]
    forced = [step for step in review["steps"] if step["role"] == "forced"]
    assert ({step["event"]["seat"] for step in forced}, roles[-1]) == ({0, 2}, "ending")


def test_a_verdict_comes_in_rounds_and_names_the_better_card():
    *working, done = rounds_from(before_judging([WASTED_NINE]))
    assert [judging["rounds"] for judging in working] == [*range(1, len(working) + 1)] != []
    assert (done["status"], done["costliest"]) == ("found", WASTED_NINE)
    assert done["findings"] == [done["latest"]]
    assert (done["latest"]["made"], done["latest"]["advice"]["action"]) == ("9H", "8C")
    assert {cost["action"] for cost in done["latest"]["costs"]} == {"9H", "AH", "7H", "8C"}
    assert done["latest"]["points"] > 10
    assert list(rounds_from({**working[0], "rounds": 99})) == [done]


def test_a_forced_card_needs_no_work():
    (done,) = rounds_from(before_judging([33]))
    assert (done["status"], done["costliest"]) == ("clean", None)


def test_the_partners_card_is_explained_when_asked():
    steps = ask(SAVE, "review", deal=0)["data"]["steps"]
    step = max(number for number, step in enumerate(steps) if step["role"] == "partner")
    found = ask(SAVE, "explain", deal=0, step=step, rounds=200)["data"]
    assert (steps[step]["event"]["seat"], steps[step]["event"]["card"]) == (2, found["made"])
    assert (found["advice"]["action"] == found["made"]) != found["isMistake"]


@pytest.mark.parametrize(("step", "action"), [(WASTED_NINE, "8C"), (1, "pass")])
def test_the_better_line_is_played_out_from_the_choice(step, action):
    played = ask(SAVE, "review", deal=0)["data"]
    reply = ask(SAVE, "review", deal=0, instead={"step": step, "action": action})
    steps, line = reply["data"]["steps"], reply["data"]["line"]
    assert [each["event"] for each in steps[:step]] == [s["event"] for s in played["steps"][:step]]
    assert steps[step]["event"] != played["steps"][step]["event"]
    assert (steps[-1]["role"], reply["record"]) == ("ending", SAVE)
    assert line["played"] == list(record_from_text(SAVE).deal.score().totals)
    assert line["isBetter"] or action == "pass"


def test_a_line_cannot_start_with_an_illegal_card():
    with pytest.raises(IllegalAction):
        ask(SAVE, "review", deal=0, instead={"step": WASTED_NINE, "action": "JS"})


@pytest.mark.parametrize(("points", "costliest"), [(1, WASTED_NINE), (200, 25)])
def test_findings_stand_in_the_order_of_play_and_each_is_news_once(points, costliest):
    *_, first = rounds_from(before_judging([WASTED_NINE]))
    later = {**first["latest"], "step": 25, "points": points}
    start = {**before_judging([WASTED_NINE, 16]), "findings": [later], "latest": later}
    answers = list(rounds_from(start))
    assert [judging["latest"] for judging in answers if judging["latest"]] == first["findings"]
    assert [finding["step"] for finding in answers[-1]["findings"]] == [16, WASTED_NINE, 25]
    assert answers[-1]["costliest"] == costliest


def test_no_finding_shows_a_higher_cost_than_the_one_that_is_named():
    *_, first = rounds_from(before_judging([WASTED_NINE]))
    mistake = first["latest"]
    unmarked = {**mistake, "step": 9, "isMistake": False, "points": mistake["points"] + 1}
    *_, done = rounds_from({**before_judging([WASTED_NINE]), "findings": [unmarked]})
    assert done["costliest"] == 9


@pytest.mark.parametrize("excuse", ["hint", "match"])
def test_a_choice_that_the_coach_stands_by_shows_no_cost(monkeypatch, excuse):
    deal = record_from_text(SAVE).deal
    found = verdict(moments_of(deal)[WASTED_NINE - 1].view(0), "9H")
    costs = {"8C": 0, "7H": 9, "9H": 27, "AH": 40}
    excused = found._replace(lost=0, is_mistake=False, excuse=excuse, costs=costs)
    monkeypatch.setattr(judge, "verdict_within", lambda *_: excused)
    finding = judge.finding_within(deal, ALONE, WASTED_NINE, 1)
    assert (finding["grade"], finding["points"]) == (excuse, 0)
    assert [cost["points"] for cost in finding["costs"]] == [0, 0, 0, 13]


def test_a_retry_starts_before_the_card_on_show_and_never_after_the_last_choice():
    steps = ask(SAVE, "review", deal=0)["data"]["steps"]
    assert [steps[number]["kept"] for number in (0, 2, 3, WASTED_NINE, 33)] == [0, 1, 3, 20, 20]
    table = ask(SAVE, "practise", deal=0, seat=0, kept=steps[WASTED_NINE]["kept"])["frames"][-1]
    assert "9H" in [card["card"] for card in table["hand"]["cards"] if card["playable"]]


def test_any_person_can_be_reviewed_in_any_finished_deal():
    save = save_after(CAPOT, None, players=FOUR_PEOPLE)
    first, thrown_in = (ask(save, "review", deal=deal, seat=3)["data"] for deal in (0, 1))
    assert (first["people"], first["opponents"]) == ([0, 1, 2, 3], [0, 2])
    assert {first["steps"][step]["event"]["seat"] for step in first["judging"]["pending"]} == {3}
    assert {step["viewer"] for step in first["steps"]} == {3}
    assert (len(thrown_in["steps"]), thrown_in["judging"]["total"]) == (9, 2)


@pytest.mark.parametrize("kind", ["review", "judge", "explain"])
def test_a_deal_in_play_stays_hidden(kind):
    with pytest.raises(IllegalAction, match="deal_in_progress"):
        ask(save_at({0: "7S"}, "7S"), kind, deal=0, step=1, rounds=1, judging=before_judging([2]))


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [
        ("review", "seat", 1),
        ("review", "deal", 1),
        ("review", "instead", {"step": 0, "action": "pass"}),
        ("explain", "step", 34),
        ("judge", "judging", before_judging([0])),
        ("judge", "judging", before_judging([34])),
        ("judge", "judging", before_judging([])),
        ("judge", "judging", {**before_judging([2]), "rounds": -1}),
        ("practise", "kept", 33),
        ("practise", "seat", 4),
    ],
)
def test_a_bad_request_names_its_field(kind, field, value):
    with pytest.raises(Refusal) as refusal:
        ask(SAVE, kind, **{"deal": 0, "seat": 0, "kept": 0, "rounds": 1, field: value})
    assert refusal.value.details == {"field": field}
