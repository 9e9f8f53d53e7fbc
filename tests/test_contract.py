"""What programs outside the project may rely on."""

import doctest
import pickle
import re

import pytest

import belot
import belot.bots
import belot.coach
from belot import Deal, IllegalAction, Match, Rules
from belot.cards import DECK
from tools.builder import ROOT


def test_the_public_names():
    assert sorted(belot.__all__) == [
        "Deal",
        "IllegalAction",
        "Match",
        "Rules",
        "Score",
        "deal_from_text",
        "deal_to_text",
    ]
    assert belot.bots.__all__ == ["card_points", "make_bot", "sample_deals", "trick_winner"]
    assert belot.coach.__all__ == ["hint", "values"]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_in_the_docs_run(page):
    text = re.sub(r"^```.*$", "", (ROOT / page).read_text(encoding="utf-8"), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize(
    ("attempt", "named"),
    [
        (lambda: Deal.start(DECK[:-1]), "31 cards, not 32: it lacks AC"),
        (lambda: Deal.start([*DECK, "7S"]), "7S twice"),
        (lambda: Deal.start(["1S", *DECK[1:]]), "'1S', which is not a card"),
        (lambda: Deal.start([["7S"], *DECK[1:]]), "not a card"),
        (lambda: Deal.start(" ".join(DECK)), "list of 32 card names, not str"),
        (lambda: Deal.start(set(DECK)), "a set has none"),
        (lambda: Match.start().deal(frozenset(DECK)), "a set has none"),
        (lambda: belot.bots.card_points("jh", "H"), "'jh' is not a card"),
        (lambda: belot.bots.trick_winner([(0, "JH")], "pass"), "trump must be"),
        (lambda: Deal.start(None), "not NoneType"),
        (lambda: Deal.start(DECK, dealer=4), "dealer must be 0, 1, 2 or 3, not 4"),
        (lambda: Deal.start(DECK, dealer=True), "dealer"),
        (lambda: Deal.start(DECK, rules={"litige": True}), "rules must be a Rules"),
        (lambda: Deal.start(DECK).hand(-1), "seat must be"),
        (lambda: Deal.start(DECK).view("0"), "seat must be"),
        (lambda: Match.start(target=500), "301, 501 or 1001, not 500"),
        (lambda: Match.start(target=501.0), "target"),
        (lambda: Match.start(dealer=-1), "dealer"),
        (lambda: Rules(litige="yes"), "litige must be True or False"),
    ],
)
def test_bad_input_is_named(attempt, named):
    with pytest.raises(ValueError, match=named):
        attempt()


def test_options_are_keyword_only():
    for attempt in (lambda: Deal.start(DECK, 3), lambda: Match.start(501), lambda: Rules(True)):
        with pytest.raises(TypeError):
            attempt()


def test_values_and_errors_cross_process_boundaries():
    match = Match.start().deal(DECK).apply("pass")
    assert pickle.loads(pickle.dumps(match)) == match
    assert len({match.current.view(0), match.current.view(0)}) == 1
    assert pickle.loads(pickle.dumps(IllegalAction("must_trump", "7S"))).reason == "must_trump"


def test_deals_are_equal_whatever_the_order_within_a_hand():
    deck = [rank + suit for suit in "HDCS" for rank in "789TJQKA"]
    assert Deal.start([*deck[4::-1], *deck[5:]]) == Deal.start(deck)
    assert Deal.start([*deck[5::-1], *deck[6:]]) != Deal.start(deck)
    assert Deal.start([*deck[:21], *deck[:20:-1]]) != Deal.start(deck)
