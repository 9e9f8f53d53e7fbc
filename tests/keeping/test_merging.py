"""Merging loses nothing, in any order."""

import json

import pytest

from belot.sharing.known_decks import MOST_DEALS
from tests.keeping.samples import fixture
from tests.pad.pads import changed, entered, holding, new_pad, sheet_on
from tests.phones import archived, kept, notes_in, phone_with
from tests.sharing.test_challenges import shared
from tools.harness.phone import Phone
from tools.harness.records import NOW, finished

BEGUN = entered(new_pad(), {"capot": 0})
WON = entered(BEGUN, {"typed": "100"})


def totals_in_history(phone):
    return [line["totals"] for line in phone.ask("list_matches", keys=phone.archived_keys())]


def test_a_pad_that_was_won_on_one_phone_and_corrected_on_another_is_kept_both_ways():
    corrected = BEGUN
    for typed in ("90", "100", "110"):
        corrected = changed(corrected, 0, {"typed": typed})
    first, second = holding(WON), holding(corrected)
    files = first.export(), second.export()
    for phone in (first, second):
        for file in files * 2:
            phone.restore(file)
        phone.file_everything()
        assert totals_in_history(phone) == [WON["totals"]]
        assert (sheet_on(phone)["lines"], sheet_on(phone)["waiting"]) == (corrected["lines"], [])


def test_an_export_after_an_imported_correction_holds_the_correction():
    corrected = changed(WON, 1, {"typed": "110"})
    phone, third = holding(WON), Phone()
    assert phone.restore(holding(corrected).export())["matches"] == {"corrected": 1}
    third.restore(phone.export())
    assert archived(third) == {WON["key"]: corrected["text"]}


def test_a_correction_that_undoes_a_win_is_news():
    undone, phone = changed(WON, 1, "throw_in"), holding(WON)
    report = phone.restore(holding(undone).export())
    assert (report["headline"], notes_in(report)) == ("imported", ["padReopened"])
    assert (sheet_on(phone), phone.archived_keys()) == (undone, [])


def test_three_more_challenges_at_the_limit_take_the_place_of_the_oldest():
    deals = [{"deck": f"deck{n}", "seen": n, "received": {"v1.cut": n}} for n in range(MOST_DEALS)]
    full, other = phone_with(challenges=json.dumps({"version": 2, "deals": deals})), Phone()
    for seed in range(3):
        other.ask("open_challenge", text=shared(finished(seed))["fragment"], now=NOW + seed)
    report = full.restore(other.export())
    assert (report["headline"], notes_in(report)) == ("importedPartly", ["challenges", "partFull"])
    assert full.ask("list_challenges", most=9) == other.ask("list_challenges", most=9)
    times = sorted(deal["seen"] for deal in kept(full, "challenges")["deals"])
    assert times == [*range(3, MOST_DEALS), NOW, NOW + 1, NOW + 2]


@pytest.mark.parametrize("has_archive", [True, False])
def test_finished_matches_that_wait_for_the_archive_are_in_a_backup(has_archive):
    phone = Phone({"pending:1": finished(1), "pending:2": finished(2), "match": finished(3)})
    phone.has_archive, other = has_archive, Phone()
    assert other.restore(phone.export())["matches"] == {"added": 3}
    assert list(archived(other).values()) == [finished(1), finished(2), finished(3)]


def test_a_broken_archive_leaves_everything_else_in_the_export():
    names = ("ladder", "lessons", "ledger", "daily", "challenges", "pad")
    phone = phone_with([finished(1)], **{name: fixture(f"{name}-v1.json") for name in names})
    whole = json.loads(phone.export())
    phone.has_archive = False
    assert all(whole[name] for name in (*names, "matches"))
    assert json.loads(phone.export()) == whole | {"matches": []}
