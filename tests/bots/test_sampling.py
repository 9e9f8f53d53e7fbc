"""`sample_deals` against the rules core, which replays every candidate from its deck."""

import random
from collections import Counter
from itertools import combinations

import pytest

from belot import Deal, IllegalAction, Rules
from belot.bots import sample_deals
from belot.cards import DECK
from belot.replay import played
from belot.trick import played_by
from tests.breadth import amount
from tools.harness.positions import play, position, random_match, shuffled

DECLARING = Rules(declarations=True)
RULES = [Rules(), Rules(discard_under_trump=True), DECLARING]
# South has no declaration in any of these. Hearts are trump.
SOUTH = "7S 9S QS 7H TH 8D JD 7C"
ANNOUNCED = {
    "a tie": {0: SOUTH, 1: "QD KD AD 8S KS 8H 9C JC", 2: "QC KC AC TS AS 9H 7D TD"},
    "a long cent": {0: SOUTH, 1: "9C TC JC QC KC AC 8S 7D", 2: "JH QH KH 8C TS AS 9D KD"},
    "two carrés": {0: SOUTH, 1: "AS AH AD AC 8S 9H 9D 8C", 2: "KS KH KD KC TS 8H 7D TC"},
    "two tierces": {0: SOUTH, 1: "8C 9C TC QC KC AC 8S 7D", 2: "JH QH KH AH TS AS 9D KD"},
}


def positions_from(deal, rng):
    yield deal
    while deal.to_act is not None:
        deal = deal.apply(rng.choice(deal.legal_actions()))
        yield deal


def lumpy_deal(rng, rules):
    """Barely shuffled, so that voids and declarations are common."""
    deck = sorted(DECK, key=lambda card: DECK.index(card) + rng.gauss(0, 2))
    return Deal.start(rng.choice([deck, shuffled(rng)]), dealer=rng.randrange(4), rules=rules)


def replayed(deck, deal):
    return played(Deal.start(deck, dealer=deal.bidding.dealer, rules=deal.rules), deal.actions)


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in splits([card for card in cards if card not in hand], sizes[1:]):
            yield (hand, *rest)


def layouts_allowed(deal, seat):
    """Every way to share out the other hands that leaves `seat` the same view."""
    view, others = deal.view(seat), [other for other in range(4) if other != seat]
    unseen = [card for other in others for card in deal.hand(other)]
    order = [(view.dealer + turn) % 4 for turn in (1, 2, 3, 4)]
    for split in splits(unseen, [len(deal.hand(other)) for other in others]):
        hands = dict(zip(others, split, strict=True)) | {seat: view.hand}
        dealt = {at: [*hands[at], *played_by((*deal.tricks, deal.trick), at)] for at in order}
        if view.turned in dealt[view.taker]:
            dealt[view.taker].remove(view.turned)
            first, later = ([dealt[at][part] for at in order] for part in (slice(5), slice(5, 8)))
            deck = [card for pile in (*first, [view.turned], *later) for card in pile]
            try:
                twin = replayed(deck, deal)
            except IllegalAction:
                continue
            if twin.view(seat) == view:
                yield twin.hands


def assert_even(counts):
    """Pearson's test, with a margin that a fair draw passes at least 9,999 times in 10,000."""
    mean, freedom = sum(counts) / len(counts), len(counts) - 1
    spread = sum((count - mean) ** 2 / mean for count in counts)
    assert spread <= freedom + 4 * (2 * freedom) ** 0.5 + 10


def assert_fair(deal, seat):
    allowed = set(layouts_allowed(deal, seat))
    drawn = Counter(each.hands for each in sample_deals(deal.view(seat), 25 * len(allowed)))
    assert drawn.keys() == allowed
    assert_even(drawn.values())


@pytest.mark.parametrize("rules", RULES)
def test_a_sample_has_the_same_view_and_replays_from_its_deck(rules):
    rng = random.Random(1)
    for _ in range(amount(6, 100)):
        for deal in positions_from(lumpy_deal(rng, rules), rng):
            view = deal.view(rng.randrange(4))
            for sample in sample_deals(view, 2):
                assert sample.view(view.seat) == view
                assert replayed(sample.deck, deal) == sample


@pytest.mark.parametrize("rules", RULES)
def test_every_allowed_layout_is_as_likely_as_any_other(rules):
    rng = random.Random(2)
    for _ in range(amount(8, 100)):
        *_, deal = list(positions_from(lumpy_deal(rng, rules), rng))[: -rng.choice([7, 8, 9])]
        if deal.bidding.trump:
            assert_fair(deal, rng.randrange(4))


@pytest.mark.parametrize("case", ANNOUNCED)
def test_announcements_are_kept_and_favour_no_layout(case):
    rng = random.Random(3)
    for _ in range(amount(2, 20)):
        deals = list(positions_from(position(ANNOUNCED[case], rules=DECLARING), rng))
        assert any(not cards for _, _, cards in deals[-1].declarations)
        for deal in deals[:9]:
            (sample,) = sample_deals(deal.view(0), 1, rng.randrange(99))
            assert replayed(sample.deck, deal).view(0) == deal.view(0)
        assert_fair(deals[-10], 0)


@pytest.mark.parametrize("bids", ["pass", "pass " * 8, "pass pass C"])
def test_an_unseen_card_is_as_likely_in_any_place_of_the_deck(bids):
    view = play(Deal.start([rank + suit for suit in "HDCS" for rank in "789TJQKA"]), bids).view(0)
    places = Counter(deal.deck.index("AS") for deal in sample_deals(view, 1000))
    assert len(places) == len(DECK) - 1 - len(view.hand)
    assert_even(places.values())


def test_a_sample_keeps_the_match_and_scores_as_it_would():
    deal = random_match(random.Random(4), rules=Rules(litige=True)).current
    (sample,) = sample_deals(deal.view(1), 1)
    assert any(deal.view(1).totals)
    assert (sample.view(1), sample.score()) == (deal.view(1), deal.score())


def test_the_seed_decides():
    view = position({}).view(0)
    assert sample_deals(view, 3) == sample_deals(view, 3, seed=0) != sample_deals(view, 3, seed=1)
    assert sample_deals(view, 0) == []


def test_bad_arguments_are_named():
    deal = position({})
    for arguments, named in (
        ((deal, 1), r"deal.view\(seat\), not Deal"),
        ((deal.view(0), -1), "count must .* not -1"),
        ((deal.view(0), 2.0), "count must .* not 2.0"),
        ((deal.view(0), 1, "a"), "seed must .* not 'a'"),
    ):
        with pytest.raises(ValueError, match=named):
            sample_deals(*arguments)
