"""The words that a deal may be written in, in English and Persian (docs/sharing.md)."""

import re

from belot.rules import PRESETS, RULE_NAMES
from belot.sharing.typed import folded

SEAT_NAMES = ("south", "east", "north", "west")  # in the order of play

# Each meaning's spellings, between bars. A space in one may also be a half-space, or left out.
_LABELS = {
    "belot": "belot|belote|بلوت",
    "dealer": "dealer|deals|dealt by|پخش کننده|پخش|پخش می کند|پخش کرد|دیلر|کارت دهنده",
    "rules": "rules|rule|house rules|قانون|قوانین|قانون ها|قانون های خانگی",
    "target": "target|target score|هدف|امتیاز هدف",
    "score": "score|scores|امتیاز|امتیاز ها",
    "held": "held|held points|معلق|امتیاز معلق",
    "deck": "deck|دسته|دسته کارت|دسته ورق",
    "turned": "turned|turned card|turned up|turn up|up card|face up|face up card"
    "|رو شده|کارت رو شده|ورق رو شده|برگ رو شده|کارت رو|کارت وسط",
    "stock": "stock|talon|rest|remaining|remaining cards"
    "|بقیه|بقیه کارت ها|بقیه ی کارت ها|باقی|باقی مانده|مانده|کارت های باقی مانده|کارت های مانده",
    "bids": "bids|bid|bidding|auction|حکم خوانی|تعیین حکم|انتخاب حکم|پیشنهاد|پیشنهاد ها",
    "trump": "trump|trumps|حکم",
    "play": "play|plays|played|tricks|cards played|بازی|دست ها|حرکت ها",
}
_SEATS = {"south": "south|جنوب", "east": "east|شرق", "north": "north|شمال", "west": "west|غرب"}
_SUITS = {
    "S": "s|♠|♤|spade|spades|پیک",
    "H": "h|♥|♡|❤|heart|hearts|دل",
    "D": "d|♦|♢|diamond|diamonds|خشت",
    "C": "c|♣|♧|club|clubs|گشنیز|گیشنیز|خاج",
}
_RANKS = {
    "7": "7|seven|هفت|هفت لو|7 لو",
    "8": "8|eight|هشت|هشت لو|8 لو",
    "9": "9|nine|نه|نه لو|9 لو",
    "T": "t|10|ten|ده|ده لو|10 لو",
    "J": "j|jack|knave|سرباز",
    "Q": "q|queen|بی بی",
    "K": "k|king|شاه",
    "A": "a|ace|آس|تک",
}
_BIDS = {"pass": "pass|passes|passed|p|پاس", "take": "take|takes|took|قبول"}
_RULES = {name: f"{name}|{name.replace('_', ' ')}" for name in (*RULE_NAMES, *PRESETS)} | {
    "standard": "standard|استاندارد",
    "french": "french|french scoring|فرانسوی|امتیاز شماری فرانسوی",
}
_FILLERS = {"": "of|the|and|is|to|hand|cards|trick|points|و|به|دست|کارت های"}

_KINDS = {
    "label": _LABELS,
    "seat": _SEATS,
    "cards": _SUITS | _RANKS,
    "bid": _BIDS,
    "rule": _RULES,
    "filler": _FILLERS,
}
_SPELLINGS = [
    (folded(spelling), kind, meaning)
    for kind, meanings in _KINDS.items()
    for meaning, spellings in meanings.items()
    for spelling in spellings.split("|")
]
MEANINGS = {spelling.replace(" ", ""): (kind, meaning) for spelling, kind, meaning in _SPELLINGS}
PHRASES = {spelling.replace(" ", "") for spelling, _, _ in _SPELLINGS if " " in spelling}
LONGEST_PHRASE = max(len(spelling.split()) for spelling, _, _ in _SPELLINGS)
SEAT_OF_INITIAL = {name[0]: name for name in SEAT_NAMES}

_SIGNS = {spelling: meaning for spelling, (kind, meaning) in MEANINGS.items() if kind == "cards"}
_SIGN = re.compile("|".join(sorted(_SIGNS, key=len, reverse=True)))


def ranks_and_suits(word: str) -> str:
    """What a word such as "jh9h", "♠a10" or "سربازدل" spells, as "JH9H". Empty for any other."""
    joined = word.replace("-of-", "").replace("-", "")
    found = _SIGN.findall(joined)
    return "".join(_SIGNS[sign] for sign in found) if "".join(found) == joined else ""


def is_misspelt_term(word: str) -> bool:
    """Whether one slip of the finger parts the word from a bid, a suit or a rule."""
    return len(word) < 24 and not _TERMS_WITH_A_SLIP.isdisjoint(_with_a_slip(word))


def _with_a_slip(word: str) -> set[str]:
    return {word, *(word[:place] + word[place + 1 :] for place in range(len(word)))}


_TERMS_WITH_A_SLIP = {
    slip
    for term in ("pass", "spades", "hearts", "diamonds", "clubs", "گشنیز", *RULE_NAMES, "french")
    for slip in _with_a_slip(term)
}
