"""Each rule is explained once, when it matters, and only to a new player."""

import json
from typing import get_args

import pytest

from belot import Rules
from belot.newcomer.told import TOLD
from belot.table.protocol import TipRule
from tests.codes import strings, worded
from tests.keeping.samples import fixture
from tests.phones import ask_engine, kept, phone_with
from tests.written_deals import CAPOT, INSIDE_WITH_BELOTE, NO_TRICK_WON
from tools.harness.phone import Phone
from tools.harness.records import finished
from tools.harness.saves import FOUR_PEOPLE, HANDS, cards_short, save_after, save_at

RULES = list(get_args(TipRule))


def tips_at(save):
    """Each rule's wording, for whoever is to act among four people."""
    seat = ask_engine("look", save)["frames"][-1]["viewer"]
    tips = ask_engine("look", save, holder=seat)["frames"][-1]["tips"]
    for tip in tips:
        assert "{" not in strings("en")[f"table.tip.{tip['wording']}"].format(**tip["numbers"])
    return {tip["rule"]: tip["wording"] for tip in tips}


def after(deal, cards, **rules):
    """So many cards into a written deal. At -1 its taker has yet to bid."""
    whole = save_after(deal, players=FOUR_PEOPLE, rules=Rules(**rules))
    return tips_at(cards_short(whole, 32 - cards))


def take(phone, *rules):
    return phone.ask("take_tip", rules=list(rules))


@pytest.mark.parametrize("rule", ["litige", "declarations"])
def test_the_bid_names_no_mark_where_a_house_rule_moves_it(rule):
    assert after(CAPOT, -1, **{rule: True}) == {"bid": "bid_to_outscore"}


def test_each_rule_comes_when_it_matters():
    assert list(after(CAPOT, -1)) == ["bid"]
    assert list(after(CAPOT, 0)) == ["order"]
    assert "capot" not in after(CAPOT, 12)
    assert list(after(CAPOT, 16)) == ["capot", "order"]
    assert list(after(CAPOT, 20)) == ["capot", "order", "last_trick"]
    assert "inside" not in after(NO_TRICK_WON, 8)
    assert "inside" in after(NO_TRICK_WON, 12)


def test_the_words_follow_the_house_rules():
    assert "capot" not in after(NO_TRICK_WON, 16)
    assert after(NO_TRICK_WON, 16, defenders_capot=True)["capot"] == "capot_for_both"
    assert after(INSIDE_WITH_BELOTE, 3)["duty"] == "duty"
    assert after(INSIDE_WITH_BELOTE, 3, discard_under_trump=True)["duty"] == "duty_to_win"
    assert worded("table.tip.") == {*RULES, "bid_to_outscore", "capot_for_both", "duty_to_win"}


def test_belote_is_explained_to_its_holder_and_to_the_others_only_once_it_is_called():
    def has_tip(played):
        return "belote" in tips_at(save_at(HANDS, played, players=FOUR_PEOPLE))

    assert [has_tip(""), has_tip("AS"), has_tip("KH")] == [True, False, True]
    (lifted,) = ask_engine("look", save_at(HANDS, players=FOUR_PEOPLE), holder=0)["frames"]
    assert lifted["covered"]["tips"] == []


@pytest.mark.parametrize("kind", ["practice", "challenge"])
def test_a_challenge_has_tips_and_practice_has_none(kind):
    save = json.dumps(json.loads(save_at(HANDS)) | {"kind": kind})
    assert bool(tips_at(save)) == (kind == "challenge")


def test_each_is_told_once():
    phone = Phone()
    told = [take(phone, *RULES)["rule"] for _ in RULES]
    assert told == kept(phone, "tips")["told"] == RULES
    assert take(phone, *RULES) == {"rule": None, "left": []}


@pytest.mark.parametrize(
    "phone",
    [
        lambda: phone_with([finished(1)]),
        lambda: Phone({"pending:1": finished(1)}),
        lambda: phone_with(ladder=fixture("ladder-v1.json")),
        lambda: phone_with(daily=fixture("daily-v2.json")),
        lambda: phone_with(tips='{"version":2}'),
    ],
)
def test_a_player_with_a_history_gets_none(phone):
    phone = phone()
    before = phone.stored.get("tips")
    assert take(phone, "bid") == {"rule": None, "left": []}
    assert phone.stored.get("tips") == before


@pytest.mark.parametrize(("matches", "rule"), [(0, "capot"), (2, "capot"), (3, None)])
def test_tips_that_have_begun_go_on_through_the_first_three_matches(matches, rule):
    phone = phone_with(map(finished, range(matches)), tips=fixture("tips-v1.json"))
    assert take(phone, "order", "capot")["rule"] == rule


def test_the_stored_form_is_read_whole_and_written_as_it_was():
    told, is_whole = TOLD.salvaged(fixture("tips-v1.json"))
    assert (is_whole, TOLD.write(told)) == (True, fixture("tips-v1.json"))


def test_the_third_match_is_early_even_once_archived_and_the_fourth_is_not():
    matches = [finished(seed) for seed in range(4)]

    def is_early(number, archived):
        return phone_with(matches[:archived]).ask("is_early_match", matches[number])

    assert [is_early(2, 2), is_early(2, 3), is_early(3, 3), is_early(3, 4)] == [
        *(True, True),
        *(False, False),
    ]
