"""Tells a deal's lines from the talk around them. A line that could be either is the deal's,
so that a slip in it is refused and never passed over."""

import re
from itertools import pairwise

from belot.sharing.typed import checked_text
from belot.sharing.vocabulary import EVERYDAY, is_misspelt_term
from belot.sharing.words import Line, Word

_TIME = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?(?:[ap]\.?m\.?|[قب]\.? ?ظ\.?|صبح|عصر|بعدازظهر))?"
_DATE = r"[0-9]{1,4}(?:[./-][0-9]{1,4}){1,2}"
_WHEN = rf"(?:{_DATE}[,،]? (?:at )?)?{_TIME}(?:[,،] {_DATE})?"
# As messengers begin a copied message: "Sara, [time]", "[time] Sara:", "time - Sara:", "time".
_STAMP = re.compile(
    rf"\s*(?:[^:\[]{{1,64}}[,،] \[{_WHEN}\]\s*$|{_WHEN}\s*$"
    rf"|(?:\[{_WHEN}\]|{_WHEN} - )(?P<sender>[^:]{{1,64}}:)?)"
)
_CARD = re.compile("[789TJQKA][SHDC]|[SHDC][789TJQKA]")
_MISTYPED_CARD = re.compile("[0-9]{1,2}[a-z♠♥♦♣]|[a-z♠♥♦♣][0-9]{1,2}|[jq].|.[♠♥♦♣]|[♠♥♦♣].")
_MISTYPED_CAPITALS = re.compile("[TKA][A-Z]|[A-Z][SHDC]")
_EVERYDAY_LABELS = ("belot", "play", "stock")  # "play", "rest" and "بازی" are also just words
# What a label that may be left out is followed by.
_VALUES = {
    "dealer": ("seat",),
    "rules": ("rule",),
    **dict.fromkeys(("target", "score", "held"), ("number",)),
    **dict.fromkeys(("bids", "trump", "play"), ("bid", "cards")),
}


def sorted_lines(text: str) -> tuple[list[list[Word]], list[list[Word]]]:
    """The words of the deal's lines, and of the lines that are only talk."""
    deal: list[list[Word]] = []
    talk: list[list[Word]] = []
    for number, typed in enumerate(checked_text(text).splitlines(), start=1):
        line = Line(typed, number)
        last = deal[-1][-1] if deal else None
        awaited = last.meaning if last and last.kind == "label" else "belot"
        words = line.words() if awaited == "score" else _without_sender(line)
        if words:
            (talk if awaited == "belot" and _is_talk(words) else deal).append(words)
    return deal, talk


def check_talk(deal: list[list[Word]], talk: list[list[Word]]) -> None:
    """Refuses talk that may hold part of the deal: inside a list, or on a part that it lacks."""
    given = {word.meaning for words in deal for word in words if word.kind == "label"}
    given |= {"trump"} if "bids" in given else set()
    for words in talk:
        stranger = next(word for word in words if word.kind == "unknown")
        following = next((line[0] for line in deal if line[0].line > stranger.line), None)
        if "dealer" not in given and (words[0].kind == "seat" or any(map(_names_a_seat, words))):
            raise stranger.refusal("sentence")  # It may say that this seat dealt.
        is_inside = bool(deal) and deal[0][0].line < stranger.line
        if is_inside and following and not following.is_heading and given & {"bids", "play"}:
            raise stranger.refusal("label")
        kinds = {word.kind for word in words if word.kind != "cards" or _is_plainly_cards(word)}
        lacking = {word.meaning for word in words if word.kind == "label"} - given
        if not deal or any(kinds.intersection(_VALUES.get(label, ())) for label in lacking):
            raise stranger.refusal("label")


def _names_a_seat(word: Word) -> bool:
    return word.kind == "seat" and (word.text not in EVERYDAY or word.typed.istitle())


def _without_sender(line: Line) -> list[Word]:
    words = line.words()
    if stamp := _STAMP.match(line.text):
        words = line.words(stamp.start("sender") if stamp["sender"] else stamp.end())
        if stamp["sender"] and not (words and _opens_a_part(words)):
            words = line.words(stamp.end())
    # A name or a greeting before the first label: "Sara: dealer: west".
    for place, word in enumerate(words):
        rest = words[place + 1 :]
        if word.has_colon and len(rest) > 1 and rest[0].is_heading and _is_talk(words[: place + 1]):
            is_labelled = rest[0].kind == "label" or rest[1].kind == "cards"
            return rest if is_labelled else words
        if word.has_colon:
            break
    return words


def _opens_a_part(words: list[Word]) -> bool:
    """Whether the line begins "south:", where a sender's name might have stood."""
    first = words[0]
    is_initial = first.kind == "initial" or first.text == "s"
    if is_initial and len(words) > 1 and words[1].is_heading:
        return False
    return (first.is_heading or is_initial) and (first.has_colon or first.kind != "initial")


def _is_talk(words: list[Word]) -> bool:
    strangers = sum(word.kind == "unknown" and not _is_slip(word) for word in words)
    if not strangers:
        return False
    first = words[0]
    if first.is_heading and first.has_colon and first.meaning != "belot":
        return False
    if first.meaning == "belot" and len(words) > 1 and re.fullmatch("[0-9]{1,3}", words[1].text):
        return False
    for place, word in enumerate(words[:-1]):
        is_clock = word.text.isdigit()
        after = words[place + 1 :]
        if word.has_colon and not is_clock and all(other.kind != "unknown" for other in after):
            return False  # a label that is misspelt, or not one of ours
    spaced_cards = sum(
        one.kind == other.kind == "cards" and bool(_CARD.fullmatch(one.meaning + other.meaning))
        for one, other in pairwise(words)
    )
    return strangers > sum(map(_is_term, words)) + spaced_cards


def _is_term(word: Word) -> bool:
    """Whether the word is more likely a deal's than a sentence's."""
    if word.kind == "cards":
        return _is_plainly_cards(word)
    if word.kind == "unknown":
        return _is_slip(word)
    is_everyday = word.meaning in _EVERYDAY_LABELS or word.text in EVERYDAY
    return word.kind != "number" and not is_everyday


def _is_plainly_cards(word: Word) -> bool:
    """Unlike "a", "as", "that", "نه" or a loving "❤"."""
    if len(word.meaning) == 1:
        return word.meaning in "SHDC" and (len(word.text) > 1 or word.typed in ("H", "D", "C"))
    if word.text.isascii() and word.text.isalpha() and not word.typed.isupper():
        is_card = len(word.text) == 2 and _CARD.fullmatch(word.meaning)
        return bool(is_card) and word.text not in EVERYDAY
    return bool(_CARD.search(word.meaning))


def _is_slip(word: Word) -> bool:
    is_card = _MISTYPED_CARD.fullmatch(word.text) or _MISTYPED_CAPITALS.fullmatch(word.typed)
    return bool(is_card) or is_misspelt_term(word.text)
