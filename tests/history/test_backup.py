import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from belot.backups.file import MAX_BACKUP_BYTES, MAX_MATCHES, MAX_VALUES
from belot.match_setup import DEFAULT_SETUP
from belot.names import tidy_name
from belot.record import record_from_text, record_to_text, rewound, seats_of
from belot.table.helped import was_helped
from tests.breadth import amount
from tests.phones import (
    archived,
    chosen,
    kept,
    notes_in,
    phone_with,
)
from tests.sharing.generated import damaged
from tools.builder import ROOT
from tools.harness.phone import Phone, RefusedError
from tools.harness.positions import ALL_RULES
from tools.harness.records import against, finished
from tools.harness.saves import HANDS, save_at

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
    "blank ends": b"\n\n " + FILE + b"\n\n",
    "Ctrl-Z": FILE + b"\n\x1a",
    "Ctrl-Z in UTF-16": (READABLE + "\x1a\r\n").encode("utf-16"),
    "padded with zeros": FILE + bytes(100),
    "a code fence": b"```json\n" + FILE + b"```\n",
    "a fence in a message": b"Here it is:\r\n```" + FILE.strip() + b"``` keep it safe",
    "backticks": b"`" + FILE + b"`",
    "two BOMs": b"\xef\xbb\xbf" * 2 + FILE,
    **{name: READABLE.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


def lessons(*done):
    return json.dumps({"version": 1, "done": done}, separators=(",", ":"))


def restored(file):
    phone = Phone()
    phone.restore(file)
    return phone


def everything(phone):
    """But for the tally and the judge's notes, which no backup carries."""
    settings = json.loads(phone.stored.get("settings", chosen()))
    left_out = ("archive/tally/all", "judging")
    others = {key: text for key, text in phone.stored.items() if key not in left_out}
    return others | {"settings": settings}


def refusal_of(file):
    with pytest.raises(RefusedError) as caught:
        restored(file)
    return caught.value.code, caught.value.details


def edited(old, new):
    """The fixture with the last `old`, which is in its second match if it can be, replaced."""
    before, found, after = FILE.rpartition(old.encode())
    assert found
    return before + new.encode() + after


def unfinished(text, moves=1):
    record = record_from_text(text)
    return record_to_text(replace(record, match=rewound(record.match, moves)))


@st.composite
def phones(draw):
    seeds = draw(st.lists(st.integers(0, 9999), max_size=3, unique=True))
    name = tidy_name(draw(st.text(st.sampled_from('"\\]}{[,:ژ😀\u200c a'), max_size=16)))
    options = {"players": against("club", name=name), "rules": draw(st.sampled_from(ALL_RULES))}
    setup = {"seats": seats_of(options["players"]), "target": 301, "rules": []}
    return phone_with(
        [finished(seed, **options) for seed in seeds],
        match=draw(st.sampled_from([None, unfinished(finished(10_000, **options))])),
        lessons=draw(st.sampled_from([None, lessons("a", "b")])),
        settings=chosen(sound=draw(st.booleans()), setup=setup),
    )


@settings(max_examples=amount(10, 30))
@given(phones())
def test_everything_round_trips_and_a_second_import_changes_nothing(phone):
    file = phone.export()
    other = restored(file)
    assert file.isascii()
    assert everything(other) == everything(phone)
    again = other.restore(file)
    assert (again["headline"], again["isWhole"]) == ("nothingNew", True)
    assert not any(again[name] for name in ("notes", "offers", "offersHistory"))


def test_version_1_still_imports():
    phone = restored(FILE)
    assert phone.ask("list_matches", keys=phone.archived_keys())[0]["totals"] == [20, 310]
    assert len(archived(phone)) == 2
    assert record_from_text(phone.stored.get("match")).deal.actions[-1] == "JH"
    assert phone.stored.get("lessons") == lessons("first", "second")
    assert kept(phone, "settings")["sound"] is False
    assert kept(phone, "settings")["setup"]["seats"][0]["name"] == "نیلوفر"


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_file_that_an_editor_saved_again_imports_alike(form):
    assert everything(restored(SAVED_AGAIN[form])) == everything(restored(FILE))


def test_an_import_adds_and_overwrites_nothing():
    ours = DEFAULT_SETUP | {"target": 301}
    live = unfinished(finished(4))
    theirs = phone_with(
        [finished(1), finished(2)], match=save_at({0: "JH"}), lessons=lessons("a", "c")
    )
    theirs.stored["settings"] = chosen(sound=False, setup=DATA["settings"]["setup"])
    phone = phone_with([finished(2), finished(3)], match=live, lessons=lessons("b", "a"))
    phone.stored["settings"] = chosen(setup=ours)
    report = phone.restore(theirs.export())
    assert archived(phone) == archived(phone_with(map(finished, (1, 2, 3))))
    assert (phone.stored.get("match"), notes_in(report)) == (live, ["liveBlocked", "lessons"])
    assert phone.stored.get("lessons") == lessons("b", "a", "c")
    assert kept(phone, "settings") == {"version": 1, "language": "fa", "sound": True, "setup": ours}


def test_a_second_import_offers_the_settings_that_were_turned_back_and_takes_none():
    file = phone_with([finished(1)], settings=chosen(sound=False, language="en")).export()
    phone = restored(file)
    assert (kept(phone, "settings")["sound"], kept(phone, "settings")["language"]) == (False, "en")
    phone.stored["settings"] = chosen(sound=True, language="fa")
    before = everything(phone)
    report = phone.restore(file)
    assert everything(phone) == before
    assert report["offers"] == ["settings"]
    report = phone.restore(file, accepting=("settings",))
    assert everything(phone) == everything(restored(file))
    assert (report["headline"], notes_in(report), report["offers"]) == (
        "imported",
        ["settings"],
        [],
    )


class FullPhone(Phone):
    """Its storage refuses these parts of an import."""

    def __init__(self, *refused):
        super().__init__()
        self._refused = refused

    def ask(self, request_type, record=None, /, **fields):
        if request_type == "import_step" and fields["step"]["part"] in self._refused:
            return {"part": fields["step"]["part"], "isUnsaved": True}
        return super().ask(request_type, record, **fields)


def test_a_part_that_could_not_be_stored_is_not_reported_as_imported():
    file = phone_with(lessons=lessons("a"), match=unfinished(finished(1))).export()
    report = FullPhone("live").restore(file)
    assert (report["headline"], notes_in(report)) == ("importedPartly", ["partUnsaved", "lessons"])
    assert FullPhone("live", "lessons").restore(file)["headline"] == "nothingStored"


def test_every_bad_match_is_counted_and_the_first_three_are_named():
    good = DATA["matches"][0]
    matches = [good | {"seed": -1}, good, 7, good | {"seed": -2}, None, []]
    report = Phone().restore(json.dumps(DATA | {"matches": matches}).encode())
    assert (report["matches"], report["faults"]["count"]) == ({"added": 1}, 5)
    assert report["headline"] == "importedPartly"
    assert [fault["details"]["match"] for fault in report["faults"]["first"]] == [1, 3, 4]


def test_a_new_phone_keeps_the_language_that_was_chosen_on_it_and_takes_the_rest():
    phone = phone_with(settings=chosen(language="fa"))
    phone.restore(phone_with([finished(1)], settings=chosen(sound=False, language="en")).export())
    assert (kept(phone, "settings")["sound"], kept(phone, "settings")["language"]) == (False, "fa")


@pytest.mark.parametrize(
    ("ours", "theirs", "note"), [(3, 9, "liveAdvanced"), (9, 3, "liveKept"), (3, 3, None)]
)
def test_of_two_copies_of_a_match_the_one_further_on_wins(ours, theirs, note):
    phone = phone_with(match=unfinished(finished(1), ours))
    report = phone.restore(phone_with(match=unfinished(finished(1), theirs)).export())
    assert phone.stored.get("match") == unfinished(finished(1), max(ours, theirs))
    assert notes_in(report) == ([note] if note else [])


@pytest.mark.parametrize(("there", "both"), [([], [1]), ([0], [0, 1]), ([2], [1, 2])])
def test_a_match_that_went_further_keeps_the_deals_helped_on_either_phone(there, both):
    def copy(deals, helped):
        data = json.loads(finished(1, target=1001))
        origin = {"helped": helped} if helped else {}
        changes = {"deals": data["deals"][:deals], "assisted": bool(helped), "origin": origin}
        return json.dumps(data | changes)

    phone = phone_with(match=copy(2, [1]))
    phone.restore(phone_with(match=copy(3, there)).export())
    record = record_from_text(phone.stored["match"])
    assert len(record.match.deals) == 3
    assert [number for number in range(3) if was_helped(record, number)] == both


def test_a_copy_of_the_match_that_has_parted_is_offered_and_taken_only_if_asked_for():
    ours, theirs = save_at(HANDS, "AS"), save_at(HANDS, "7S KS")
    phone, file = phone_with(match=ours), phone_with(match=theirs).export()
    assert (phone.restore(file)["offers"], phone.stored["match"]) == (["live"], ours)
    assert notes_in(phone.restore(file, accepting=("live",))) == ["live"]
    assert phone.stored["match"] == theirs


@pytest.mark.parametrize(
    "ended",
    [{"finished": [finished(1)]}, {"match": finished(1)}, {"match": unfinished(finished(1), -2)}],
    ids=["archived", "saved", "in its last trick"],
)
def test_a_match_that_ended_in_the_file_moves_to_the_archive(ended):
    theirs = phone_with(**ended)
    phone = phone_with(match=unfinished(finished(1)))
    assert notes_in(phone.restore(theirs.export())) == ["liveFinished"]
    assert everything(phone) == everything(phone_with([finished(1)]))


@pytest.mark.parametrize("moves", [None, -2], ids=["at its end", "in its last trick"])
def test_a_finished_save_is_archived_and_makes_way(moves):
    phone = phone_with(match=unfinished(finished(1), moves))
    phone.restore(phone_with(match=unfinished(finished(2))).export())
    phone.file_everything()
    assert everything(phone) == everything(phone_with([finished(1)], match=unfinished(finished(2))))


@pytest.mark.parametrize("part", ["record", "summary"])
@pytest.mark.parametrize("damage", ["", '{"version":', '{"version":1}'])
def test_a_good_file_repairs_a_damaged_entry(part, damage):
    phone = restored(FILE)
    phone.stored[f"archive/{part}/{phone.archived_keys()[0]}"] = damage
    report = phone.restore(FILE)
    assert report["matches"] == {"repaired": 1, "known": 1}
    assert everything(phone) == everything(restored(FILE))
    assert phone.statistics() == restored(FILE).statistics()


@pytest.mark.parametrize(
    ("part", "value", "note"),
    [
        ("settings", 7, "partDamaged"),
        ("settings", DATA["settings"] | {"sound": None}, "settingsDamaged"),
        ("settings", DATA["settings"] | {"setup": {"target": 7}}, "settingsDamaged"),
        ("lessons", {"version": 2}, "partNewer"),
        ("live", {"version": 1}, "partDamaged"),
    ],
)
def test_a_bad_part_spoils_only_itself(part, value, note):
    report = Phone().restore(json.dumps(DATA | {part: value}).encode())
    others = {"settings", "lessons", "live"} - ({part} if note.startswith("part") else set())
    assert (report["matches"]["added"], set(notes_in(report))) == (2, {note, *others})


def test_a_match_that_has_since_been_finished_does_not_come_back():
    phone = phone_with([finished(1)])
    phone.restore(phone_with(match=unfinished(finished(1))).export())
    assert phone.stored.get("match") is None


def test_both_endings_of_one_match_are_kept():
    first, second = (record_from_text(finished(seed)) for seed in (1, 2))
    phone = phone_with([finished(1)])
    phone.restore(phone_with([record_to_text(replace(first, match=second.match))]).export())
    assert len(archived(phone)) == 2


def test_a_match_that_is_in_the_file_twice_is_added_once():
    file = json.dumps(DATA | {"matches": DATA["matches"] * 2}).encode()
    assert archived(restored(file)) == archived(restored(FILE))
    assert Phone().restore(file)["matches"] == {"added": 2}


def test_what_cannot_be_read_is_left_out_of_an_export():
    phone = phone_with(map(finished, (1, 2, 3)), match="{", lessons="[]")
    phone.stored[f"archive/record/{phone.archived_keys()[0]}"] = '{"version":'
    other = restored(phone.export())
    assert (len(archived(other)), other.stored.get("match"), other.stored.get("lessons")) == (
        2,
        None,
        None,
    )


DECK_START = DATA["matches"][1]["deals"][-1]["deck"][:5]
HEAD = b'{"format":"belot-backup","version":1,'
BAD_FILES = {
    "empty": (b"", "not_a_backup", {}),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not_a_backup", {}),
    "other JSON": (b'{"name": "belot", "version": 3}', "not_a_backup", {}),
    "a list": (b"[1, 2]", "not_a_backup", {}),
    "newer": (FILE.replace(b'"version":1', b'"version":2', 1), "backup_newer", {}),
    "deep": (b'{"a":' + b"[" * 100_000, "backup_too_deep", {"levels": 16}),
    "a deep match": (edited("{}", '{"a":' * 20), "backup_too_deep", {"levels": 16}),
    "syntax": (edited('"seed":', '"seed"'), "backup_damaged", {"line": 9}),
    "cut in a fence": (b"```\n" + FILE[:400] + b"\n```", "backup_cut", {}),
    "two files": (FILE + FILE, "backup_damaged", {"line": 11}),
    "no matches": (HEAD + b'"live":null}', "backup_incomplete", {"field": "matches"}),
    "bare commas": (HEAD + b'"matches":[,,]}', "backup_damaged", {"line": 1}),
    "too many matches": (HEAD + b'"matches":[%s0]}' % (b"0," * MAX_MATCHES), "not_a_backup", {}),
    "too many values": (
        HEAD + b'"matches":[],"a":[%s0]}' % (b"0," * MAX_VALUES),
        "not_a_backup",
        {},
    ),
    "code page": (FILE.replace(b"Ana", "Zoé".encode("cp1252")), "backup_encoding", {}),
}
BAD_MATCHES = {
    "newer": (edited('"version":1', '"version":2'), "record_newer", {"match": 2}),
    "huge": (edited("Ana", "A" * 200_000), "record_damaged", {"field": "size", "match": 2}),
    "a rule": (edited("[]", '["coinche"]'), "unknown_rule", {"rule": "coinche", "match": 2}),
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


@pytest.mark.parametrize("kind", BAD_MATCHES)
def test_a_bad_match_is_named_and_the_others_are_imported(kind):
    file, code, details = BAD_MATCHES[kind]
    report = Phone().restore(file)
    assert report["matches"] == {"added": 1}
    assert report["faults"] == {"count": 1, "first": [{"code": code, "details": details}]}


def test_a_file_cut_anywhere_is_known_to_be_cut():
    for end in range(1, len(FILE.rstrip()), 7):
        assert refusal_of(FILE[:end]) == ("backup_cut", {}), end


def test_a_file_past_the_limit_is_refused_before_a_byte_is_read():
    Phone().ask("begin_import", size=MAX_BACKUP_BYTES)
    with pytest.raises(RefusedError, match="backup_too_large"):
        Phone().ask("begin_import", size=MAX_BACKUP_BYTES + 1)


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
    tries = amount(240, 600)
    for _ in range(tries):
        try:
            refused += bool(Phone().restore(damaged(FILE, rng, junk))["faults"]["count"])
        except RefusedError:
            refused += 1
    assert refused > tries * 2 // 3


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
        sound = node[key]
        for node[key] in (None, True, -1, 10**30, float("nan"), "\ud800", [[]], {}):
            try:
                report = Phone().restore(json.dumps(data).encode())
                outcomes |= {
                    *notes_in(report),
                    *(fault["code"] for fault in report["faults"]["first"]),
                }
            except RefusedError as refused:
                outcomes.add(refused.code)
        node[key] = sound
    assert {"record_damaged", "backup_incomplete", "partDamaged", "settingsDamaged"} <= outcomes
    assert "bad_request" not in outcomes
