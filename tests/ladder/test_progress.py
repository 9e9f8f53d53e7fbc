import json
import re

import pytest

from belot.ladder.stages import STAGES
from belot.ladder.wins import LADDER, StageWins
from tests.codes import worded
from tests.ladder.climbs import at_stage, progress_of
from tests.phones import (
    ask_engine,
    data_of,
    notes_in,
    phone_with,
    set_aside,
    with_parts,
)
from tools.builder import ROOT
from tools.harness.records import finished
from tools.harness.saves import cards_short

FIXTURE = (ROOT / "tests/fixtures/ladder-v1.json").read_text()
NEWER = '{"version":2}'
LOST = at_stage(3, totals=(0, 300), deals=json.loads(at_stage(3))["deals"], dealer=0)


def after(record, progress=None):
    phone = phone_with(match=record, ladder=progress)
    phone.ask("file_matches")
    return phone


def climb(record, progress=None):
    return after(record, progress).stored.get("ladder")


def ladder(progress, record=None):
    return phone_with(match=record, ladder=progress).ask("ladder")


def states(progress):
    return " ".join(rung["state"] for rung in ladder(progress)["rungs"])


def test_version_1_opens():
    assert LADDER.salvaged(FIXTURE) == (StageWins(frozenset({1, 2, 4}), frozenset({2})), True)
    assert states(FIXTURE) == "won unaided skipped won next ahead ahead"


def test_a_win_climbs_and_only_an_unaided_one_is_marked():
    helped = climb(at_stage(1, assisted=True))
    assert states(helped).startswith("won next ahead")
    starred = climb(at_stage(1), helped)
    assert states(starred).startswith("unaided next ahead")
    assert climb(at_stage(1, assisted=True), starred) == starred


def test_a_match_left_in_its_last_trick_climbs_too():
    assert climb(cards_short(at_stage(2), 3)) == progress_of([2], [2])


def test_nothing_else_changes_the_progress():
    for record in (LOST, finished(1), at_stage(3, kind="practice"), at_stage(3, totals=(0, 0))):
        assert climb(record, FIXTURE) == FIXTURE


def test_beating_a_later_pair_skips_ahead_and_the_top_is_the_end():
    assert after(at_stage(5)).summaries["ladder"] == {
        "highest": 5,
        "stage": 6,
        "rivals": ["zal", "simurgh"],
    }
    top = climb(at_stage(7))
    assert (ladder(top)["suggested"], states(top)) == (7, "skipped " * 6 + "unaided")


def test_the_ladder_opens_at_the_stage_in_play():
    shown = ladder(FIXTURE, at_stage(2, totals=(0, 0)))
    assert shown["suggested"] == 2
    assert [rung["stage"] for rung in shown["rungs"] if rung["isInPlay"]] == [2]


@pytest.mark.parametrize(
    ("damaged", "won"), [("{", [1]), ('{"version":1,"won":[9,4],"unaided":[]}', [1, 4])]
)
def test_damaged_progress_keeps_what_is_sound_and_is_set_aside(damaged, won):
    phone = after(at_stage(1), damaged)
    assert phone.stored["ladder"] == progress_of(won, [1])
    assert set_aside(phone) == [("ladder", damaged)]


def test_newer_progress_is_left_alone():
    assert climb(at_stage(1), NEWER) == NEWER


def test_the_result_says_where_it_leads():
    endings = [at_stage(3), at_stage(7, assisted=True), LOST, finished(1)]
    assert [data_of(ask_engine("ending", record))["ladder"] for record in endings] == [
        {"stage": 3, "outcome": "unaided", "above": 4},
        {"stage": 7, "outcome": "won", "above": None},
        {"stage": 3, "outcome": "lost", "above": 4},
        None,
    ]


def test_the_history_counts_the_ladder_apart_from_the_levels():
    phone = phone_with([at_stage(1)])
    assert [row["level"] for row in phone.statistics()["levels"]] == ["ladder"]
    assert phone.ask("list_matches", keys=phone.archived_keys())[0]["level"] == "ladder"


def test_a_backup_joins_the_stages_of_both_phones():
    old, new = phone_with(ladder=FIXTURE), phone_with(ladder=progress_of([1, 6], [1]))
    assert notes_in(new.restore(old.export())) == ["ladder"]
    assert new.stored["ladder"] == progress_of([1, 2, 4, 6], [1, 2])
    assert new.restore(old.export())["headline"] == "nothingNew"
    for part, note in (
        ({"version": 2}, "partNewer"),
        ({"version": 1}, "partMended"),
        (7, "partDamaged"),
    ):
        file = with_parts(old.export(), ladder=part)
        assert notes_in(new.restore(file)) == [note]
    assert new.stored["ladder"] == progress_of([1, 2, 4, 6], [1, 2])


def test_a_first_visit_shows_the_first_stage():
    script = (ROOT / "web/home/home-screen.js").read_text()
    (rivals,) = re.findall(r"rivals: (\[.*?\])", script)
    assert tuple(json.loads(rivals)) == STAGES[0].rivals


def test_every_stage_has_words():
    assert worded("ladder.temperament.") == {stage.temperament for stage in STAGES}
    assert worded("ladder.place.") == worded("common.stage.") == {str(s.number) for s in STAGES}
