"""Saved matches, as text, at positions that a person can read."""

import json

from belot import Match
from belot.record import Player, Record, record_to_text
from belot.rules import STANDARD
from tools.harness.positions import opening, play, written_deal

ALONE = (Player(), Player(bot="beginner"), Player(bot="beginner"), Player(bot="beginner"))
FOUR_PEOPLE = (Player("Ana"), Player("Bijan"), Player("Cyrus"), Player("Dara"))
# With hearts as trump, seat 0 holds belote.
HANDS = {
    0: "KH QH 7H AS 7S AD 7D 7C",
    1: "JH 8H KS 8S KD 8D AC 8C",
    2: "9H TH QS 9S QD 9D KC 9C",
    3: "AH TS JS TD JD TC QC JC",
}


def save_of(match, players=ALONE):
    return record_to_text(Record("test", 1_700_000_000_000, "match", tuple(players), 1, match))


def save_at(hands, played="", *, players=ALONE, rules=STANDARD, target=501, **contract):
    """A save in the first deal, which seat 0 leads. See `tools.harness.positions.opening`."""
    deck, bids = opening(hands, **contract)
    match = Match.start(target=target, rules=rules).deal(deck)
    return save_of(play(match, f"{bids} {played}"), players)


def match_of(*deals, target=301, rules=STANDARD):
    """A match of written deals, None for one passed out. Each deal's first leader takes."""
    match = Match.start(target=target, rules=rules)
    for number, tricks in enumerate(deals):
        deck, actions = written_deal(tricks or "", taker=0, dealer=(3 + number) % 4)
        match = play(match.deal(deck), actions if tricks else "pass " * 8)
    return match


def save_after(*deals, players=ALONE, **options):
    return save_of(match_of(*deals, **options), players)


def cards_short(save, cards, *, deal=-1):
    """The save as it was that many cards before the end of a deal."""
    data = json.loads(save)
    last = data["deals"][deal]
    actions = last["actions"].split()
    last["actions"] = " ".join(actions[: len(actions) - cards])
    data["deals"] = [*data["deals"][:deal], last]
    return json.dumps(data)
