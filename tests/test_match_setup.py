import json

import pytest

from belot.errors import Refusal
from belot.match_setup import DEFAULT_SETUP, against_bots, checked_setup, mended_setup
from tools.builder import ROOT

STORED = json.loads((ROOT / "tests/fixtures/settings-v1.json").read_text("utf-8"))["setup"]
SEATS = STORED["seats"]


def seat(name="", bot=None):
    return {"name": name, "bot": bot}


def test_version_1_opens_whole():
    assert mended_setup(STORED) == checked_setup(STORED, "bad") == STORED


@pytest.mark.parametrize("stored", [None, {}, [], "setup", 7])
def test_no_setup_is_one_person_against_club_players(stored):
    usual = {"seats": [seat(), *[seat(bot="club")] * 3], "target": 501, "rules": []}
    assert mended_setup(stored) == DEFAULT_SETUP == usual


@pytest.mark.parametrize(
    ("field", "bad", "mended"),
    [
        ("target", 7, 501),
        ("target", [301], 501),
        ("rules", ["sequences", "litige"], ["litige"]),
        ("rules", [{}, "litige"], ["litige"]),
        ("rules", "litige", []),
        ("seats", None, DEFAULT_SETUP["seats"]),
        ("seats", SEATS[:3], [*SEATS[:3], seat(bot="club")]),
        ("seats", SEATS * 2, SEATS),
        ("seats", [*SEATS[:3], seat("Ana", "master")], [*SEATS[:3], seat("Ana", "club")]),
        ("seats", [*SEATS[:3], seat(7, "expert")], [*SEATS[:3], seat("", "expert")]),
        ("seats", [seat("x" * 129), *SEATS[1:]], [seat(), *SEATS[1:]]),
        ("seats", [seat(bot="expert")] * 4, [seat(), *[seat(bot="expert")] * 3]),
    ],
)
def test_a_bad_field_is_mended_alone_or_refused_by_name(field, bad, mended):
    assert mended_setup(STORED | {field: bad}) == STORED | {field: mended}
    with pytest.raises(Refusal) as refusal:
        checked_setup(STORED | {field: bad}, "bad")
    assert refusal.value.details == {"field": field}


@pytest.mark.parametrize(
    ("seats", "seated"),
    [
        (SEATS, [*SEATS[:2], seat(bot="expert"), SEATS[3]]),
        ([seat("Ana")] * 4, [seat("Ana"), *[seat(bot="club")] * 3]),
        (SEATS[::-1], [SEATS[3], SEATS[2], SEATS[1], seat(bot="beginner")]),
    ],
)
def test_against_bots_only_the_first_person_stays(seats, seated):
    assert against_bots(STORED | {"seats": seats}) == STORED | {"seats": seated}
