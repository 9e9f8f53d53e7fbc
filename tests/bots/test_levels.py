import random
import subprocess
import sys

import pytest

from belot import Deal, Match
from belot.bots import make_bot
from belot.bots.levels import LEVELS
from tests.bots.positions import own_view
from tests.breadth import amount
from tools.benchmarks.arena.blunders import count_blunders
from tools.benchmarks.arena.duels import duplicate, openings
from tools.harness.positions import ALL_RULES, random_deals, shuffled, with_hidden_cards_swapped


def test_importing_the_package_loads_no_player():
    script = "import sys, belot.bots; print(*[m for m in sys.modules if 'belot.bots.' in m])"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.split() == ["belot.bots.helpers", "belot.bots.levels"]


def test_bad_arguments_are_named():
    deal = Deal.start(shuffled(random.Random(0)))
    with pytest.raises(ValueError, match="beginner, club, expert, not 'hard'"):
        make_bot("hard")
    with pytest.raises(ValueError, match="seed must be a whole number"):
        make_bot("club", seed="1")
    with pytest.raises(ValueError, match="not Deal"):
        make_bot("club").choose(deal)
    with pytest.raises(ValueError, match="not its turn"):
        make_bot("club").choose(deal.view(2))


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_only_on_the_view_and_the_seed(level):
    rng, bot = random.Random(1), make_bot(level, seed=-(2**70))
    for _ in range(4):
        for deal in random_deals(rng):
            if deal.to_act is not None:
                twin = with_hidden_cards_swapped(deal, deal.to_act, rng)
                fresh = make_bot(level, seed=-(2**70))
                assert bot.choose(own_view(deal)) == fresh.choose(own_view(twin))


@pytest.mark.parametrize("level", LEVELS)
def test_every_mix_of_house_rules_is_played_legally(level):
    rng, bot = random.Random(2), make_bot(level)
    # Every third set has each rule both on and off.
    for rules in ALL_RULES[:: amount(3, 1) if level == "expert" else 1]:
        match = Match.start(target=301, rules=rules).deal(shuffled(rng))
        while match.current.to_act is not None:
            match = match.apply(bot.choose(own_view(match.current)))
        assert sum(match.totals) >= 80 or match.current.bidding.passed_out


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_the_habit_players_never_blunder(level):
    bot = make_bot(level)
    players = [lambda deal: bot.choose(own_view(deal))] * 4
    counts = [count_blunders(deal, players) for deal in openings(level, "tests", 150)]
    assert {blundered for count in counts for _, blundered in count} == {False}


def test_the_blunder_count_catches_random_cards():
    rng = random.Random(3)
    players = [lambda deal: rng.choice(deal.legal_actions())] * 4
    counts = [count_blunders(deal, players) for deal in openings("club", "tests", 150)]
    assert len({kind for count in counts for kind, blundered in count if blundered}) == 4


def test_the_beginner_beats_random_cards():
    deals = enumerate(openings("beginner", "tests", 200))
    leads = [duplicate(deal, ("beginner", "beginner"), "random", seed) for seed, deal in deals]
    assert sum(leads) / len(leads) > 20


def test_the_experts_memory_stops_growing_within_a_short_match():
    """Pyodide never gives memory back, so the caches have to be full by then."""
    program = """
import gc, sys
from tools.benchmarks.arena import duels, timing

decks = duels.decks("memory")
for _ in range(2):
    timing.expert_moves([next(decks) for _ in range(3)])
    gc.collect()
    print(sys.getallocatedblocks())
"""
    first, second = map(int, subprocess.check_output([sys.executable, "-c", program]).split())
    assert second - first < 3000
