"""Rewrites what a seat is said to do, such as "East dealt", as labels and their values."""

from belot.cards import SUITS
from belot.sharing.vocabulary import SEAT_NAMES
from belot.sharing.words import Word


def as_labels(line: list[Word]) -> list[Word]:
    """A move becomes a word of the kind "sentence", which says its label, and one of "player"."""
    words: list[Word] = []
    rest = line[::-1]
    while rest:
        word = rest.pop()
        names_the_dealer = bool(words) and words[-1].meaning == "dealer"
        if word.meaning not in SEAT_NAMES or names_the_dealer or not rest:
            words.append(word)
        elif rest[-1].meaning == "dealer":
            words += [rest.pop(), word]
            if rest and rest[-1].kind == "cards":  # "East (dealer): …" also heads east's hand
                words.append(word)
        elif label := _label_of_move(rest[:-3:-1]):
            if rest[-1].meaning == label:
                rest.pop()
            words += [word._replace(kind="sentence", meaning=label), word._replace(kind="player")]
        elif word.kind == "seat" and not word.has_colon and _is_unknown_verb(rest[-1]):
            raise rest[-1].refusal("sentence")
        else:
            words.append(word)
    return words


def _is_unknown_verb(word: Word) -> bool:
    """As in "East shuffled". A mistyped card is shorter, or has a digit or a sign."""
    return word.kind == "unknown" and len(word.text) > 2 and word.text.isalpha()


def _label_of_move(following: list[Word]) -> str | None:
    verb = following[0]
    if verb.meaning in ("bids", "play"):
        return verb.meaning
    # Persian may also put the suit first: «جنوب دل را حکم کرد».
    verb = following[-1] if verb.meaning in SUITS else verb
    is_trump = verb.meaning == "trump" and not verb.has_colon
    return "bids" if is_trump or following[0].kind == "bid" else None
