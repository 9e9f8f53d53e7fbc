import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from belot.history.scanner import MAX_BACKUP_BYTES, WINDOW_BYTES
from belot.names import tidy_name
from belot.record import record_from_text, record_to_text, rewound
from belot.session import backups
from builder import ROOT
from tests.history.phone import Phone, Refused
from tests.history.records import against, finished
from tests.positions import ALL_RULES
from tests.saves import save_at
from tests.sharing.generated import damaged

FILE = (ROOT / "tests/fixtures/backup-v1.json").read_bytes()
DATA = json.loads(FILE)
READABLE = json.dumps(DATA, indent=2, ensure_ascii=False)

SAVED_AGAIN = {
    "BOM": b"\xef\xbb\xbf" + FILE,
    "CRLF": FILE.replace(b"\n", b"\r\n"),
    "CR": FILE.replace(b"\n", b"\r"),
    "Windows code page": FILE.decode().encode("cp1256"),
    "indented": READABLE.encode(),
    "sorted keys": json.dumps(DATA, indent="\t", sort_keys=True).encode(),
    "one line": json.dumps(DATA).encode(),
    "blank ends": b"\n\n " + FILE + b"\n\n\x1a",
    **{name: READABLE.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


def lessons(*done):
    return json.dumps({"version": 1, "done": done}, separators=(",", ":"))


def restored(file):
    phone = Phone()
    phone.restore(file)
    return phone


def refusal_of(file):
    with pytest.raises(Refused) as caught:
        restored(file)
    return caught.value.code, caught.value.details


def edited(old, new):
    """The fixture with the last `old`, which is in its second match if it can be, replaced."""
    before, found, after = FILE.rpartition(old.encode())
    assert found
    return before + new.encode() + after


def unfinished(text):
    record = record_from_text(text)
    return record_to_text(replace(record, match=rewound(record.match, 1)))


@st.composite
def phones(draw):
    seeds = draw(st.lists(st.integers(0, 9999), max_size=3, unique=True))
    name = tidy_name(draw(st.text(st.sampled_from('"\\]}{[,:ژ😀\u200c a'), max_size=16)))
    options = {"players": against("club", name=name), "rules": draw(st.sampled_from(ALL_RULES))}
    return Phone(
        [finished(seed, **options) for seed in seeds],
        live=draw(st.sampled_from([None, unfinished(finished(10_000, **options))])),
        lessons=draw(st.sampled_from([None, lessons("a", "b")])),
        sound=draw(st.booleans()),
        setup={
            "seats": [seat._asdict() for seat in options["players"]],
            "target": 301,
            "rules": [],
        },
    )


@settings(max_examples=30)
@given(phones())
def test_everything_round_trips_and_a_second_import_changes_nothing(phone):
    file = phone.export()
    other = restored(file)
    assert file.isascii()
    assert other.everything() == phone.everything()
    assert not any(other.restore(file).values())


def test_version_1_still_imports():
    phone = restored(FILE)
    assert json.loads(phone.summaries()[0])["totals"] == [20, 310]
    assert len(phone.archive) == 2
    assert record_from_text(phone.live).deal.actions[-1] == "JH"
    assert phone.lessons == lessons("first", "second")
    assert phone.settings["sound"] is False
    assert phone.settings["setup"]["seats"][0]["name"] == "نیلوفر"


@pytest.mark.parametrize("form", SAVED_AGAIN)
@pytest.mark.parametrize("window", [WINDOW_BYTES, 9001])
def test_a_file_that_an_editor_saved_again_imports_alike(form, window, monkeypatch):
    expected = restored(FILE).everything()
    monkeypatch.setattr(backups, "WINDOW_BYTES", window)
    assert restored(SAVED_AGAIN[form]).everything() == expected


def test_a_window_may_end_anywhere(monkeypatch):
    expected, file = restored(FILE).everything(), READABLE.encode()
    for window in range(2000, len(file), 29):
        monkeypatch.setattr(backups, "WINDOW_BYTES", window)
        assert restored(file).everything() == expected


def test_an_import_adds_and_overwrites_nothing():
    ours = {"seats": [], "target": 301, "rules": []}
    live = save_at({0: "AS"})
    theirs = Phone([finished(1), finished(2)], live=save_at({0: "JH"}), lessons=lessons("a", "c"))
    theirs.settings |= {"sound": False, "language": 7, "setup": DATA["settings"]["setup"]}
    phone = Phone([finished(2), finished(3)], live=live, lessons=lessons("b", "a"), setup=ours)
    changes = phone.restore(theirs.export())
    assert phone.archive == Phone(map(finished, (1, 2, 3))).archive
    assert (phone.live, changes["isLiveBlocked"]) == (live, True)
    assert phone.lessons == lessons("b", "a", "c")
    assert phone.settings == {"version": 1, "language": "fa", "sound": False, "setup": ours}


def test_a_match_that_has_since_been_finished_does_not_come_back():
    phone = Phone([finished(1)])
    phone.restore(Phone(live=unfinished(finished(1))).export())
    assert phone.live is None


def test_both_endings_of_one_match_are_kept():
    first, second = (record_from_text(finished(seed)) for seed in (1, 2))
    phone = Phone([finished(1)])
    phone.restore(Phone([record_to_text(replace(first, match=second.match))]).export())
    assert len(phone.archive) == 2


def test_a_match_that_is_in_the_file_twice_is_added_once():
    file = json.dumps(DATA | {"matches": DATA["matches"] * 2}).encode()
    assert Phone().restore(file)["wanted"] == [0, 1]


def test_what_cannot_be_read_is_left_out_of_an_export():
    phone = Phone(map(finished, (1, 2, 3)), live="{", lessons="[]")
    phone.archive[min(phone.archive)]["record"] = '{"version":'
    other = restored(phone.export())
    assert (len(other.archive), other.live, other.lessons) == (2, None, None)


DECK_START = DATA["matches"][1]["deals"][-1]["deck"][:5]
BAD_FILES = {
    "empty": (b"", "not_a_backup", {}),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not_a_backup", {}),
    "other JSON": (b'{"name": "belot", "version": 3}', "not_a_backup", {}),
    "a list": (b"[" * 100_000, "not_a_backup", {}),
    "newer": (FILE.replace(b'"version":1', b'"version":2', 1), "backup_newer", {}),
    "a newer match": (edited('"version":1', '"version":2'), "backup_newer", {"match": 2}),
    "deep": (b'{"a":' + b"[" * 100_000, "backup_too_deep", {"levels": 16}),
    "a deep match": (edited("{}", '{"a":' * 20), "backup_too_deep", {"levels": 16}),
    "syntax": (edited('"seed":', '"seed"'), "backup_damaged", {"line": 9}),
    "two files": (FILE + FILE, "backup_damaged", {"line": 11}),
    "a huge piece": (edited("Ana", "A" * WINDOW_BYTES), "backup_damaged", {"line": 9}),
    "code page": (FILE.replace(b"Ana", "Zoé".encode("cp1252")), "backup_encoding", {}),
    "a rule": (edited("[]", '["coinche"]'), "unknown_rule", {"rule": "coinche", "match": 2}),
    "a setup": (edited("1001", "7"), "backup_part_damaged", {"field": "target"}),
    "a field": (edited('"seed":42', '"seed":-1'), "record_damaged", {"field": "seed", "match": 2}),
    "a repeated card": (
        edited(f'"deck":"{DECK_START}', f'"deck":"{DECK_START[:2]} {DECK_START[:2]}'),
        "repeated_card",
        {"card": DECK_START[:2], "match": 2},
    ),
    "an illegal move": (
        edited('"actions":"', '"actions":"7S '),
        "illegal_move",
        {"action": "7S", "move": 1, "reason": "still_bidding", "match": 2},
    ),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_what_is_wrong_is_named(kind):
    file, code, details = BAD_FILES[kind]
    assert refusal_of(file) == (code, details)


def test_a_file_cut_anywhere_is_known_to_be_cut():
    for end in range(1, len(FILE.rstrip()), 7):
        assert refusal_of(FILE[:end]) == ("backup_cut", {}), end


def test_a_file_past_the_limit_is_refused_before_a_byte_is_read():
    assert Phone().ask("scan_backup", size=MAX_BACKUP_BYTES)["window"] == [0, WINDOW_BYTES]
    with pytest.raises(Refused, match="backup_too_large"):
        Phone().ask("scan_backup", size=MAX_BACKUP_BYTES + 1)


def test_damage_raises_only_a_refusal():
    rng = random.Random(3)
    junk = [
        *(bytes([sign]) for sign in b'{}[]",:\\ 7\xff'),
        b"null",
        b"NaN",
        b"\\ud800",
        b"9" * 5000,
    ]
    refused = 0
    for _ in range(600):
        try:
            restored(damaged(FILE, rng, junk))
        except Refused:
            refused += 1
    assert refused > 400


def test_any_value_in_any_place_raises_only_a_refusal():
    def places(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from places(node[key])

    data = json.loads(FILE)
    del data["matches"][1]
    outcomes = set()
    for node, key in list(places(data)):
        kept = node[key]
        for node[key] in (None, True, -1, 10**30, float("nan"), "\ud800", [[]], {}):
            try:
                restored(json.dumps(data).encode())
            except Refused as refused:
                outcomes.add(refused.code)
        node[key] = kept
    assert {"record_damaged", "backup_damaged", "backup_part_damaged"} <= outcomes
    assert "bad_request" not in outcomes
