"""Puts each word of a typed deal under its label. Line breaks mean almost nothing."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from belot.cards import SUITS
from belot.errors import Refusal, shown
from belot.sharing.sentences import as_labels
from belot.sharing.vocabulary import SEAT_NAMES
from belot.sharing.words import Word

NOTATION_VERSION = 1
_FIRST_YEAR = 1000  # "Belot 2026" is a title, not a version
# How many words a label takes before cards with no label of their own are the deck.
_SHORT_PARTS = {"dealer": 1, "target": 1, "held": 1, "score": 2, "rules": 1}


@dataclass
class Section:
    heading: Word | None = None  # a deck needs none
    words: list[Word] = field(default_factory=list)


def sections_of(lines: list[list[Word]]) -> dict[str, Section]:
    words = _without_versions([word for line in _with_initials(lines) for word in as_labels(line)])
    sections: dict[str, Section] = {}
    label = "deck"
    for place, word in enumerate(words):
        so_far = sections[label].words if label in sections else []
        if word.kind == "unknown" and word.has_colon:
            raise word.refusal("label")
        if word.kind == "sentence":
            label = word.meaning
            sections.setdefault(label, Section(word))
        elif word.meaning == "belot":
            label = label if label == "play" and so_far else "deck"  # After a move it is the call.
        elif word.is_heading and not _belongs_to(label, word, sections):
            label = word.meaning
            if label in sections:
                raise _repeated(sections[label], word, words[place + 1 :])
            sections[label] = Section(word)
        elif label == "score" and re.fullmatch("[0-9]+-[0-9]+", word.text):
            so_far += [word._replace(text=number) for number in word.text.split("-")]
        else:
            if word.kind == "cards" and len(so_far) >= _SHORT_PARTS.get(label, len(words)):
                label = "deck"
            sections.setdefault(label, Section()).words.append(word)
    return sections


def _repeated(earlier: Section, heading: Word, rest: list[Word]) -> Refusal:
    """A seat with no card after it was part of a sentence, and heads no hand."""
    later = Section(heading, list(takewhile(lambda word: not word.is_heading, rest)))
    for section in (earlier, later) if heading.meaning in SEAT_NAMES else ():
        signs = "".join(word.meaning for word in section.words if word.kind == "cards")
        if section.heading and set(signs) <= set(SUITS):
            return section.heading.refusal("sentence")
    return Refusal("repeated_label", label=shown(heading.typed), line=heading.line)


def _belongs_to(label: str, word: Word, sections: dict[str, Section]) -> bool:
    """Whether a word that could head a section names the dealer, a player or the trump here."""
    if word.kind == "label":
        return word.meaning == "trump" and label == "bids" and not word.has_colon
    if label == "dealer":
        return not sections[label].words
    return label in ("bids", "play") and (word.meaning in sections or "deck" in sections)


def _without_versions(words: list[Word]) -> list[Word]:
    # Before anything else, because a newer notation may have words that this one lacks.
    kept, is_in_play, has_moves = words[:1], False, False
    for before, word in pairwise(words):
        is_in_play = is_in_play or before.meaning == "play"
        has_moves = has_moves or (is_in_play and before.kind == "cards")
        if before.meaning != "belot" or has_moves or not re.fullmatch("[0-9]{1,9}", word.text):
            kept.append(word)
        elif NOTATION_VERSION < int(word.text) < _FIRST_YEAR:
            raise Refusal("text_newer", version=int(word.text))
    return kept


def _with_initials(lines: list[list[Word]]) -> list[list[Word]]:
    """An S is south where the other hands are headed by initials, and spades anywhere else."""
    initials = {word.meaning for line in lines for word in line if word.kind == "initial"}
    if len(initials) < len(SEAT_NAMES) - 1:
        return lines
    candidates = [
        (not word.has_colon, row, place)
        for row, line in enumerate(lines)
        for place, word in enumerate(line[:-1])
        if word.text == "s" and (word.has_colon or place == 0)
    ]
    if not candidates or any(line[0].meaning == "south" for line in lines):
        return lines
    _, row, place = min(candidates)
    line = [*lines[row]]
    line[place] = line[place]._replace(kind="initial", meaning="south")
    return [*lines[:row], line, *lines[row + 1 :]]
