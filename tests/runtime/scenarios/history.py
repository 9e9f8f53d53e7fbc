"""The archive, backups and challenges."""

from collections import Counter

from belot.history.statistics import statistics_from
from belot.sharing.link import sealed
from tests.phones import (
    archived,
    chosen,
    phone_with,
    refusal,
)
from tests.written_deals import EXAMPLE
from tools.harness.matches import NOW, next_request, replies, setup
from tools.harness.phone import Phone

HEAD = b'{"format":"belot-backup","version":1,'


def a_match_is_archived_counted_shared_and_backed_up(ask):
    first, *_, last = (reply["record"] for reply in replies(ask, **setup()))
    assert ask("ending", first)["error"]["code"] == "match_unfinished"
    phone = phone_with(
        match=last, lessons='{"version":1,"done":["a"]}', settings=chosen(sound=False)
    )
    phone.ask("close_match", last)
    (key,) = phone.archived_keys()
    assert phone.ask("list_matches", keys=[key])[0]["level"] == "beginner"
    assert phone.ask("past_match", key=key)["match"]["level"] == "beginner"
    assert phone.statistics()["wins"]["of"] == 1
    assert phone.ask("records", matches=1)["isCounted"]
    assert statistics_from(Counter(deals=1000))["luck"]["low"] > 500
    assert len(phone.ask("show_hands", last, deal=0)) == 4

    file = phone.export()
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        other = Phone()
        other.restore(file.decode().encode(encoding))
        assert archived(other) == archived(phone)
    (fault,) = Phone().restore(file.replace(b'"deck":"', b'"deck":"XX '))["faults"]["first"]
    assert fault["code"] == "not_a_card"
    phone.ask("delete_match", key=key)
    assert refusal(phone.ask, "past_match", key=key) == "match_gone"

    link = "#" + phone.ask("share_deal", last, deal=0, now=NOW, name="مهسا")["fragment"]
    reply = ask("play_challenge", text=link, now=NOW)
    while reply["frames"][-1]["phase"] != "sheet":
        request_type, fields = next_request(reply)
        reply = ask(request_type, reply["record"], **fields)
    result = phone.ask("challenge_result", reply["record"], deal=0)
    assert (result["name"], result["verdict"]) == ("مهسا", "level")
    wizard = sealed(link.split(".", 3)[3].replace("beginner", "wizard"))
    assert _text_fault(ask, wizard) == "unknown_level"


def bad_text_is_refused(ask):
    faults = {
        "": "text_empty",
        " " * 20_000: "text_too_long",
        "belot ۲": "text_newer",
        "hello": "unknown_word",
        "bids bids": "repeated_label",
        "score 1": "wrong_count",
        "J♥ J♥": "repeated_card",
        "J♥": "missing_cards",
        EXAMPLE + "bids: S": "illegal_move",
        EXAMPLE + "target: 7": "impossible_score",
        "https://example.org/": "not_a_link",
        "#v1.9": "link_cut",
        "#v1.1.00000000.a": "link_damaged",
        "#v3.": "link_newer",
    }
    assert {text: _text_fault(ask, text) for text in faults} == faults


def bad_files_are_refused(ask):
    faults = {
        b"hello": "not_a_backup",
        HEAD: "backup_cut",
        HEAD + b'"\xff":1}': "backup_encoding",
        HEAD + b'"live":' + b"[" * 100_000: "backup_too_deep",
        HEAD + b'"live":?}': "backup_damaged",
        HEAD + b'"lessons":7}': "backup_incomplete",
        HEAD.replace(b"1,", b"2}"): "backup_newer",
    }
    assert {file: refusal(Phone().restore, file) for file in faults} == faults
    report = Phone().restore(HEAD + b'"lessons":7,"matches":[]}')
    assert report["notes"] == [{"part": "lessons", "code": "partDamaged"}]
    assert "error" not in ask("begin_import", size=10**7)
    assert ask("begin_import", size=10**8)["error"]["code"] == "backup_too_large"


def _text_fault(ask, text):
    return ask("check_challenge", text=text, now=NOW)["error"]["code"]
