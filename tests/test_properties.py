"""What holds in random play, under each of the 64 combinations of house rules."""

import random

import pytest

from belot.bots import make_bot
from belot.bots.levels import LEVELS
from belot.cards import DECK
from belot.record import Player, Record, record_from_text, record_to_text
from belot.rules import rule_names
from tests.breadth import amount
from tools.harness.positions import ALL_RULES, random_deals, random_match, with_hidden_cards_swapped

pytestmark = pytest.mark.parametrize(
    "rules", ALL_RULES, ids=lambda rules: "+".join(rule_names(rules)) or "standard"
)


@pytest.fixture
def rng(rules):
    return random.Random(ALL_RULES.index(rules))


def test_cards_are_conserved_and_someone_can_always_act(rules, rng):
    for _ in range(4):
        for deal in random_deals(rng, rules=rules):
            held = [card for seat in range(4) for card in deal.hand(seat)]
            undealt = [] if deal.bidding.trump else deal.deck[20:]
            assert sorted([*held, *deal.view(0).played(), *undealt]) == sorted(DECK)
            assert bool(deal.legal_actions()) == (deal.to_act is not None)


def test_a_deal_holds_162_points_and_none_goes_astray(rules, rng):
    match = random_match(rng, target=1001, rules=rules)
    for deal in match.deals:
        score = deal.score()
        if score.outcome == "passed":
            continue
        rows = {code: sum(amounts) for code, amounts in score.earned + score.adjustments}
        assert rows["cards"] + rows["last_trick"] == 162
        extras = sum(rows.get(code, 0) for code in ("belote", "belote_lost", "capot", "rounding"))
        extras += sum(each.points for each in deal.declarations if each.cards)
        assert sum(score.totals) + score.held == 162 + extras + deal.standing.held
        assert min(score.totals) >= 0
        assert not rules.round_to_tens or score.totals[0] % 10 == score.totals[1] % 10 == 0
    for team in (0, 1):
        assert match.totals[team] == sum(deal.score().totals[team] for deal in match.deals)


def test_a_saved_match_replays_to_an_equal_one(rules, rng):
    players = (Player("نیلوفر"), Player(bot="club"), Player("<b>"), Player(bot="expert"))
    record = Record("id", 1, "match", players, 7, random_match(rng, rules=rules))
    assert record_from_text(record_to_text(record)) == record


def test_hidden_cards_change_neither_a_view_nor_a_bots_choice(rules, rng):
    positions = [deal for deal in random_deals(rng, rules=rules) if deal.to_act is not None]
    step = amount(3, 1)
    positions = positions[rng.randrange(step) :: step]
    twins = [with_hidden_cards_swapped(deal, deal.to_act, rng) for deal in positions]
    assert any(twin.hands != deal.hands for deal, twin in zip(positions, twins, strict=True))
    for deal, twin in zip(positions, twins, strict=True):
        view, twin_view = deal.view(deal.to_act), twin.view(deal.to_act)
        assert view == twin_view
        bot = make_bot(rng.choice(LEVELS), seed=1)
        assert bot.choose(view) == bot.choose(twin_view)
