import random
import re

import pytest
from hypothesis import given

from belot import Deal, Rules, deal_from_text, deal_to_text
from belot.cards import DECK
from belot.errors import Refusal
from belot.standing import Standing
from tests.sharing.generated import damaged, deals
from tests.written_deals import EXAMPLE
from tools.builder import ROOT
from tools.harness.positions import play, random_match

TEXT = (ROOT / "tests/fixtures/deal-v1.txt").read_text("utf-8")


def cards_as(form):
    return lambda text: re.sub(r"\b([789TJQKA])([SHDC])\b", lambda card: form(*card.groups()), text)


def signs(suits):
    return dict(zip("SHDC", suits, strict=True))


def digits(zero):
    return lambda text: re.sub("[0-9]", lambda d: chr(zero + int(d[0])), TYPINGS["10"](text))


TYPINGS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "title case": str.title,
    "10": cards_as(lambda rank, suit: rank.replace("T", "10") + suit),
    "suit signs": cards_as(lambda rank, suit: rank + signs("♠♥♦♣")[suit]),
    "hollow signs": cards_as(lambda rank, suit: rank + signs("♤♡♢♧")[suit]),
    "emoji signs": cards_as(lambda rank, suit: rank + signs("♠❤♦♣")[suit] + "\ufe0f"),
    "suit first": cards_as(lambda rank, suit: signs("♠♥♦♣")[suit] + rank.replace("T", "10")),
    "a space inside cards": cards_as(lambda rank, suit: f"{rank} {suit}"),
    "no space between cards": lambda text: re.sub(r"(?<=[SHDC]) (?=[789TJQKA])", "", text),
    "Persian digits": digits(0x6F0),
    "Arabic digits": digits(0x660),
    "commas": lambda text: text.replace(" ", ", "),
    "Persian commas": lambda text: text.replace(" ", "،"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n\n"),
    "one line": lambda text: text.replace("\n", " "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "direction marks": lambda text: "\u200f" + text.replace(" ", "\u200e \u2067\u061c"),
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "full stops": lambda text: text.replace("\n", ".\n"),
    "comments": lambda text: "# from Friday\n" + text.replace("\n", " # see\n"),
}


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        deal_from_text(text)
    return caught.value.code, caught.value.details


@given(deals())
def test_a_deal_round_trips_at_any_stage(deal):
    assert deal_from_text(deal_to_text(deal)) == deal


def test_every_deal_of_a_match_round_trips_with_its_standing():
    match = random_match(random.Random(3), target=1001, rules=Rules(litige=True))
    passed_out = play(Deal.start(DECK), "pass " * 8)
    for deal in (*match.deals, passed_out):
        assert deal_from_text(deal_to_text(deal)) == deal


def test_version_1_still_reads():
    deal = deal_from_text(TEXT)
    assert deal.rules == Rules(litige=True, round_to_tens=True)
    assert deal.standing == Standing(301, (0, 160))
    assert (deal.bidding.dealer, deal.bidding.taker) == (0, 1)
    assert deal.score().totals == (20, 150)
    assert deal_to_text(deal) == TEXT


@pytest.mark.parametrize("typing", TYPINGS)
def test_it_reads_the_same_however_it_is_typed(typing):
    typed = TYPINGS[typing](TEXT)
    assert typed != TEXT
    assert deal_from_text(typed) == deal_from_text(TEXT)


def test_a_bare_deck_is_a_deal():
    assert deal_from_text(" ".join(DECK)) == Deal.start(DECK)
    assert deal_from_text(f"belot 1 {' '.join(DECK)} bids pass") == Deal.start(DECK).apply("pass")


def test_the_example_deals_the_hands_that_it_shows():
    deal = deal_from_text(EXAMPLE + "rules: french\nbids: ♥")
    assert set(deal.hand(0)) == {"JH", "9H", "AS", "TS", "7C", "KH", "QH", "7S"}
    assert deal.rules == Rules(belote_survives=True, litige=True, defenders_capot=True)


@pytest.mark.parametrize(
    ("old", "new", "code", "details"),
    [
        ("TS TD", "TS KD", "repeated_card", {"card": "KD"}),
        ("TS TD", "TS", "missing_cards", {"cards": "TD"}),
        ("TS TD", "TS 1D", "unknown_word", {"word": "1D", "line": 6, "expected": "card"}),
        ("QD\neast: ", "\neast: QD", "wrong_count", {"label": "east", "found": 6, "expected": 5}),
        ("0 160", "160", "wrong_count", {"label": "score", "found": 1, "expected": 2}),
        ("0 160", "0 -160", "unknown_word", {"word": "-160", "line": 5, "expected": "number"}),
        ("0 160", "0 301", "impossible_score", {}),
        ("301", "300", "impossible_score", {}),
        (
            "dealer: south",
            "dealer: 0",
            "unknown_word",
            {"word": "0", "line": 2, "expected": "seat"},
        ),
        ("litige", "coinche", "unknown_rule", {"rule": "coinche"}),
        ("belot 1", "belot 2 declarations: none", "text_newer", {"version": 2}),
        ("bids: ", "bids: pass\nbids: ", "repeated_label", {"label": "bids", "line": 13}),
        ("bids: ", "deck: 7S\nbids: ", "repeated_label", {"label": "deck", "line": 12}),
        ("9C TC", "9C AH", "illegal_move", {"action": "AH", "move": 3, "reason": "must_follow"}),
        (
            "   H\n",
            " S\n",
            "illegal_move",
            {"action": "S", "move": 1, "reason": "only_turned_suit"},
        ),
    ],
)
def test_what_is_wrong_is_named(old, new, code, details):
    assert refusal_of(TEXT.replace(old, new, 1)) == (code, details)


def test_the_public_error_is_a_value_error_that_names_the_cause():
    with pytest.raises(ValueError, match="repeated card: card 'KD'"):
        deal_from_text(TEXT.replace("TD", "KD", 1))
    with pytest.raises(ValueError, match="must be a str, not bytes"):
        deal_from_text(TEXT.encode())
    with pytest.raises(ValueError, match="takes a Deal, not str"):
        deal_to_text(TEXT)


def test_the_limit_is_ten_kilobytes():
    assert deal_from_text(TEXT.ljust(10_240)) == deal_from_text(TEXT)
    for text in (TEXT.ljust(10_241), "♠" * 3414):
        assert refusal_of(text) == ("text_too_long", {"kilobytes": 10})
    assert refusal_of(" \ufeff\n") == ("text_empty", {})


def test_damage_raises_only_a_refusal():
    rng = random.Random(1)
    junk = [*"0789TJSH:#-♥۹²\n \0\ud800", "10", "pass", "belot", "dealer", "deck", "9" * 5000]
    refused = 0
    for _ in range(1500):
        try:
            deal = deal_from_text(damaged(TEXT, rng, junk))
        except Refusal:
            refused += 1
        else:
            assert deal_from_text(deal_to_text(deal)) == deal
    assert refused > 1000
