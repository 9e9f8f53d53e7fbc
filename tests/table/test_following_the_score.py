"""Bonuses in the race and on the sheet, and a deal that everybody passes."""

import json

import pytest

from belot import Rules
from tests import written_deals as deals
from tests.codes import worded
from tests.phones import ask_engine
from tests.room.phones import started
from tools.harness.matches import chance
from tools.harness.saves import ALONE, FOUR_PEOPLE, HANDS, save_after, save_at


def seen(save, **fields):
    return ask_engine("look", save, **fields)["frames"][-1]


def goal_in(race):
    return race["bonuses"], race["needed"]


@pytest.mark.parametrize(("taker", "needed"), [(0, 72), (2, 72), (1, 92)])
def test_the_goal_counts_belote_for_its_holder_alone_until_it_is_called(taker, needed):
    def lifted(played, seat):
        return seen(save_at(HANDS, played, players=FOUR_PEOPLE, taker=taker), holder=seat)

    holder, next_player, called = lifted("", 0), lifted("AS", 1), lifted("KH", 1)
    assert goal_in(holder["hand"]["goal"]) == goal_in(called["table"]["race"]) == ([20, 0], needed)
    assert goal_in(called["hand"]["goal"]) == ([20, 0], needed)
    assert holder["covered"]["hand"] is None
    for unaware in (holder["covered"]["table"]["race"], next_player["hand"]["goal"]):
        assert goal_in(unaware) == ([0, 0], 82)


@pytest.mark.parametrize(
    ("deal", "survives", "fate", "scores"),
    [
        (deals.INSIDE_WITH_BELOTE, False, "lost", [0, 162]),
        (deals.INSIDE_WITH_BELOTE, True, "kept", [20, 162]),
        (deals.BROKEN_BY_BELOTE, False, "defenders", [0, 182]),
    ],
)
def test_an_inside_sheet_says_what_became_of_belote(deal, survives, fate, scores):
    sheet = seen(save_after(deal, rules=Rules(belote_survives=survives)))["sheet"]
    assert sheet["bonuses"] == [{"code": "belote", "fate": fate, "points": 20}]
    assert sheet["scores"] == scores
    assert f"belote.{fate}" in worded("sheet.bonus.")


def test_a_deal_that_is_made_needs_no_such_word():
    assert seen(save_after(deals.SAVED_BY_BELOTE))["sheet"]["bonuses"] == []


@pytest.mark.parametrize("players", [ALONE, FOUR_PEOPLE])
def test_eight_passes_in_a_match_get_a_word_and_a_new_deal_also_after_a_reload(players):
    save = save_after(None, players=players)
    frame = seen(save)
    assert (frame["phase"], frame["prompt"]["code"]) == ("redeal", "passed_out")
    assert frame["sheet"] is None
    assert ask_engine("next_deal", save, **chance(1))["frames"][0]["event"] == {"type": "dealt"}


def test_a_single_deal_that_is_passed_out_ends_in_its_sheet():
    practice = json.dumps(json.loads(save_after(None)) | {"kind": "practice"})
    assert seen(practice)["sheet"]["final"]


def test_in_a_room_every_phone_has_the_word_and_all_of_them_asking_deals_once():
    room, guests = started()
    watcher, seated = room.join(), [room.own, *guests]
    for _ in range(8):
        next(phone for phone in seated if phone.frame["phase"] == "person").move("pass")
        room.deliver()
    for phone in (*seated, watcher):
        assert (phone.frame["phase"], phone.frame["prompt"]["code"]) == ("redeal", "passed_out")
        phone.move("next_deal")
    room.deliver()
    assert (len(room.match.match.deals), room.match.deal.actions) == (2, ())
