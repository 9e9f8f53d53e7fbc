import json

import pytest

from belot.bots import make_bot
from belot.masters.series import MASTERS, MOST_SERIES
from belot.record import record_from_text
from tests.keeping.samples import fixture
from tests.ladder.climbs import progress_of
from tests.masters.player import climber, play_deal, stored_series
from tests.phones import kept, notes_in, phone_with, refusal, set_aside
from tools.harness.matches import chance
from tools.harness.phone import Phone

# Eleven deals as the expert played them, and the twelfth nearly so, after a lost duel.
STORED = fixture("masters-v1.json")
WON, LUCKY = [0] * 9 + [-90] * 3, [400] * 8 + [-2] * 4


def shown(phone, **wanted):
    return phone.ask("masters_series", **wanted)


def test_version_1_is_read_whole_and_its_last_deal_wins_the_duel():
    value, is_whole = MASTERS.salvaged(STORED)
    assert (is_whole, json.loads(MASTERS.write(value))) == (True, json.loads(STORED))
    phone = climber(STORED)
    before = shown(phone)
    assert (before["next"], before["isBegun"], before["duel"]["state"]) == (11, True, "safe")
    play_deal(phone)
    after = shown(phone)
    assert (after["next"], after["duel"]["state"], after["isNewBest"]) == (None, "won", True)
    summary = {"dealsDone": None, "deals": 12, "best": after["lead"], "isDivBeaten": True}
    assert phone.summaries["masters"] == summary
    assert phone.stored["ladder"] == progress_of([7])

    play_deal(phone, actions=0, seed=2)
    new = shown(phone)
    assert (new["next"], new["duel"], new["best"]) == (0, None, after["lead"])
    assert [len(series["moves"]) for series in kept(phone, "masters")["series"]] == [0, 0, 1]


def test_it_opens_only_above_the_last_stage():
    phone = phone_with(ladder=progress_of(range(1, 7)))
    assert refusal(phone.ask, "begin_series", **chance(1)) == "not_offered"


def test_the_duel_counts_deals_and_the_best_result_counts_points():
    lucky, won = (shown(climber(stored_series(leads))) for leads in (LUCKY, WON))
    assert (lucky["duel"]["state"], won["duel"]["state"]) == ("lost", "won")
    both = shown(climber(stored_series(WON, LUCKY, [-1] * 12)))
    assert (both["best"]["points"], both["duel"], both["isNewBest"]) == (3192, None, False)


def test_a_duel_says_when_it_is_out_of_reach():
    phone = climber()
    while (series := shown(phone))["duel"]["state"] == "open":
        play_deal(phone)
    behind = [lead["verdict"] == "behind" for lead in series["leads"]]
    assert (series["duel"]["state"], sum(behind), behind[-1]) == ("outOfReach", 4, True)


def test_the_experts_own_choices_come_out_level():
    phone = climber()
    reply = play_deal(phone, actions=0)
    while (frame := reply["frames"][-1])["phase"] != "sheet":
        record = record_from_text(reply["record"])
        if frame["phase"] == "step":
            reply = phone.send("step", reply["record"])
        else:
            action = make_bot("expert", seed=record.seed).choose(record.deal.view(0))
            reply = phone.send("act", reply["record"], seat=0, action=action)
    series = shown(phone)
    assert (series["shown"]["isSamePlay"], series["duel"]["holds"]) == (True, 1)


def test_no_deal_is_taken_back_skipped_or_dealt_again():
    phone = climber()
    early = play_deal(phone, actions=0)
    left = play_deal(phone, actions=9, seed=2)
    series = shown(phone)["series"]
    assert phone.send("open_series", series=series, number=0)["record"] == left["record"]
    assert refusal(phone.ask, "undo", left["record"]) == "nothing_to_undo"
    assert refusal(phone.ask, "open_series", series=series, number=1) == "not_offered"
    is_bots_turn = early["frames"][-1]["phase"] == "step"
    move = ("step", {}) if is_bots_turn else ("act", {"seat": 0, "action": "pass"})
    assert refusal(phone.ask, move[0], early["record"], **move[1]) == "changed_elsewhere"
    ended = play_deal(phone)
    assert phone.send("open_series", series=series, number=0)["record"] == ended["record"]
    assert phone.summaries["masters"]["dealsDone"] == 1


def test_backups_join_in_any_order_and_bring_no_finished_series_back():
    first, second = climber(STORED), climber()
    old = first.export()
    play_deal(first)
    play_deal(first, actions=3, seed=2)
    play_deal(second, actions=5, seed=3)
    files = first.export(), second.export()
    assert notes_in(second.restore(files[0])) == ["masters"]
    first.restore(files[1])
    assert first.stored["masters"] == second.stored["masters"]
    scored = [len(series["leads"]) for series in kept(first, "masters")["series"]]
    assert sorted(scored) == [0, 0, 12, 12]
    assert first.restore(old)["headline"] == "nothingNew"


def test_an_imported_series_that_is_older_waits_for_one_that_is_further_on():
    phone = climber()
    play_deal(phone)
    own = shown(phone)
    assert not own["hasAnother"]
    phone.restore(climber(stored_series([])).export())
    assert shown(phone) == own | {"hasAnother": True} == phone.ask("masters_series", series="s0")


def test_the_limit_spares_the_best_and_the_victory():
    phone = Phone()
    phone.restore(climber(stored_series(WON, LUCKY, *[[-1] * 12] * 2 * MOST_SERIES)).export())
    series = kept(phone, "masters")["series"]
    assert (len(series), series[0]["leads"], series[1]["leads"]) == (MOST_SERIES + 2, WON, LUCKY)


@pytest.mark.parametrize(("moves", "next_deal"), [("?", None), ("Saa", 3)])
def test_damage_costs_one_series_or_its_later_deals(moves, next_deal):
    stored = json.loads(STORED)
    series = stored["series"][1]
    series["moves"], series["expert"] = [*series["moves"][:3], moves], [*series["expert"][:3], ""]
    phone = climber(json.dumps(stored))
    after = shown(phone)
    assert (after["next"], after["best"]["points"]) == (next_deal, -480)
    assert [of for of, _ in set_aside(phone)] == ["masters"]
