"""Reads a list of cards: one by one, or grouped by suit with the suit first or last."""

import re

from belot.cards import Card
from belot.errors import Refusal, shown
from belot.sharing.words import Word

_RANK, _SUIT = "[789TJQKA]", "[SHDC]"
_RUN = re.compile(f"(?:{_RANK}{_SUIT})+|(?:{_SUIT}{_RANK})+")


def cards_in(words: list[Word], *, may_group: bool = True) -> list[Card]:
    for word in words:
        if word.kind != "cards":
            raise word.refusal("card")
    # One by one comes first: "♠A 10 ♥" is two whole cards, and not two spades and no hearts.
    return _one_by_one(words) or _in_groups(words, may_group)


def _one_by_one(words: list[Word]) -> list[Card]:
    cards: list[Card] = []
    remaining = iter(words)
    for word in remaining:
        run = word.meaning
        if re.fullmatch(_RANK, run):
            run += next(remaining, word).meaning
        if not _RUN.fullmatch(run):
            return []
        cards += map("".join, zip(re.findall(_RANK, run), re.findall(_SUIT, run), strict=True))
    return cards


def _in_groups(words: list[Word], may_group: bool) -> list[Card]:
    cards: list[Card] = []
    leading_suit = ""  # the suit of the ranks that follow
    bare_suit: Word | None = None  # a leading suit that has had no rank yet
    waiting: list[tuple[str, Word]] = []  # ranks whose suit is still to come
    for word in words:
        if re.match(f"{_RANK}+{_SUIT}", word.meaning):  # it brings its own suit
            _check_whole(bare_suit)
            leading_suit = ""
        if waiting and re.match(f"{_SUIT}{_RANK}", word.meaning):
            _check_whole(waiting[0][1])
        for sign in word.meaning:
            if sign not in "SHDC" and leading_suit:
                cards.append(sign + leading_suit)
                leading_suit, bare_suit = leading_suit if may_group else "", None
            elif sign not in "SHDC":
                if waiting and not may_group:
                    _check_whole(waiting[0][1])
                waiting.append((sign, word))
            elif waiting:
                cards += [rank + sign for rank, _ in waiting]
                waiting = []
            else:
                _check_whole(bare_suit)
                is_void = may_group and "-" in word.gap
                leading_suit, bare_suit = sign, None if is_void else word
    _check_whole(waiting[0][1] if waiting else bare_suit)
    return cards


def _check_whole(half: Word | None) -> None:
    if half:
        raise Refusal("half_a_card", word=shown(half.typed), line=half.line)
