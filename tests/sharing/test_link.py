import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belot import deal_from_text
from belot.bots.levels import LEVELS
from belot.errors import Refusal
from belot.names import tidy_name
from belot.sharing.challenge import Challenge
from belot.sharing.link import challenge_from_link, challenge_to_fragment, is_link, sealed
from tests.sharing.generated import damaged, deals
from tools.builder import ROOT

FIXTURES = ROOT / "tests/fixtures"
LINK = (FIXTURES / "link-v1.txt").read_text("utf-8").strip()
DEAL_TEXT = (FIXTURES / "deal-v1.txt").read_text("utf-8")
BODY = LINK.partition("#")[2].split(".", 3)[3]
CHALLENGE = Challenge(deal_from_text(DEAL_TEXT), 1, ("club",) * 3, 41, 1, "مهسا", assisted=True)

challenges = st.builds(
    Challenge,
    deal=deals(),
    seat=st.integers(0, 3),
    levels=st.tuples(*[st.sampled_from(LEVELS)] * 3),
    seed=st.integers(0, 2**32 - 1),
    generation=st.integers(0, 1000),
    name=st.text(max_size=16).map(tidy_name),
    assisted=st.booleans(),
    among_people=st.booleans(),
)


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        challenge_from_link(text)
    return caught.value.code, caught.value.details


@given(challenges)
def test_a_challenge_round_trips_in_characters_that_no_messenger_touches(challenge):
    fragment = challenge_to_fragment(challenge)
    assert re.fullmatch("[a-z0-9.-]+[a-z0-9]", fragment)
    assert challenge_from_link(f"https://example.org/#{fragment}") == challenge


def test_version_1_still_opens():
    assert challenge_from_link(LINK) == CHALLENGE


@pytest.mark.parametrize(
    "message",
    [
        *(LINK + end for end in [*".,!?)،؟»…-_*'\u200f", "...", ").", "%29", ".Then", " 😀"]),
        f"می‌توانی بهتر بازی کنی؟ #بلوت\n<{LINK}>\nخبر بده",
        LINK.upper(),
        LINK.replace("#", "%23"),
        LINK[:70] + "\r\n" + LINK[70:],
        LINK.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")),
        LINK.partition("#")[2],
        f"{LINK.partition('://')[2]}\n{DEAL_TEXT}",
        f"{LINK.partition('://')[2]}\nI had JH 9H AS TS 7C KH QH 7S, a great hand, as a taker",
    ],
)
def test_a_link_survives_a_messenger(message):
    assert is_link(message)
    assert challenge_from_link(message) == CHALLENGE


def test_a_link_cut_anywhere_is_known_to_be_cut():
    for end in range(LINK.index("#") + 1, len(LINK)):
        for tail in ("", ".", "…", ")"):
            assert refusal_of(LINK[:end] + tail) == ("link_cut", {}), LINK[:end] + tail


@pytest.mark.parametrize("comment", ["# from https://example.org/", "#v1. first try", f"# {LINK}"])
def test_a_deal_is_not_taken_for_a_link(comment):
    assert not is_link(f"{comment}\n{DEAL_TEXT}")
    assert not is_link(f"{comment}\n{'-'.join(CHALLENGE.deal.deck)}")


def test_a_mistyped_deal_is_not_taken_for_a_link():
    for above in ("#v1. first try", "#v1.2 of it", "#v1.", f"# {LINK}", "see https://example.org/"):
        assert not is_link(f"{above}\nsouth: JH 9X")
        assert not is_link(f"south: JH 9X\n{above}")


def test_an_address_without_a_challenge_is_not_a_link():
    assert refusal_of("https://example.org/#rules") == ("not_a_link", {})


@pytest.mark.parametrize(
    ("old", "new", "code", "details"),
    [
        ("znrx", "zzrx", "repeated_card", {"card": "8C"}),
        ("znrx", "nrx", "missing_cards", {"cards": "8C"}),
        (".h.", ".s.", "illegal_move", {"action": "S", "move": 1, "reason": "only_turned_suit"}),
        ("litige", "no-trumps", "unknown_rule", {"rule": "no_trumps"}),
        ("club-", "wizard-", "unknown_level", {"level": "wizard"}),
        ("301-0", "301-400", "impossible_score", {}),
        (".41.", ".4294967296.", "link_damaged", {}),
        (".01a.", ".41a.", "link_damaged", {}),
        ("d985", "d985" * 200, "link_damaged", {}),
    ],
)
def test_what_is_wrong_in_a_whole_link_is_named(old, new, code, details):
    assert refusal_of(sealed(BODY.replace(old, new, 1))) == (code, details)


def test_a_newer_format_is_named_whatever_follows():
    assert refusal_of("https://example.org/#v2.???") == ("link_newer", {"version": 2})


def test_a_name_cannot_reorder_the_text_around_it():
    hostile = "\u202e<b>\nAli".encode().hex()
    assert (
        challenge_from_link(sealed(BODY.replace("مهسا".encode().hex(), hostile))).name == "<b> Ali"
    )


def test_damage_is_refused_and_never_opens_another_deal():
    rng = random.Random(2)
    junk = [*"0129azp.-#% \ud800", "9" * 5000]
    refused = 0
    for _ in range(1500):
        try:
            assert challenge_from_link(damaged(LINK, rng, junk)) == CHALLENGE
        except Refusal:
            refused += 1
        try:
            challenge_from_link(sealed(damaged(BODY, rng, junk[:-2])))
        except Refusal:
            refused += 1
    assert refused > 2000


@pytest.mark.parametrize("left", ["v", "v2", "v2.", "v2.d", "v2.da", "v2.day", "v2.da… see you"])
def test_a_days_link_cut_within_its_first_characters_does_not_ask_for_an_update(left):
    assert refusal_of(f"https://example.org/#{left}") == ("link_cut", {})
