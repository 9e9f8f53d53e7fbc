"""Moods and lines: public, sparing and true."""

import itertools
import random
from dataclasses import replace
from functools import cache

import pytest

from belot.cards import points
from belot.cast import CAST
from belot.record import Player, Record, portraits_of, record_from_text
from belot.replay import moments_of
from belot.table.frames import frames_for
from belot.table.game import game_of
from belot.table.speech import BOASTS, GRUMBLES, IN_OWN_WORDS, IN_SHARED_WORDS, WORDINGS
from tests.codes import LANGUAGES, strings, worded
from tools.harness.positions import random_match, with_hidden_cards_swapped
from tools.harness.saves import HANDS, match_of, save_at

# The seats that bots hold.
TABLES = [(1, 2, 3), (0, 1, 3), (1, 3), (2, 3), (2,)]
# Random cards seldom come near a capot. Here each seat in turn takes, and is stopped.
FOUR_AND_NO_MORE = """
    9S 7S QS 8S / 9D 7D QD 8D / 9C 7C QC 8C / 9H 7H 8H QH /
    JS AS KS TS / AD JD TD KD / AC JC TC KC / TH KH AH JH"""
NEAR_CAPOTS = match_of(*[FOUR_AND_NO_MORE] * 4, target=1001)


def records_of(seed, bots):
    """A match at random, after each of its actions."""
    match = NEAR_CAPOTS if seed is None else random_match(random.Random(seed), target=1001)
    players = tuple(Player(bot="club" if seat in bots else None) for seat in range(4))
    for number, whole in enumerate(match.deals):
        for deal in moments_of(whole):
            so_far = replace(match, deals=(*match.deals[:number], deal))
            yield Record("test", 0, "match", players, seed, so_far)


def reactions(record, seat=0):
    return [(frame["moods"], frame["speech"]) for frame in frames_for(game_of(record), seat)]


@cache
def lines_of(seed, bots):
    """Each line as it appears: the record, the speaker and the line."""
    said, on_show = [], None
    for record in records_of(seed, bots):
        for moods, speech in reactions(record):
            if speech and speech != on_show:
                said.append((record, speech["seat"], speech["line"]))
            if speech:
                is_grumbling = speech["line"].split(".")[0] in GRUMBLES
                assert (moods[speech["seat"]] == "dismayed") == is_grumbling
            on_show = speech
    return said


def test_hidden_cards_change_nothing_and_every_seat_sees_the_same():
    rng, swapped_while_speaking = random.Random(0), 0
    for record in itertools.islice(records_of(0, TABLES[0]), 250):
        seat, seen = rng.randrange(4), reactions(record)
        twin = with_hidden_cards_swapped(record.deal, seat, rng)
        match = replace(record.match, deals=(*record.match.deals[:-1], twin))
        assert reactions(replace(record, match=match, seed=99), seat) == seen
        swapped_while_speaking += twin.hands != record.deal.hands and seen[-1][1] is not None
    assert swapped_while_speaking > 10


@pytest.mark.parametrize("bots", TABLES)
def test_bots_speak_now_and_then_and_never_twice_running(bots):
    for seed in range(2):
        said = lines_of(seed, bots)
        deals = len(said[-1][0].match.deals)
        assert deals / 5 < len(said) < 2 * deals
        for (before, first, line), (after, second, reply) in itertools.pairwise(said):
            assert line.split(".")[0] != reply.split(".")[0]
            assert first != second or len(bots) == 1
            if len(before.match.deals) == len(after.match.deals):
                assert len(after.deal.tricks) - len(before.deal.tricks) >= 2


def test_every_line_is_true_and_in_the_speakers_own_voice():
    heard = set()
    for bots, seed in itertools.product(TABLES, (0, 1, None)):
        for record, seat, line in lines_of(seed, bots):
            occasion, voice = line.split(".")
            heard.add(occasion)
            assert seat in bots
            assert voice.isdigit() or voice == portraits_of(record.players)[seat]
            assert is_true(occasion, record, seat), line
    assert heard == {*IN_OWN_WORDS, *IN_SHARED_WORDS}


def is_true(occasion, record, seat):
    deal, partner, people = record.deal, (seat + 2) % 4, record.people
    if occasion in (*BOASTS, *GRUMBLES) and all(person in (seat, partner) for person in people):
        return False
    if not deal.tricks:
        return {
            "greets": len(record.match.deals) == 1 and not deal.actions,
            "takes": deal.bidding.taker == seat,
            "backs": deal.bidding.taker == partner,
            "dares": deal.bidding.taker not in (None, seat, partner),
        }[occasion]
    trump, trick, winner = deal.bidding.trump, deal.tricks[-1], deal.trick.leader
    cards, has_lost = dict(trick.plays()), winner not in (seat, partner)
    pair = {f"K{trump}", f"Q{trump}"}
    is_ruff, ace = cards[winner][1] == trump != trick.suit_led, f"A{trick.suit_led}"
    lost = [each.winner(trump) not in (seat, partner) for each in deal.tricks]
    has_taken = deal.bidding.taker in (seat, partner)
    return {
        "boasts": winner == seat and trick.points(trump) >= 20,
        "grumbles": has_lost and trick.points(trump) >= 20,
        "cuts": winner == seat and is_ruff and ace in trick.cards and cards[partner] != ace,
        "mourns": has_lost and is_ruff and cards[seat] == ace,
        "sweeps": has_taken and len(lost) >= 4 and not any(lost),
        "escapes": not has_taken and len(lost) > 4 and all(lost[:-1]) and winner == seat,
        "praises": winner == partner and partner in people,
        "admires": has_lost and winner in people,
        "comforts": has_lost and partner in people,
        "ruff": winner == partner in people and cards[partner][1] == trump != trick.suit_led,
        "thanks": winner == seat and partner in people and points(cards[partner], trump) >= 10,
        "belote": deal.belote in people and pair <= set(deal.actions),
    }[occasion]


def test_a_lesson_is_not_talked_over():
    record, *_ = lines_of(0, TABLES[0])[1]
    assert reactions(record)[-1][1]
    assert reactions(replace(record, kind="lesson"))[-1][1] is None


@pytest.mark.parametrize(
    ("played", "moods"),
    [
        ("", "pleased calm calm calm"),
        ("7S 8S 9S JS", "calm calm calm calm"),
        ("AS 8S 9S TS", "pleased dismayed pleased dismayed"),
        ("AS 8S 9S TS / AD 8D 9D", "calm calm calm calm"),
        ("KH JH TH", "pleased calm calm calm"),
    ],
    ids=["taking", "a poor trick", "a rich trick", "soon after", "belote"],
)
def test_faces(played, moods):
    record = record_from_text(save_at(HANDS, played))
    assert reactions(replace(record, kind="lesson"))[-1][0] == moods.split()


def test_a_deal_ends_with_its_winners_pleased_and_a_match_with_its_own():
    ends = [record for record in records_of(1, TABLES[0]) if record.deal.to_act is None]
    for record in ends:
        winners = record.match.winner if record is ends[-1] else record.deal.score().winners
        pleased = [mood == "pleased" for mood in reactions(record)[-1][0]]
        assert pleased == [seat % 2 == winners for seat in range(4)]


def test_every_line_has_words_that_are_short_and_unlike_any_other():
    own = itertools.product(IN_OWN_WORDS, CAST)
    shared = itertools.product(IN_SHARED_WORDS, range(WORDINGS))
    assert worded("cast.") == {f"{occasion}.{voice}" for occasion, voice in (*own, *shared)}
    for language in LANGUAGES:
        lines = list(strings(language, ["cast"]).values())
        assert len(set(lines)) == len(lines)
        assert max(map(len, lines)) <= 25
