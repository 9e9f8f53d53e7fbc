"""What the page teaches before the engine has started, written by the engine itself.

guide.json has the guide's card tables, numbers and worked examples; lessons.json lists the lessons.
"""

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from belot.bonuses import BELOTE_BONUS
from belot.cards import DECK, Suit, belote_pair, of_suit, points
from belot.deal import Deal
from belot.declarations import CARRE_POINTS, SEQUENCE_POINTS
from belot.lessons.script import BASIC, COURSE, lesson_named
from belot.rules import RULE_NAMES, Rules, rules_named
from belot.scoring import (
    CAPOT_BONUS,
    DEAL_POINTS,
    LAST_TRICK_BONUS,
    Outcome,
    points_to_make,
)
from belot.seats import partner_of, team_of
from belot.standing import TARGETS
from belot.table.common import Face
from belot.table.faces import face, sorted_hand, trick_faces
from belot.table.score_sheet import deal_sheet
from belot.trick import Trick, broken_duties
from tools.builder import BuildError, Files
from tools.builder.fact_shapes import (
    ByRules,
    Course,
    DutyExample,
    Example,
    Facts,
    ScoreExample,
    TrickExample,
)

TRUMP, PLAIN_SUIT = "H", "S"
DEALS_SEARCHED = 20_000

BIDDING_HAND, TURNED_CARD = "JH 8H AS TC 7D", "9H"
TRICKS = {"plain": "KS TS AD 9S", "trumped": "AC 7H TC 8C", "trumps": "AH 9H TH KH"}
# The trick so far, and the hand that plays next.
DUTIES = {
    "follow": ("KS", "JH AS 7S TD"),
    "raise": ("AH 8H", "9H QH AS 7D"),
    "trump": ("8S AS", "KH 7H TC 8D"),
    "overtrump": ("AS QH", "AH 8H TC 8D"),
    "undertrump": ("AS 9H", "KH 7H TC 8D"),
    "partner": ("AS 8S", "KH 7H TC 8D"),
    "free": ("AS", "KD 8D TC 7C"),
}
DECLARATIONS = {"sequence": "9C TC JC QC", "carre": "JS JH JC JD"}
TACTICS = {
    "take": "JH 9H",
    "aces": "AS AD",
    "feed": "AC TD",
    "draw": "JH 9H AH",
    "force": "9C 8C 7C",
}


def files() -> Files:
    contents = {"guide": facts(), "lessons": course()}
    return {f"{name}.json": json.dumps(content).encode() for name, content in contents.items()}


def modules() -> Files:
    """Home is drawn before anything can be fetched, and must not shift."""
    return {"lessons.js": f"export const BASIC = {json.dumps(BASIC)};\n".encode()}


def course() -> Course:
    return {
        heading: [{"id": lesson, "emblem": lesson_named(lesson).emblem} for lesson in lessons]
        for heading, lessons in COURSE.items()
    }


def facts() -> Facts:
    return {
        "numbers": {
            "cards": len(DECK),
            "cardPoints": sum(points(card, TRUMP) for card in DECK),
            "deal": DEAL_POINTS,
            "lastTrick": LAST_TRICK_BONUS,
            "belote": BELOTE_BONUS,
            "capot": CAPOT_BONUS,
            "needed": points_to_make(taker=0),
            "jack": points("J" + TRUMP, TRUMP),
            "nine": points("9" + TRUMP, TRUMP),
            **SEQUENCE_POINTS,
            "fourJacks": CARRE_POINTS["J"],
            "fourNines": CARRE_POINTS["9"],
            "carre": CARRE_POINTS["A"],
        },
        "targets": TARGETS,
        "orders": {"trump": _order(TRUMP), "plain": _order(PLAIN_SUIT)},
        "bidding": {"hand": _faces(BIDDING_HAND), "turned": face(TURNED_CARD, TRUMP)},
        "belote": _faces(" ".join(belote_pair(TRUMP))),
        "declarations": {
            name: [face(card, TRUMP) for card in cards.split()]
            for name, cards in DECLARATIONS.items()
        },
        "tricks": {name: _trick(cards) for name, cards in TRICKS.items()},
        "duties": {name: _by_rules(partial(_duty, *DUTIES[name])) for name in DUTIES},
        "scores": {
            name: _by_rules(partial(_sheet, deal)) for name, deal in _scoring_examples().items()
        },
        "tactics": {name: _faces(cards) for name, cards in TACTICS.items()},
    }


def _by_rules(example: Callable[[Rules], Example]) -> ByRules[Example]:
    """Finds, by trying them, the house rules that change an example, and what it is under each.

    `variants` is keyed by the names of those that are on, joined by commas.
    """
    results = {names: example(rules_named(names)) for names in _subsets(RULE_NAMES)}
    changed_by = tuple(
        rule
        for rule in RULE_NAMES
        if any(
            result != results[tuple(name for name in names if name != rule)]
            for names, result in results.items()
        )
    )
    variants = {",".join(names): results[names] for names in _subsets(changed_by)}
    return {"changedBy": changed_by, "variants": variants}


def _subsets(names: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for size in range(len(names) + 1):
        yield from combinations(names, size)


def _faces(cards: str) -> list[Face]:
    return [face(card, TRUMP) for card in sorted_hand(cards.split(), TRUMP)]


def _order(suit: Suit) -> list[Face]:
    return _faces(" ".join(of_suit(DECK, suit)))


def _trick(cards: str) -> TrickExample:
    trick = Trick(0, tuple(cards.split()))
    return {"plays": trick_faces(trick, TRUMP), "points": trick.points(TRUMP)}


def _duty(played: str, held: str, rules: Rules) -> DutyExample:
    trick, hand = Trick(0, tuple(played.split())), tuple(sorted_hand(held.split(), TRUMP))
    refused = broken_duties(hand, trick, TRUMP, rules)
    return {
        "plays": [
            {**play, "by": "partner" if play["seat"] == partner_of(trick.to_play) else "opponent"}
            for play in trick_faces(trick, TRUMP)
        ],
        "hand": [{**face(card, TRUMP), "playable": card not in refused} for card in hand],
    }


def _sheet(deal: Deal, rules: Rules) -> ScoreExample:
    sheet = deal_sheet(replace(deal, rules=rules))
    return {
        "earned": sheet["earned"],
        "points": sheet["points"],
        "adjustments": sheet["adjustments"],
        "scores": sheet["scores"],
    }


def _scoring_examples() -> dict[str, Deal]:
    """The first deal of each kind in a fixed series of random ones."""
    found: dict[str | None, Deal] = {}
    kinds = ("made", "inside", "level", "capot", "swept")
    rng = random.Random(0)
    for _ in range(DEALS_SEARCHED):
        deck = rng.sample(DECK, len(DECK))
        deal = Deal.start(deck)
        deal = deal.apply(deal.legal_actions()[-1])  # seat 0 takes, so the takers are team 0
        while deal.to_act is not None:
            deal = deal.apply(rng.choice(deal.legal_actions()))
        found.setdefault(_kind(deal), deal)
        if all(kind in found for kind in kinds):
            return {kind: found[kind] for kind in kinds}
    raise BuildError(f"The guide found no example of: {sorted(set(kinds) - set(found))}.")


def _kind(deal: Deal) -> str | None:
    """What a deal shows. Only the one that goes inside has a belote, to show it being lost."""
    score = deal.score()
    takers, defenders = score.points
    wins_a_trick = any(trick.winning_team(deal.bidding.trump) == 0 for trick in deal.tricks)
    if deal.belote is not None:
        loses_belote = team_of(deal.belote) == 0 and takers < defenders
        return "inside" if loses_belote and wins_a_trick else None
    if score.outcome is not Outcome.INSIDE:
        return score.outcome.value
    if takers == defenders:
        return "level"
    return None if wins_a_trick else "swept"
