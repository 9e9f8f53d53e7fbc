"""Deals as people write them, and what a phone remembers of a challenge."""

from tests.written_deals import EXAMPLE
from tools.harness.phone import Phone
from tools.harness.records import NOW, finished


def a_deal_in_persian_words_is_read(ask):
    text = "سلام\n" + EXAMPLE.replace("south:  JH 9H", "جنوب: سرباز و ۹ دل") + "تعيين حكم: پاس دل"
    reading = ask("open_challenge", text=text, now=NOW)["data"]["reading"]
    assert [face["card"] for face in reading["piles"][0][1]] == ["JH", "9H", "AS", "TS", "7C"]
    assert (reading["bids"], reading["skipped"]) == ([["south", "pass"], ["east", "H"]], ["سلام"])


def a_deal_that_was_seen_is_assisted(ask):
    phone, link = Phone(), ask("share_deal", finished(7), deal=0, now=NOW)["data"]["fragment"]
    phone.ask("check_challenge", text=link, now=NOW)
    record = phone.send("play_challenge", text=link, now=NOW)["record"]
    phone.ask("peek_at_challenge", text=link, now=NOW)
    assert phone.send("resume", record)["frames"][-1]["lineup"]["assisted"]
    assert phone.ask("list_challenges", most=1)["challenges"] == []


def mistyped_deals_are_refused(ask):
    eight_each = "S: ♠AKQJT987\nE: ♥AKQJT987\nN: ♦AKQJT987\nW: ♣AKQJT987"
    faults = {
        "south: JH 9": "half_a_card",
        "south: JH": "missing_part",
        eight_each: "full_hands",
        EXAMPLE + "trump: hearts": "trump_without_bids",
        EXAMPLE + "bids: north pass": "wrong_player",
    }
    found = {text: ask("open_challenge", text=text, now=NOW)["error"]["code"] for text in faults}
    assert found == faults
