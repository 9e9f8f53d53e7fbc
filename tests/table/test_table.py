"""The frames that the page draws, and the requests that it makes at the table."""

import json
import random
import re

import pytest

from belot import Rules
from belot.cards import DECK
from belot.record import Player, record_from_text, seats_of
from belot.table.faces import sorted_hand
from tests.phones import ask_engine
from tests.written_deals import BROKEN_BY_BELOTE, CAPOT, LEVEL_AT_81, MADE_82_TO_80
from tools.harness.saves import ALONE, FOUR_PEOPLE, HANDS, save_after, save_at


def whole_match(players, seed):
    """Each request's type and reply, for a match played as the page would play it."""
    rng = random.Random(seed)
    seats = seats_of(players)
    kind, fields, record = "new_match", {"seats": seats, "target": 301, "rules": [], "now": 1}, None
    while True:
        reply = ask_engine(kind, record, random=list(rng.randbytes(64)), **fields)
        yield kind, reply
        record, frame = reply["record"], reply["frames"][-1]
        if frame["phase"] == "person":
            cards = [card["card"] for card in frame["hand"]["cards"] if card["playable"]]
            action = rng.choice(cards or frame["hand"]["bids"])
            kind, fields = "act", {"seat": frame["viewer"], "action": action}
        elif frame["phase"] == "cover":
            kind, fields = "look", {"holder": frame["viewer"]}
        elif frame["sheet"] and frame["sheet"]["final"]:
            return
        else:
            kind, fields = "step" if frame["phase"] == "step" else "next_deal", {}


@pytest.mark.parametrize("people", ["0", "3", "01", "02", "123", "0123"])
def test_no_frame_holds_a_card_that_its_reader_may_not_see(people):
    players = [Player(bot=None if str(seat) in people else "beginner") for seat in range(4)]
    for kind, reply in whole_match(players, seed=int(people)):
        deal = record_from_text(reply["record"]).deal
        public = {*deal.actions, deal.bidding.turned}
        if len(people) == 1:
            public |= set(deal.hand(int(people)))
        elif kind == "look":
            public |= set(deal.hand(deal.to_act))
        for frame in reply["frames"]:
            for scene in filter(None, (frame, frame.get("covered"))):
                del scene["table"]["gone"]  # all 32 cards, whoever holds them
            assert frame.get("covered", {}).get("hand") is None
            assert set(re.findall(r'"(\w\w)"', json.dumps(frame))) & set(DECK) <= public
            lit = {
                card["card"] for card in (frame["hand"] or {}).get("cards", []) if card["playable"]
            }
            is_playing = frame["phase"] == "person" and deal.bidding.trump
            assert lit == (set(deal.legal_actions()) if is_playing else set())
            if frame["phase"] != "person":
                assert "task" not in (frame["prompt"] or {})  # a duty tells of the hand


def test_the_eighth_trick_plays_itself_and_no_earlier_cover_is_skipped():
    for kind, reply in whole_match(FOUR_PEOPLE, seed=1):
        deal = record_from_text(reply["record"]).deal
        if kind != "look" and deal.to_act is not None:
            assert reply["frames"][-1]["phase"] == ("step" if len(deal.tricks) == 7 else "cover")


def test_the_cover_lifts_only_for_the_person_whose_turn_it_is():
    (frame,) = ask_engine("look", save_at(HANDS, players=FOUR_PEOPLE), holder=2)["frames"]
    assert (frame["phase"], frame["hand"], frame["viewer"]) == ("cover", None, 0)


def test_a_full_trick_stays_before_its_points_count():
    frames = ask_engine(
        "act", save_at(HANDS, "AS 8S 9S", players=FOUR_PEOPLE), seat=3, action="TS"
    )["frames"]
    assert [frame["event"]["type"] for frame in frames] == ["played", "won", "swept", "turn"]
    assert [len(frame["table"]["trick"]) for frame in frames] == [4, 4, 0, 0]
    assert [frame["table"]["race"]["points"][0] for frame in frames] == [0, 0, 21, 21]
    assert [frame["table"]["tricksWon"] for frame in frames] == [[0, 0], [0, 0], [1, 0], [1, 0]]


def test_belote_is_marked_for_its_holder_and_moves_the_mark_when_called():
    (before,) = ask_engine("look", save_at(HANDS))["frames"]
    assert [card["card"] for card in before["hand"]["cards"] if card["belote"]] == ["KH", "QH"]
    assert before["table"]["race"]["needed"] == 82
    called = ask_engine("act", save_at(HANDS), seat=0, action="QH")["frames"][0]
    assert (called["event"]["calls"], called["table"]["race"]["needed"]) == (1, 72)


def test_a_dim_card_carries_its_reason():
    players = (ALONE[1], ALONE[0], ALONE[2], ALONE[3])
    (frame,) = ask_engine("look", save_at(HANDS, "QH", players=players))["frames"]
    refusals = {card["card"]: card["refusal"] for card in frame["hand"]["cards"]}
    assert (refusals["JH"], refusals["8H"], refusals["AC"]) == (
        None,
        "must_overtrump",
        "must_follow",
    )
    assert (frame["hand"]["forced"], frame["prompt"]["task"]) == (True, "must_overtrump")


@pytest.mark.parametrize(
    ("trump", "expected"),
    [
        ("H", "JH 9H AH AS TS JS AD 7C"),
        ("C", "7C AH JH 9H AS TS JS AD"),
        ("S", "JS AS TS AH JH 9H 7C AD"),
    ],
)
def test_the_hand_is_sorted(trump, expected):
    assert sorted_hand("7C JS AD 9H TS AH AS JH".split(), trump) == expected.split()


@pytest.mark.parametrize(
    ("played", "kind", "fields"),
    [
        ("AS", "act", {"seat": 0, "action": "7S"}),
        ("AS", "act", {"seat": 1, "action": "8S"}),
        ("", "step", {}),
    ],
)
def test_nobody_moves_out_of_turn(played, kind, fields):
    error = ask_engine(kind, save_at(HANDS, played), **fields)["error"]
    assert error == {"code": "illegal_action", "details": {"reason": "not_your_turn"}}


def test_undo_returns_to_the_last_real_choice_and_marks_the_match():
    # Seat 0 chose the seven of spades; its ace of spades was then forced.
    save = save_at(HANDS, "7S KS 9S TS / JS AS 8S")
    record = record_from_text(ask_engine("undo", save)["record"])
    assert record.match == record_from_text(save_at(HANDS)).match
    assert record.assisted


@pytest.mark.parametrize(
    "save", [save_at(HANDS, "AS", players=FOUR_PEOPLE), save_at(HANDS, players=ALONE[::-1])]
)
def test_undo_needs_a_person_alone_who_has_chosen(save):
    assert ask_engine("undo", save)["error"]["details"] == {"reason": "nothing_to_undo"}


def test_undo_is_offered_in_every_frame_while_the_bots_play():
    frames = ask_engine("act", save_at(HANDS), seat=0, action="AS")["frames"]
    assert [(frame["phase"], frame["may"]["undo"]) for frame in frames] == [
        ("wait", True),
        ("step", True),
    ]


@pytest.mark.parametrize("last_deal", [MADE_82_TO_80, None])
def test_undo_from_the_score_sheet_takes_back_the_deals_score_too(last_deal):
    save = save_after(MADE_82_TO_80, last_deal)
    assert ask_engine("look", save)["frames"][-1]["may"]["undo"]
    frame = ask_engine("undo", save)["frames"][-1]
    assert (frame["phase"], frame["table"]["totals"]) == ("person", [82, 80])


def test_a_finished_match_cannot_be_undone():
    *_, (_, last) = whole_match(ALONE, seed=1)
    assert last["frames"][-1]["may"]["undo"] is False
    assert ask_engine("undo", last["record"])["error"]["details"] == {"reason": "nothing_to_undo"}


def as_kind(save, kind):
    return json.dumps(json.loads(save) | {"kind": kind})


@pytest.mark.parametrize("kind", ["match", "practice"])
def test_a_hint_comes_with_a_frame_that_says_assisted(kind):
    save = as_kind(save_at(HANDS), kind)
    assert ask_engine("look", save)["frames"][0]["may"]["hint"] is True
    (frame,) = ask_engine("hint", save, seat=0)["frames"]
    assert (frame["event"]["type"], frame["lineup"]["assisted"]) == ("hinted", True)
    assert frame["lineup"]["hadHelp"]


def test_a_challenge_offers_no_help_and_refuses_it():
    save = as_kind(save_at(HANDS, "7S KS 9S TS / JS"), "challenge")
    may = ask_engine("look", save)["frames"][0]["may"]
    assert (may["hint"], may["undo"]) == (None, None)
    assert ask_engine("hint", save, seat=0)["error"]["details"] == {"reason": "not_offered"}
    assert ask_engine("undo", save)["error"]["details"] == {"reason": "nothing_to_undo"}


@pytest.mark.parametrize(
    ("save", "is_offered"),
    [(save_after(MADE_82_TO_80), True), (save_after(None), False), (save_at(HANDS), False)],
    ids=["played", "passed out", "in play"],
)
def test_a_played_deal_may_be_reviewed_and_shared(save, is_offered):
    may = ask_engine("look", save)["frames"][0]["may"]
    assert (may["review"], may["share"]) == (is_offered, is_offered)


@pytest.mark.parametrize("kind", ["review", "share_deal"])
def test_a_lesson_is_neither_reviewed_nor_shared(kind):
    lesson = as_kind(save_after(MADE_82_TO_80), "lesson")
    assert ask_engine(kind, lesson, deal=0, now=1)["error"]["details"] == {"reason": "not_offered"}


@pytest.mark.parametrize(
    ("played", "prompt"),
    [
        ("", {"code": "play_with_belote", "seat": 0, "suit": None, "task": "lead"}),
        ("AS", {"code": "turn_of", "seat": 1}),
        (
            "7S KS 9S TS / JS",
            {"code": "play_with_belote", "seat": 0, "suit": "S", "task": "must_follow"},
        ),
    ],
)
def test_the_prompt_names_the_task_or_whose_turn_it_is(played, prompt):
    assert ask_engine("look", save_at(HANDS, played))["frames"][0]["prompt"] == prompt


def test_a_deal_in_play_cannot_be_practised_from_another_seat():
    refused = ask_engine("practise", save_at(HANDS), deal=0, seat=1, kept=0)
    assert refused["error"]["details"] == {"reason": "deal_in_progress"}


def test_practice_starts_from_any_seat_and_point_of_a_finished_deal():
    save = save_after(MADE_82_TO_80)
    practice = record_from_text(ask_engine("practise", save, deal=0, seat=1, kept=6)["record"])
    assert (practice.kind, practice.people) == ("practice", [1])
    assert practice.deal.actions == record_from_text(save).deal.actions[:6]


def test_each_line_of_the_sheet_names_the_team_that_won_the_deal():
    deals = (MADE_82_TO_80, BROKEN_BY_BELOTE, LEVEL_AT_81, CAPOT, None)
    save = save_after(*deals, target=1001, rules=Rules(litige=True, round_to_tens=True))
    lines = ask_engine("scores", save)["data"]
    assert [line["takers"] for line in lines] == [0, 1, 0, 1, None]
    assert [line["winners"] for line in lines] == [0, 0, None, 1, None]
