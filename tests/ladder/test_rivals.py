from collections import Counter
from itertools import islice

import pytest

from belot.bots import make_bot
from belot.ladder.stages import RIVAL_SEATS, STAGES
from belot.record import portraits_of, record_from_text
from belot.sharing.challenge import challenge_from
from tests.ladder.climbs import at_stage
from tests.phones import (
    ask_engine,
)
from tools.benchmarks.arena import duels
from tools.benchmarks.arena.blunders import KINDS, count_blunders
from tools.benchmarks.ladder import rival
from tools.builder import ROOT
from tools.harness.matches import DEFAULT_NAMES, chance, next_request
from tools.harness.phone import phone_playing


def started(number, climber=None, seed=0):
    stored = {"seats": [climber], "target": 1001, "rules": ["litige"]}
    fields = {"stored": stored, "defaultNames": DEFAULT_NAMES, **chance(seed)}
    return ask_engine("start_stage", stage=number, **fields)


def moves_of_bots(reply):
    """To the end of the deal: each deal in which a bot chose, and its choice."""
    while reply["frames"][-1]["phase"] != "sheet":
        before = record_from_text(reply["record"])
        request, fields = next_request(reply)
        # The space keeps the engine from finding the record in memory, as after a restart.
        reply = phone_playing(reply["record"]).send(request, reply["record"] + " ", **fields)
        if before.players[before.deal.to_act].bot:
            yield before.deal, record_from_text(reply["record"]).deal.actions[-1]


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.temperament)
def test_a_stage_is_a_standard_match_to_301_with_its_pair_and_partner(stage):
    record = record_from_text(started(stage.number)["record"])
    faces = portraits_of(record.players)
    assert (faces[1], faces[3]) == stage.rivals
    assert len(set(faces)) == 4
    assert record.players[2].bot == ("expert" if stage.number >= 5 else "club")
    assert (record.match.standing.target, record.match.rules.litige) == (301, False)


def test_the_cards_do_not_depend_on_the_stage():
    decks = {record_from_text(started(stage.number)["record"]).deal.deck for stage in STAGES}
    assert len(decks) == 1


@pytest.mark.parametrize("number", [0, 8, "1", True])
def test_there_are_only_seven_stages(number):
    assert started(number)["error"]["details"] == {"field": "stage"}


def test_a_player_keeps_their_name_and_face_unless_a_rival_has_them():
    def seated(number):
        climber = {"name": "Sohrab", "bot": None, "portrait": "zal"}
        players = record_from_text(started(number, climber)["record"]).players
        assert (players[1].portrait, players[3].portrait) == STAGES[number - 1].rivals
        return players[0].name, players[0].portrait

    assert seated(1) == ("Sohrab", "zal")
    assert seated(3) == ("Sohrab", "simurgh")
    assert seated(4) == ("", "zal")


def test_a_resumed_or_practised_deal_has_the_same_rivals():
    text = (ROOT / "tests/fixtures/record-v1-ladder.json").read_text().strip()
    practice = ask_engine("practise", text, deal=0, seat=0, kept=0)
    for reply in (ask_engine("look", text), practice):
        unlike_their_level = 0
        for deal, action in moves_of_bots(reply):
            view = deal.view(deal.to_act)
            if deal.to_act in RIVAL_SEATS:
                assert action == rival(STAGES[1])(deal)
                unlike_their_level += action != make_bot("beginner").choose(view)
            else:
                assert action == make_bot("club").choose(view)
        assert unlike_their_level


def test_a_friend_is_told_that_a_shared_deal_had_other_rivals():
    record = record_from_text(at_stage(4))
    assert challenge_from(record, record.deal, 0, "").among_people


@pytest.mark.parametrize("stage", STAGES[:-1], ids=lambda stage: stage.temperament)
def test_no_rival_makes_one_of_the_four_blunders(stage):
    counts = Counter()
    for opening in duels.openings("club", "manners", 30):
        counts += count_blunders(opening, [rival(stage)] * 4)
    assert set(counts) == {(kind, False) for kind in KINDS}


def test_the_bold_take_far_more_often_than_the_patient_and_the_timid():
    def takes(stage):
        deals = islice(duels.bid_deals(rival(stage), "nerve"), 100)
        return sum(deal.bidding.trump is not None and deal.bidding.round == 1 for deal in deals)

    timid, _, patient, bold = map(takes, STAGES[:4])
    assert timid < patient < bold / 2
