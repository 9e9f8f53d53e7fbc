"""A moment is never announced falsely, tells of no hidden card, and cheers only good news."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from belot import Deal, Rules
from belot.cards import belote_pair
from belot.record import record_from_text
from belot.scoring import card_points
from belot.standing import Standing
from belot.table.events import last_moments
from belot.table.frames import frames_for
from belot.table.game import game_of
from belot.table.highlights import highlight_of
from belot.table.seating import frames_of_action, turn_frame
from tests import written_deals as deals
from tests.table.test_sheet import record_of, seated
from tools.harness.positions import ALL_RULES, shuffled, with_hidden_cards_swapped
from tools.harness.saves import HANDS, save_at

ANY_RECORD = record_of(None)


def announced(deal, seat=0):
    highlights = (highlight_of(ANY_RECORD, moment) for moment in last_moments(deal.view(seat)))
    return [(shown["code"], shown["team"]) for shown in highlights if shown]


def verdicts(deal):
    return [news for news in announced(deal) if news[0] in ("made", "inside", "capot")]


def with_belote_kept_back(rng, rules):
    """Each position of a random deal, in which a belote is called as late as it can be."""
    deal = Deal.start(shuffled(rng), dealer=rng.randrange(4), rules=rules)
    while deal.to_act is not None:
        kept = belote_pair(deal.bidding.trump) if deal.bidding.trump else ()
        legal = deal.legal_actions()
        deal = deal.apply(rng.choice([action for action in legal if action not in kept] or legal))
        yield deal


def test_a_deal_is_decided_aloud_once_and_never_falsely():
    rng, seen = random.Random(14), Counter()
    for rules in ALL_RULES * 15:
        sweeps = [
            deal
            for deal in with_belote_kept_back(rng, rules)
            if deal.tricks and not deal.trick.cards
        ]
        if not sweeps:
            continue
        end, said = sweeps[-1], [news for deal in sweeps for news in verdicts(deal)]
        score, takers = end.score(), end.bidding.taker % 2
        true = [("made" if score.winners == takers else "inside", score.winners)]
        if any(row.code == "capot" for row in score.adjustments):
            true.append(("capot", score.winners))
        assert said == ([] if score.winners is None else true), end
        points = card_points(sweeps[-2].tricks, end.bidding.trump)
        seen.update(code for code, _ in said)
        seen["tie"] += score.winners is None
        seen["early"] += any(map(verdicts, sweeps[:5]))
        seen["sunk by belote"] += points[takers] >= 82 and score.winners == 1 - takers
        seen["saved by belote"] += points[1 - takers] >= 82 and score.winners == takers
    assert len(+seen) == 7, seen


def test_every_seat_hears_the_same_wherever_the_hidden_cards_lie():
    rng, swaps, codes = random.Random(15), 0, set()
    for rules in ALL_RULES[::3]:
        for deal in with_belote_kept_back(rng, rules):
            news = announced(deal)
            assert all(announced(deal, seat) == news for seat in (1, 2, 3))
            if news or (deal.tricks and not deal.trick.cards):
                twin = with_hidden_cards_swapped(deal, rng.randrange(4), rng)
                assert announced(twin) == news
                swaps += twin.hands != deal.hands
                codes |= {code for code, _ in news}
    assert swaps > 50
    assert codes >= {"ruff", "belote", "rebelote", "made", "inside"}


@pytest.mark.parametrize(
    ("played", "last"),
    [
        ("KH", "belote"),
        ("KH JH 9H AH / 8H TH TS QH", "rebelote"),
        ("KH JH", None),
        ("AS 8S 9S TS / 7S KS QS JS / AC 9C JC 7C / 8C KC QC 7H", None),  # over a partner
        ("AS 8S 9S TS / 7S KS QS JS / AC 9C JC 7C / 8C KC TC KH", "belote"),
        ("AS 8S 9S TS / 7S KS QS JS / AC 9C JC 7C / 8C KC TC 7H", "ruff"),
    ],
)
def test_a_card_brings_its_moment(played, last):
    frame = frames_for(game_of(record_from_text(save_at(HANDS, played))), 0)[0]
    assert (frame["highlight"] or {}).get("code") == last


@pytest.mark.parametrize(
    ("tricks", "people", "code", "is_good_news"),
    [
        (deals.CAPOT, "0", "capot", True),
        (deals.CAPOT, "1", "capot", False),
        (deals.CAPOT, "13", "capot", False),
        (deals.CAPOT, "01", "capot", True),
        (deals.LEVEL_AT_81, "0", "inside", False),
        (deals.LEVEL_AT_81, "1", "inside", True),
        (deals.LEVEL_AT_81, "13", "inside", True),
        (deals.LEVEL_AT_81, "01", "inside", False),
    ],
)
def test_only_good_news_is_cheered(tricks, people, code, is_good_news):
    record = record_of(tricks, people=people)
    *_, swept, rest = frames_of_action(game_of(record))
    assert swept["highlight"] == rest["sheet"]["highlight"]
    assert swept["highlight"]["headline"] == rest["sheet"]["headline"]
    assert (swept["highlight"]["code"], swept["highlight"]["isGoodNews"]) == (code, is_good_news)
    assert rest["highlight"] is None


def test_a_deal_won_is_not_cheered_when_it_loses_the_match():
    record = record_of(deals.MADE_100_TO_62, standing=Standing(501, (0, 490)))
    assert not turn_frame(game_of(record))["sheet"]["highlight"]["isGoodNews"]
    shared = replace(record, players=seated("01"))
    assert turn_frame(game_of(shared))["sheet"]["highlight"]["isGoodNews"]


def test_a_tie_under_litige_has_no_moment():
    frames = frames_of_action(game_of(record_of(deals.LEVEL_AT_81, rules=Rules(litige=True))))
    assert (frames[-2]["highlight"], frames[-1]["sheet"]["highlight"]) == (None, None)
