"""Each write of a flow fails in turn, and the game that is opened next has nothing half done.

A dry run counts the writes. Then each is refused alone, as on a full phone, and the app is cut at
each, so that it and all later ones are lost. Without BELOT_THOROUGH=1, only a spread of them fail,
in one form of each flow: tests/keeping/test_cuts.py and tests/store/ cut the others in Python.
"""

import json
from contextlib import suppress
from math import ceil
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as NeverCame

from tests.breadth import amount, cases
from tests.browser.failing_writes import NOON_OF_NOWRUZ, FailingPhone, Fault
from tests.browser.watching import PATIENCE_MS
from tests.keeping.samples import as_version_2
from tests.written_deals import CAPOT
from tools.builder import ROOT
from tools.harness.playing import RESULT
from tools.harness.records import finished
from tools.harness.saves import HANDS, cards_short, save_after, save_at

pytestmark = pytest.mark.installed

ROW = '[data-action="open-match"]'
RESUME = '[data-action="resume"]'
ENDING = '[data-action="ending"]'
DAILY_TILE = '[data-action="daily"]'
LADDER_TILE = '[data-action="ladder"]'
DAY = "[data-day]"
TABLE = "[data-next]"
REPORT = '[data-job="import"] [role="status"] p'
THIRD_DEAL = '[data-deal="2"]'
NOWRUZ = "2026-03-21"
# How far through the writes each kind of fault comes.
SPREAD = {"refused": (0.4,), "cut": (0.5, 1)}


def fixture(name):
    return json.loads((ROOT / f"tests/fixtures/{name}.json").read_text())


@pytest.fixture
def phone(page, server):
    return FailingPhone(page, server.url, PATIENCE_MS)


def faults_found(phone, play, check):
    """`play(fault)` goes through the flow and gives what the player was told, which `check` gets
    once the game has been opened again. The dry run is checked first.

    After a cut the phone waits for nothing, so `play` must assert nothing once its fault is armed.
    """
    told = play(Fault())
    writes, _ = phone.outcome()
    assert writes, "The flow wrote nothing."
    checked = {(phone.everything_stored(), repr(told))}
    phone.reopen()
    check(told)

    found = []
    for kind, shares in SPREAD.items():
        spread = sorted({ceil(share * len(writes)) for share in shares})
        for number in amount(spread, range(1, len(writes) + 1)):
            told = play(Fault(kind, number))
            _, failed = phone.outcome()
            assert failed, f"Write {number} of {writes} never came."
            told = told if kind == "refused" else None
            # Many refusals are made good at once, and leave what has been checked already.
            if (state := (phone.everything_stored(), repr(told))) in checked:
                continue
            checked.add(state)
            phone.reopen()
            try:
                check(told)
            except AssertionError as error:
                found.append(f"{kind} at write {number} of {len(writes)} ({failed}): {error}")
    return found


def open_history(phone):
    phone.tap("history")
    phone.wait_for(f'{ROW}, [data-screen="history"] .blank')


def history_totals(phone):
    """Both totals of each row. It goes from Home and back."""
    open_history(phone)
    totals = phone.texts(f"{ROW} [data-total]")
    assert len(totals) == 2 * len(phone.texts(ROW)), "A row cannot be read."
    phone.go_home()
    return [(int(ours), int(theirs)) for ours, theirs in zip(*[iter(totals)] * 2, strict=True)]


def is_warned(phone):
    phone.rest()
    return bool(phone.texts('[data-notice="unsaved"]'))


def won_by_a_capot(**changes):
    return json.dumps(json.loads(save_after(CAPOT)) | {"totals": [290, 0]} | changes)


def expect_the_match_once(phone):
    """Whatever Home offers of it is taken up first."""
    phone.rest()
    if phone.texts(f"{RESUME}, {ENDING}"):
        phone.tap(f"{RESUME}, {ENDING}")
        phone.play_until(RESULT)
        phone.tap("home")
    assert history_totals(phone) == [(542, 0)]
    assert not phone.texts(f"{RESUME}, {ENDING}"), "Home still offers the match."


@pytest.mark.parametrize(
    ("origin", "cards_left"), cases([({"stage": 1}, 1)], [({}, 1), ({"stage": 1}, 5)])
)
def test_a_finished_match_is_in_the_history_once_and_keeps_its_star(phone, origin, cards_left):
    """If it was left in its last trick, the game's start has writes to make too."""

    def play(fault):
        phone.start_with(fault, match=cards_short(won_by_a_capot(origin=origin), cards_left))
        open_history(phone)  # It waits for the start's writes, so their order is always the same.
        phone.go_home()
        phone.tap(f"{RESUME}, {ENDING}")
        phone.play_until(RESULT)

    def check(_):
        expect_the_match_once(phone)
        if origin:
            assert phone.texts(".home-honour") == ["Stage 1 hero"]
            phone.tap("ladder")
            phone.wait_for("[data-stage]")
            assert phone.texts('[data-stage="1"][data-state="unaided"]'), "The star is lost."

    found = faults_found(phone, play, check)
    assert not found, "\n".join(found)


def test_a_daily_deal_is_scored_or_goes_on_and_home_agrees(phone):
    daily = fixture("daily-v1")
    today = daily["days"][NOWRUZ]
    today["moves"][2], today["expert"][2] = today["moves"][2][:-1], ""
    scores = []

    def play(fault):
        phone.start_with(daily=json.dumps(daily))
        phone.tap("daily")
        phone.wait_for(DAY)
        phone.arm(fault)
        phone.tap("start")
        phone.wait_for(TABLE)
        phone.play_until(DAY)

    def on_home():
        """Home may put itself right once Python has come."""
        phone.rest()
        with suppress(NeverCame):
            phone.page.wait_for_selector(f'{DAILY_TILE}:has-text("Done")', timeout=1500)
        return "Done" in phone.texts(DAILY_TILE)[0], phone.texts("[data-streak]")

    def on_the_daily_screen():
        phone.wait_for(DAY)
        return len(phone.values("data-daily-deal")) == 3, phone.values("data-streak")

    def check(_):
        home = on_home()
        phone.tap("daily")
        assert home == on_the_daily_screen(), "Home and the daily challenge disagree."
        if home != (True, ["3"]):
            assert home == (False, ["2"])
            assert phone.texts('[data-action="start"]')[0].startswith("Go on")
            phone.tap("start")
            phone.wait_for(TABLE)
            phone.play_until(DAY)
        assert on_the_daily_screen() == (True, ["3"])
        scores.append(phone.texts("[data-daily-deal]"))
        assert scores[-1] == scores[0]
        phone.go_home()
        assert on_home() == (True, ["3"])

    found = faults_found(phone, play, check)
    assert not found, "\n".join(found)


def pad_of(*points):
    """To 301. The first team took each deal, and won so many points."""
    deal = {"taker": 0, "trump": "H", "team": 0, "belote": None, "capot": None}
    deals = [deal | {"won": won} for won in points]
    return json.dumps(fixture("pad-v1") | {"target": 301, "rules": [], "deals": deals})


def open_pad(phone):
    phone.tap("friends", "score-pad")
    return pad_totals(phone)


def pad_totals(phone):
    phone.wait_for(".pad-board")
    return tuple(map(int, phone.texts(".pad-board [data-total]")))


@pytest.mark.parametrize(
    "change", cases(["the winning deal"], ["a correction", "a correction that undoes the win"])
)
def test_the_pad_and_the_history_agree(phone, change):
    pad, control, points, before, after = {
        "the winning deal": (pad_of(120, 110), "add-deal", 100, (230, 94), (330, 156)),
        "a correction": (pad_of(120, 110, 100), THIRD_DEAL, 90, (330, 156), (320, 166)),
        "a correction that undoes the win": (
            pad_of(120, 90, 100),
            THIRD_DEAL,
            85,
            (310, 176),
            (295, 191),
        ),
    }[change]

    def enter(fault):
        phone.tap(control, '[name="taker"][value="0"]', '[name="trump"][value="H"]')
        phone.page.fill('[name="points-0"]', str(points))
        phone.arm(fault)
        phone.tap("save-deal")
        phone.wait_for(".pad-board")

    def play(fault):
        phone.start_with(pad=pad)
        assert open_pad(phone) == before
        enter(fault)
        return {"is_warned": is_warned(phone)}

    def agreed_totals():
        in_history = history_totals(phone)
        totals = open_pad(phone)
        assert in_history == ([totals] if totals[0] >= 301 else [])
        return totals

    def check(told):
        if (totals := agreed_totals()) != after:
            assert totals == before
            assert not told or told["is_warned"], "The deal was lost with no warning."
            enter(Fault())
            phone.go_home()
            assert agreed_totals() == after

    found = faults_found(phone, play, check)
    assert not found, "\n".join(found)


def test_an_import_claims_only_what_it_stored_and_can_be_repeated(phone):
    """The file ends the phone's unfinished match, and brings another."""
    file = {
        "format": "belot-backup",
        "version": 1,
        "exported": NOON_OF_NOWRUZ,
        "live": json.loads(save_at(HANDS)),
        "pad": json.loads(pad_of(120, 110)),
        "ladder": fixture("ladder-v1"),
        "ledger": fixture("ledger-v1"),
        "daily": fixture("daily-v1-long"),
        "matches": [json.loads(finished(seed)) for seed in (1, 2)],
    }
    own_match = cards_short(finished(2), 12)
    parts = ("live", "pad", "ladder", "ledger", "daily")

    def import_file():
        upload = {"name": "b.json", "mimeType": "text/plain", "buffer": json.dumps(file).encode()}
        phone.page.set_input_files('input[type="file"]', upload)
        phone.wait_for(REPORT)
        return {
            "lines": phone.texts(REPORT),
            "added": sum(map(int, phone.values("data-added"))),
            "notes": phone.values("data-note"),
        }

    def exported():
        phone.tap("settings", "backup")
        with phone.page.expect_download() as download:
            phone.tap("export")
        return json.loads(Path(download.value.path()).read_text()) | {"exported": None}

    def on_screen():
        phone.go_home()
        return history_totals(phone), phone.texts(
            f"{RESUME}, {ENDING}, {DAILY_TILE}, {LADDER_TILE}"
        )

    def play(fault):
        phone.start_with(match=own_match)
        phone.tap("settings", "backup")
        phone.arm(fault)
        return import_file()

    phone.start_with(match=own_match)
    untouched, uncut = exported(), {}

    def check(report):
        held = exported()
        if not uncut:
            assert report["added"] == 2
            assert set(report["notes"]) >= set(parts)
            for part in ("matches", "live", "pad"):
                assert held[part] == file[part]
            assert held["ledger"] == as_version_2(file["ledger"])
            assert held["ladder"]["won"] == file["ladder"]["won"]
            assert held["daily"]["days"] == file["daily"]["days"]
            uncut.update(held=held, seen=on_screen())
            return
        if report:
            assert report["added"] <= len(held["matches"]), "It claims matches that were lost."
            for part in set(report["notes"]) & set(parts):
                assert held.get(part) == uncut["held"][part], f"It claims `{part}`, which was lost."
            if "liveFinished" in report["notes"]:
                assert file["matches"][1] in held["matches"], "It claims an ending that was lost."
                assert held.get("live") != json.loads(own_match), (
                    "The ended match is still in play."
                )
            if {"Nothing has changed.", "Nothing was added."} & set(report["lines"]):
                assert held == untouched, "It says that nothing has changed."
            if "The backup has been imported." in report["lines"]:
                assert held == uncut["held"], "It says that all was imported."
        import_file()
        assert on_screen() == uncut["seen"], "Repeated, it leaves other screens."
        assert exported() == uncut["held"], "Repeated, it leaves another backup."

    found = faults_found(phone, play, check)
    assert not found, "\n".join(found)
