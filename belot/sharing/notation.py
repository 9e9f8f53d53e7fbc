"""A deal as text that a person can read and type (docs/sharing.md)."""

import re
from itertools import pairwise
from typing import NamedTuple

from belot.bidding import PASS
from belot.cards import Card
from belot.deal import CARDS_BEFORE_BIDDING, Deal
from belot.errors import Refusal
from belot.rules import PRESETS, Rules, rule_names, rules_named
from belot.seats import SEATS, seat_after
from belot.sharing.replay import check_deck, replayed_deal
from belot.sharing.typed import plain_text, shown
from belot.standing import Standing

NOTATION_VERSION = 1
SEAT_NAMES = ("south", "east", "north", "west")  # in the order of play
EXAMPLE = """\
dealer: west
south:  JH 9H AS TS 7C
east:   KS QS 8D 9D AC
north:  AH 7H AD TD 8C
west:   8H JS KD QD TC
turned: KH
stock:  QH 7S 8S 7D KC 9S JD QC TH 9C JC
"""

_TITLE = "belot"
_DEFAULT_DEALER = 3
_STOCK_SIZE = 11
# The labels under which the cards of a deck lie, each with how many it takes.
_PILES = dict.fromkeys(SEAT_NAMES, CARDS_BEFORE_BIDDING) | {"turned": 1, "stock": _STOCK_SIZE}
_LABELS = (_TITLE, "dealer", "rules", "target", "score", "held", "deck", *_PILES, "bids", "play")
_SUIT_SIGNS = str.maketrans("♠♤♥♡❤♦♢♣♧", "sshhhddcc")
_SEPARATORS = r"""[\s,،٬;؛:=/|"'`“”‘’«»()\[\]]+"""
_RANK = "(?:10|[789tjqka])"
_SUIT = "[shdc]"
_RUN = f"(?:{_RANK}{_SUIT})+|(?:{_SUIT}{_RANK})+"


class _Word(NamedTuple):
    text: str
    line: int

    def refusal(self) -> Refusal:
        return Refusal("unknown_word", word=shown(self.text), line=self.line)


_Sections = dict[str, list[_Word]]


def deal_to_text(deal: Deal) -> str:
    """The deal at any stage, with all four hands. `deal_from_text` gives an equal one back."""
    if not isinstance(deal, Deal):
        raise ValueError(f"deal_to_text takes a Deal, not {type(deal).__name__}")
    dealer, standing = deal.bidding.dealer, deal.standing
    cards = iter(deal.deck)
    piles = {label: [next(cards) for _ in range(_PILES[label])] for label in _pile_order(dealer)}
    tricks = [" ".join(trick.cards) for trick in (*deal.tricks, deal.trick) if trick.cards]
    sections = {
        "dealer": SEAT_NAMES[dealer],
        "rules": " ".join(rule_names(deal.rules)),
        "target": standing.target,
        "score": " ".join(map(str, standing.totals)) if any(standing.totals) else None,
        "held": standing.held,
        **{label: " ".join(piles[label]) for label in _PILES},
        "bids": " ".join(deal.bidding.bids),
        "play": "\n        ".join(tricks),
    }
    lines = [f"{label + ':':8}{value}\n" for label, value in sections.items() if value]
    return f"{_TITLE} {NOTATION_VERSION}\n" + "".join(lines)


def deal_from_text(text: str) -> Deal:
    """Reads a deal, however it was typed. Raises ValueError, naming what is wrong."""
    sections = _sections(_words(text))
    dealer = _dealer(sections)
    (target,), (held,) = _numbers(sections, "target", 1), _numbers(sections, "held", 1)
    ours, theirs = _numbers(sections, "score", 2)
    return replayed_deal(
        _deck(sections, dealer),
        [*map(_bid, sections.get("bids", [])), *_cards(sections.get("play", []))],
        dealer=dealer,
        rules=_rules(sections.get("rules", [])),
        standing=Standing(target or None, (ours, theirs), held),
    )


def _pile_order(dealer: int) -> list[str]:
    return [*(SEAT_NAMES[seat_after(dealer, turn + 1)] for turn in SEATS), "turned", "stock"]


def _words(text: str) -> list[_Word]:
    lines = plain_text(text).translate(_SUIT_SIGNS).splitlines()
    return [
        _Word(word, number)
        for number, line in enumerate(lines, start=1)
        for part in re.split(_SEPARATORS, line.partition("#")[0])
        if (word := part.rstrip(".-"))
    ]


def _sections(words: list[_Word]) -> _Sections:
    """Each label's words. Line breaks mean nothing, and cards before any label are the deck."""
    if not words:
        raise Refusal("text_empty")
    _check_version(words)
    sections: _Sections = {}
    label = "deck"
    for word in words:
        names_the_dealer = label == "dealer" and not sections[label] and word.text in SEAT_NAMES
        if word.text in _LABELS and not names_the_dealer:
            label = word.text
            if label in sections:
                raise Refusal("repeated_label", label=label, line=word.line)
            sections[label] = []
        else:
            sections.setdefault(label, []).append(word)
            if label == _TITLE:
                _numbers(sections, _TITLE, 1)
                label = "deck"
    return sections


def _check_version(words: list[_Word]) -> None:
    # Before anything else, because a newer notation may have words that this one lacks.
    for title, number in pairwise(words):
        if title.text == _TITLE and _number(number) > NOTATION_VERSION:
            raise Refusal("text_newer", version=_number(number))


def _counted(label: str, found: int, expected: int) -> None:
    if found != expected:
        raise Refusal("wrong_count", label=label, found=found, expected=expected)


def _number(word: _Word) -> int:
    if not re.fullmatch("[0-9]{1,9}", word.text):
        raise word.refusal()
    return int(word.text)


def _numbers(sections: _Sections, label: str, count: int) -> list[int]:
    if label not in sections:
        return [0] * count
    numbers = [_number(word) for word in sections[label]]
    _counted(label, len(numbers), count)
    return numbers


def _dealer(sections: _Sections) -> int:
    if "dealer" not in sections:
        return _DEFAULT_DEALER
    for word in sections["dealer"]:
        if word.text not in SEAT_NAMES:
            raise word.refusal()
    _counted("dealer", len(sections["dealer"]), 1)
    return SEAT_NAMES.index(sections["dealer"][0].text)


def _rules(words: list[_Word]) -> Rules:
    names = []
    for word in words:
        name = word.text.replace("-", "_")
        names += rule_names(PRESETS[name]) if name in PRESETS else [name]
    return rules_named(names)


def _bid(word: _Word) -> str:
    if word.text == PASS:
        return PASS
    if not re.fullmatch(_SUIT, word.text):
        raise word.refusal()
    return word.text.upper()


def _cards(words: list[_Word]) -> list[Card]:
    """Reads "jh", "10h", "hj", "j h" and a run such as "jh9h" alike."""
    cards = []
    remaining = iter(words)
    for word in remaining:
        run = word.text.replace("-", "")
        if re.fullmatch(_RANK, run):
            run += next(remaining, word).text
        if not re.fullmatch(_RUN, run):
            raise word.refusal()
        ranks, suits = re.findall(_RANK, run), re.findall(_SUIT, run)
        cards += [rank.replace("10", "t") + suit for rank, suit in zip(ranks, suits, strict=True)]
    return [card.upper() for card in cards]


def _deck(sections: _Sections, dealer: int) -> list[Card]:
    """From "deck", in the order of dealing, or else from the four hands and what is left."""
    deck = _cards(sections.get("deck", []))
    piles = {label: _cards(sections.get(label, [])) for label in _pile_order(dealer)}
    if deck and any(piles.values()):
        raise Refusal("repeated_label", label="deck", line=sections["deck"][0].line)
    if deck:
        return deck
    deck = [card for pile in piles.values() for card in pile]
    check_deck(deck)
    for label, pile in piles.items():
        _counted(label, len(pile), _PILES[label])
    return deck
