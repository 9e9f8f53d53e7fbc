"""What this release stores, from fixtures that later ones must still open."""

import json
from binascii import crc32

import pytest

from belot.daily.dates import shifted
from belot.daily.diary import DIARY, month_document
from belot.pad.keeping import PAD_IN_HAND, WAITING_PADS
from belot.progress.ledger import LEDGER
from belot.progress.notes import NOTES
from belot.record import record_from_text
from belot.sharing.earlier_play import TRY_IN_PLAY
from belot.sharing.known_decks import CHALLENGES
from belot.sharing.link import challenge_from_link, mark_in
from belot.sharing.sender import SENDER
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.daily.test_days import LEADS
from tests.keeping.samples import as_version_2, fixture
from tests.keeping.test_results import lines_on
from tests.pad.pads import NAMES, entered, holding, new_pad, sheet_on
from tests.phones import kept, notes_in, phone_with, with_parts
from tests.sharing.test_challenges import opened, shared
from tools.harness.phone import Phone
from tools.harness.records import NOW, finished

MARKED = fixture("link-v1-marked.txt")
DOCUMENTS = {
    "daily-v2.json": DIARY,
    "daily-v2-others.json": DIARY,
    "daily-month-v1.json": month_document("2026-03"),
    "challenges-v2.json": CHALLENGES,
    "challenge-deal-v1.json": TRY_IN_PLAY,
    "sender-v1.json": SENDER,
    "pads-v1.json": WAITING_PADS,
    "pad-v1-earlier.json": PAD_IN_HAND,
    "ledger-v2.json": LEDGER,
    "judging-v1-measure.json": NOTES,
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_is_read_whole_and_written_as_it_was(name):
    value, is_whole = DOCUMENTS[name].salvaged(fixture(name))
    assert is_whole
    assert json.loads(DOCUMENTS[name].write(value)) == json.loads(fixture(name))


@pytest.mark.parametrize("name", ["ledger-v1.json", "ledger-v1-taken-back.json"])
def test_a_ledger_of_version_1_gains_only_the_measure_of_its_deals(name):
    value, is_whole = LEDGER.salvaged(fixture(name))
    assert is_whole
    assert json.loads(LEDGER.write(value)) == as_version_2(json.loads(fixture(name)))


def test_days_of_version_2_have_their_streak_and_scores_from_a_filed_month():
    player = DailyPlayer(shifted(NOWRUZ, 1), progress=fixture("daily-v2.json"))
    player.phone.stored["archive/daily/2026-03"] = fixture("daily-month-v1.json")
    today, filed = player.day(), player.day(date=NOWRUZ)
    assert (today["streak"], today["lead"]["points"]) == (4, -228)
    assert len(today["calendar"]["marks"]) == 6
    assert [deal["lead"]["points"] for deal in filed["deals"]] == LEADS
    assert [friend["name"] for friend in filed["friends"]] == ["Mohammadhossein"]


def test_challenges_of_version_2_have_their_results_and_know_their_own_link():
    phone = phone_with(challenges=fixture("challenges-v2.json"))
    assert lines_on(phone) == [("Ava", None, 0), ("Sara", "ahead", 8)]
    assert opened(MARKED, phone)["data"]["isOwn"]
    assert not opened(MARKED)["data"]["isOwn"]


def test_the_try_in_play_goes_on():
    record = fixture("challenge-deal-v1.json")
    phone = phone_with(challenges=fixture("challenges-v2.json"), challenge_deal=record)
    reply = opened(phone.ask("list_challenges", most=1)["challenges"][0]["link"], phone)
    resumed = record_from_text(reply["record"])
    assert (reply["data"]["isBegun"], resumed.assisted) == (True, False)
    assert resumed.deal == record_from_text(record).deal


def test_the_senders_name_is_offered_and_travels_to_a_phone_that_has_none():
    phone, new, named = phone_with(sender=fixture("sender-v1.json")), Phone(), Phone()
    shared(finished(1), phone=named, name="Sara")
    for other in (new, named):
        other.restore(phone.export())
    names = [shared(finished(1), phone=each)["name"] for each in (phone, new, named)]
    assert names == ["Nima", "Nima", "Sara"]


def test_a_waiting_pad_is_taken_in_hand_when_there_is_no_other():
    assert sheet_on(phone_with(pads=fixture("pads-v1.json")))["totals"] == [92, 70]


def test_a_pad_knows_the_copy_that_it_was_made_from():
    before, phone = (
        entered(new_pad(), {"typed": "100"}),
        phone_with(pad=fixture("pad-v1-earlier.json")),
    )
    assert phone.restore(holding(before).export())["headline"] == "nothingNew"
    parted = entered(new_pad(), {"typed": "90"})
    assert notes_in(phone.restore(holding(parted).export())) == ["padWaiting"]
    assert sheet_on(phone)["totals"] == [110, 52]


def test_the_tally_gives_the_figures_without_any_summary_being_read():
    phone = Phone({"archive/tally/all": fixture("tally-v1.json")})
    figures = phone.ask("statistics")
    assert (figures["wins"]["count"], figures["wins"]["of"], figures["together"]) == (1, 1, 1)
    score = phone.ask("head_to_head", seats=[{"name": name, "bot": None} for name in NAMES])
    assert ([team["wins"] for team in score["teams"]], score["isCounted"]) == ([1, 0], True)


@pytest.mark.parametrize("tally", [fixture("tally-v1.json"), "{", '{"version":2}'])
def test_a_tally_that_is_stale_or_unreadable_is_counted_again(tally):
    phone = phone_with([finished(5)])
    figures = phone.statistics()
    phone.stored["archive/tally/all"] = tally
    assert phone.statistics() == figures


def test_a_deal_that_the_ledger_has_taken_back_does_not_return_from_an_older_one():
    phone = phone_with(ledger=fixture("ledger-v1-taken-back.json"))
    older = json.loads(fixture("ledger-v1.json"))
    assert [deal[:2] for deal in older["deals"]] == [[NOW, 0]]
    phone.restore(with_parts(Phone().export(), ledger=older))
    assert [deal[0] for deal in kept(phone, "ledger")["deals"]] == [5]


def test_a_links_mark_follows_its_envelope_where_a_reader_may_ignore_it():
    _, length, checksum, rest = MARKED.partition("#")[2].split(".", 3)
    body, after = rest[: int(length)], rest[int(length) :]
    assert (f"{crc32(body.encode()):08x}", after) == (checksum, f".by{mark_in(MARKED)}")
    for ending in ("", ".by", after[:-2]):
        cut = MARKED.removesuffix(after) + ending
        assert (challenge_from_link(cut), mark_in(cut)) == (challenge_from_link(MARKED), "")
    assert challenge_from_link(MARKED).name == "Nima"
