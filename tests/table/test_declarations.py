"""Declarations in frames and in a room's messages, and what those never give away."""

import json
import random
from dataclasses import replace

import pytest

from belot import Match, Rules
from belot.declarations import declarations_in
from belot.errors import Refusal
from belot.record import record_from_text
from belot.room.telling import known_match, open_deal, public_record
from belot.table.frames import frames_for
from belot.table.game import game_of
from belot.table.score_sheet import score_sheet
from tests.test_declarations import DECLARING, HANDS
from tools.harness.positions import lumpy, random_deals, with_hidden_cards_swapped
from tools.harness.saves import ALONE, FOUR_PEOPLE, save_at, save_of


def record_at(played, players=ALONE):
    return record_from_text(save_at(HANDS, played, rules=DECLARING, players=players))


def record_of(deal):
    match = Match.start(dealer=deal.bidding.dealer, rules=deal.rules).deal(deal.deck)
    record = record_from_text(save_of(match, FOUR_PEOPLE))
    return replace(record, match=replace(match, deals=(replace(deal, standing=match.standing),)))


def marked(frame):
    return {card["card"] for card in frame["hand"]["cards"] if card["declared"]}


def lost_cards(deal):
    """The cards of declarations that have not been shown."""
    plays = [play for trick in (*deal.tricks, deal.trick) for play in trick.plays()]
    dealt = [[*deal.hand(seat), *(c for by, c in plays if by == seat)] for seat in range(4)]
    made = [each for seat in range(4) for each in declarations_in(dealt[seat], seat)]
    return {each for each in made if each.concealed() in deal.declarations}


def test_a_players_own_are_marked_until_they_have_lost():
    before, after = (game_of(record_at(played)) for played in ("JH", "JH 7H 8H TH"))
    prompt = frames_for(game_of(record_at("")), 0)[-1]["prompt"]
    assert (prompt["code"], prompt["kinds"]) == ("play_declaring", ["cinquante"])
    assert marked(frames_for(before, 1)[-1]) == {"QD", "KD", "AD"}
    assert marked(frames_for(after, 1)[-1]) == set()
    assert marked(frames_for(after, 0)[-1]) == {"7C", "8C", "9C", "TC"}


def test_the_cards_are_shown_and_counted_as_the_first_trick_is_swept():
    assert frames_for(game_of(record_at("JH")), 2)[0]["highlight"]["code"] == "declares"
    _, won, swept, _ = frames_for(game_of(record_at("JH 7H 8H TH")), 2)
    assert [each["points"] for each in won["table"]["declarations"]] == [None, None]
    assert [each["points"] for each in swept["table"]["declarations"]] == [50, None]
    assert (won["table"]["race"]["needed"], swept["table"]["race"]["needed"]) == (82, 57)
    assert swept["event"]["shows"]


def test_the_calls_of_made_and_inside_and_the_sheet_are_true_of_every_deal():
    rng, fates = random.Random(0), set()
    for number in range(150):
        rules = Rules(declarations=True, litige=number % 2 == 1)
        moments = list(random_deals(rng, rules=rules, shuffle=lumpy))
        if not moments[-1].tricks:
            continue
        swept = [deal for deal in moments if deal.tricks and not deal.trick.cards]
        calls = [frames_for(game_of(record_of(deal)), 0)[-2]["highlight"] for deal in swept]
        winners = moments[-1].score().winners
        assert {call["team"] for call in calls if call} == {winners} - {None}
        assert sum(call is not None and call["code"] != "capot" for call in calls) <= 1
        sheet = score_sheet(game_of(record_of(moments[-1])))
        rows = {code: sum(amounts) for code, *amounts in sheet["earned"]}
        for bonus in sheet["bonuses"]:
            row = "declarations_handed" if bonus["fate"] == "no_trick" else bonus["code"]
            assert rows[row] == bonus["points"]
            fates.add((bonus["code"], bonus["fate"]))
    assert fates >= {("declarations", fate) for fate in ("handed", "defenders", "no_trick")}


def test_nothing_changes_when_a_declaration_that_is_not_shown_is_swapped_for_another():
    rng, moved = random.Random(0), 0
    for _ in range(100):
        for deal in list(random_deals(rng, rules=DECLARING, shuffle=lumpy))[2:22:2]:
            seat = rng.randrange(4)
            twin = with_hidden_cards_swapped(deal, seat, rng) if deal.declarations else deal
            if lost_cards(twin) == lost_cards(deal):
                continue
            moved += 1
            one, other = record_of(deal), record_of(twin)
            assert twin.view(seat) == deal.view(seat)
            assert frames_for(game_of(one), seat) == frames_for(game_of(other), seat)
            assert public_record(one) == public_record(other)
            for hearer in (seat, None):
                assert open_deal(twin, hearer) == open_deal(deal, hearer)
    assert moved > 30


def told(played, seat=2):
    record = record_at(played, FOUR_PEOPLE)
    match = {"seat": seat, "record": public_record(record), "deal": open_deal(record.deal, seat)}
    return record, json.loads(json.dumps(match))


@pytest.mark.parametrize("played", ["", "JH 7H", "JH 7H 8H TH", "JH 7H 8H TH 7C"])
def test_a_guest_comes_to_the_same_view(played):
    record, match = told(played, seat=1)
    assert known_match(match, "t" * 32).deal.view(1) == record.deal.view(1)


@pytest.mark.parametrize(
    ("played", "declaration"),
    [
        ("JH", [1, "tierce", []]),
        ("JH", [0, "tierce", ["7C", "8C", "9C"]]),
        ("JH 7H 8H TH", [0, "carre", ["7C", "8C", "9C"]]),
        ("JH 7H 8H TH", [0, "tierce", ["<b>", "", "9C"]]),
    ],
)
def test_a_guest_refuses_what_cannot_have_been_declared(played, declaration):
    _, match = told(played)
    match["deal"]["declarations"] = [declaration]
    with pytest.raises(Refusal, match="declarations"):
        known_match(match, "t" * 32)
