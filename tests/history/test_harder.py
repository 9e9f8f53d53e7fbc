import json

import pytest

from tests.ladder.climbs import at_stage
from tests.phones import (
    phone_with,
)
from tests.written_deals import CAPOT
from tools.harness.records import against
from tools.harness.saves import FOUR_PEOPLE, save_after


def win(started, level="beginner", **changes):
    save = json.loads(save_after(CAPOT, players=against(level) if level else FOUR_PEOPLE))
    return json.dumps(save | {"started": started, "totals": [100, 0]} | changes)


def suggestion(record, *archive):
    phone = phone_with(archive)
    return phone.ask("harder_match", record, keys=phone.archived_keys())


@pytest.mark.parametrize(("level", "harder"), [("beginner", "club"), ("club", "expert")])
def test_two_easy_wins_suggest_the_same_match_a_level_up(level, harder):
    offer = suggestion(win(2, level), win(1, level), win(2, level))
    assert offer["level"] == harder
    assert [seat["bot"] for seat in offer["setup"]["seats"]] == [None, *[harder] * 3]
    assert offer["setup"]["target"] == 301


NO_SUGGESTION = {
    "one win": (win(2), win(2)),
    "a close one before": (win(2), win(1, totals=[60, 290])),
    "help": (win(2, assisted=True), win(1)),
    "another level before": (win(2, "club"), win(1)),
    "nobody stronger": (win(2, "expert"), win(1, "expert")),
    "among people": (win(2, None), win(1, None)),
    "the ladder": (at_stage(1, started=2), at_stage(1, started=1)),
    "an old match": (win(2), win(1), win(2), win(3)),
}


@pytest.mark.parametrize("case", NO_SUGGESTION)
def test_nothing_else_does(case):
    assert suggestion(*NO_SUGGESTION[case]) is None
