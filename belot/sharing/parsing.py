"""Builds a deal from the sections of its text, or refuses with the word that is wrong."""

import re
from typing import NamedTuple

from belot.bidding import PASS
from belot.cards import DECK, SUITS, Card, check_deck
from belot.deal import CARDS_BEFORE_BIDDING, Deal
from belot.errors import Refusal, shown
from belot.replay import moments_of
from belot.rules import PRESETS, Rules, rule_names, rules_named
from belot.seats import SEATS, seat_after
from belot.sharing.chat import check_talk, sorted_lines
from belot.sharing.replay import replayed_deal
from belot.sharing.sections import Section, sections_of
from belot.sharing.vocabulary import AFTER_A_RULE, SEAT_NAMES, SEAT_OF_INITIAL
from belot.sharing.words import Word
from belot.sharing.written_cards import cards_in
from belot.standing import Standing

# The labels under which the cards of a deck lie, each with how many it takes.
_PILES = dict.fromkeys(SEAT_NAMES, CARDS_BEFORE_BIDDING) | {"turned": 1, "stock": 11}
_DEFAULT_DEALER = 3
_FULL_HAND = len(DECK) // len(SEATS)

_Sections = dict[str, Section]


class ParsedDeal(NamedTuple):
    deal: Deal
    skipped: list[str]  # the lines that were taken for talk
    names_dealer: bool


def read_deal(text: str) -> ParsedDeal:
    lines, talk = sorted_lines(text)
    if not lines and not talk:
        raise Refusal("text_empty")
    sections = sections_of(lines)
    check_talk(lines, talk)
    dealer = _dealer(sections)
    (target,), (held,) = _numbers(sections, "target", 1), _numbers(sections, "held", 1)
    ours, theirs = _numbers(sections, "score", 2)
    deck = _deck(sections, dealer)
    check_deck(deck)
    moves = _Moves()
    turned = deck[CARDS_BEFORE_BIDDING * len(SEATS)]
    named = [word.meaning for word in _words(sections, "trump") if word.meaning in SUITS]
    moves.add_bids(_words(sections, "bids"), bare_take=(*named, turned[1])[0])
    moves.add_unsaid_passes(dealer, turned)
    _check_trump(sections, moves.actions)
    moves.add_cards(_words(sections, "play"))
    deal = replayed_deal(
        deck,
        moves.actions,
        dealer=dealer,
        rules=_rules(_words(sections, "rules")),
        standing=Standing(target or None, (ours, theirs), held),
    )
    moves.check_players(deal)
    typed_lines = text.splitlines()
    skipped = [typed_lines[words[0].line - 1].encode(errors="replace").decode() for words in talk]
    return ParsedDeal(deal, skipped, "dealer" in sections)


def looks_like_a_deal(text: str) -> bool:
    """Whether it has a hand, or half a deck, outside its comments. It may still be mistyped."""
    words = [word for line in sorted_lines(text)[0] for word in line]
    signs = sum(len(word.meaning) for word in words if word.kind == "cards")
    return signs >= len(DECK) or (signs > 0 and any(word.kind == "seat" for word in words))


def piles_of(deal: Deal) -> dict[str, list[Card]]:
    """The cards under each label, as they were dealt."""
    cards = iter(deal.deck)
    order = _pile_order(deal.bidding.dealer)
    piles = {label: [next(cards) for _ in range(_PILES[label])] for label in order}
    return {label: piles[label] for label in _PILES}


def _pile_order(dealer: int) -> list[str]:
    return [*(SEAT_NAMES[seat_after(dealer, turn + 1)] for turn in SEATS), "turned", "stock"]


class _Moves:
    """The bids and the cards played, and whom the text says made them, where it does."""

    def __init__(self) -> None:
        self.actions: list[str] = []
        self.players: list[tuple[int, Word]] = []

    def add_bids(self, words: list[Word], bare_take: str) -> None:
        for place, word in enumerate(words):
            if word.meaning in SEAT_NAMES:
                self.players.append((len(self.actions), word))
            elif word.meaning in ("take", "trump"):
                if not any(other.meaning in SUITS for other in words[max(place - 1, 0) :]):
                    self.actions.append(bare_take)
            elif word.meaning in (PASS, *SUITS):
                self.actions.append(word.meaning)
            else:
                raise word.refusal("bid")

    def add_unsaid_passes(self, dealer: int, turned: Card) -> None:
        """Where the text says only who took, everybody before them passed."""
        if len(self.players) != 1 or len(self.actions) != 1 or self.actions == [PASS]:
            return
        ((_, taker),) = self.players
        passes = (SEAT_NAMES.index(taker.meaning) - dealer - 1) % len(SEATS)
        if self.actions != [turned[1]]:
            passes += len(SEATS)
        self.actions[:0] = [PASS] * passes
        self.players = [(passes, taker)]

    def add_cards(self, words: list[Word]) -> None:
        run: list[Word] = []
        tricks_numbered = 0
        for word in words:
            if word.meaning in SEAT_NAMES or _is_trick_number(word, tricks_numbered + 1):
                self.actions += cards_in(run, may_group=False)
                run = []
                if word.meaning in SEAT_NAMES:
                    self.players.append((len(self.actions), word))
                else:
                    tricks_numbered += 1
            else:
                run.append(word)
        self.actions += cards_in(run, may_group=False)

    def check_players(self, deal: Deal) -> None:
        moments = moments_of(deal)
        for move, word in self.players:
            seat = moments[move].to_act
            if move < len(self.actions) and seat is not None and SEAT_NAMES[seat] != word.meaning:
                raise Refusal(
                    "wrong_player", word=shown(word.typed), line=word.line, seat=SEAT_NAMES[seat]
                )


def _is_trick_number(word: Word, number: int) -> bool:
    is_marked = any(mark in word.gap for mark in ".:)-")  # 7 and 8 are also ranks
    return word.text == str(number) and (word.kind == "number" or is_marked)


def _words(sections: _Sections, label: str) -> list[Word]:
    return sections[label].words if label in sections else []


def _check_count(sections: _Sections, label: str, found: int, expected: int) -> None:
    if found != expected:
        heading = sections[label].heading
        typed = shown(heading.typed) if heading else label
        raise Refusal("wrong_count", label=typed, found=found, expected=expected)


def _numbers(sections: _Sections, label: str, count: int) -> list[int]:
    if label not in sections:
        return [0] * count
    words = sections[label].words
    for word in words:
        if not re.fullmatch("[0-9]{1,9}", word.text):
            raise word.refusal("number")
    _check_count(sections, label, len(words), count)
    return [int(word.text) for word in words]


def _dealer(sections: _Sections) -> int:
    if "dealer" not in sections:
        return _DEFAULT_DEALER
    seats: list[int] = []
    for word in sections["dealer"].words:
        name = SEAT_OF_INITIAL.get(word.text, word.meaning)
        if name not in SEAT_NAMES:
            raise word.refusal("label" if seats else "seat")
        seats.append(SEAT_NAMES.index(name))
    _check_count(sections, "dealer", len(seats), 1)
    return seats[0]


def _rules(words: list[Word]) -> Rules:
    names: list[str] = []
    for place, word in enumerate(words):
        if word.kind != "rule":
            raise Refusal("unknown_rule", rule=shown(word.typed))
        name = AFTER_A_RULE.get(word.text, word.meaning) if place else word.meaning
        names += rule_names(PRESETS[name]) if name in PRESETS else [name]
    return rules_named(names)


def _deck(sections: _Sections, dealer: int) -> list[Card]:
    """From "deck", in the order of dealing, or else from the four hands and what is left."""
    loose = _words(sections, "deck")
    if loose and loose[0].kind != "cards" and not sections["deck"].heading:
        raise loose[0].refusal("label")
    piles = {label: cards_in(_words(sections, label)) for label in _pile_order(dealer)}
    if not any(piles.values()):
        return cards_in(loose)
    if loose and (heading := sections["deck"].heading):
        raise Refusal("repeated_label", label=shown(heading.typed), line=heading.line)
    if loose:
        raise loose[0].refusal("label")
    if all(len(piles[seat]) == _FULL_HAND for seat in SEAT_NAMES):
        raise Refusal("full_hands")
    if lacking := [label for label in _PILES if label not in sections]:
        raise Refusal("missing_part", part=lacking[0])
    deck = [card for pile in piles.values() for card in pile]
    check_deck(deck)
    for label, pile in piles.items():
        _check_count(sections, label, len(pile), _PILES[label])
    return deck


def _check_trump(sections: _Sections, bids: list[str]) -> None:
    """A trump does not say who took it, so it can only repeat what the bids say."""
    heading = sections["trump"].heading if "trump" in sections else None
    taken = [bid for bid in bids if bid != PASS][:1] or [""]
    if heading and [word.meaning for word in sections["trump"].words] != taken:
        raise Refusal("trump_without_bids", word=shown(heading.typed), line=heading.line)
