"""Deals as people write them: in words, by suit, and in the middle of a chat."""

import re
import unicodedata

import pytest

from belot import deal_from_text
from belot.sharing.link import is_link
from belot.sharing.parsing import read_deal
from tests.codes import LANGUAGES, strings
from tests.sharing.test_notation import TEXT, cards_as, refusal_of, signs
from tests.written_deals import EXAMPLE

RANKS = {
    "en": "seven eight nine ten jack queen king ace".split(),
    "fa": "هفت هشت نُه ده‌لو سرباز بی‌بی شاه آس".split(),
    "fr": "sept huit neuf dix valet dame roi as".split(),
}
SUITS = {
    "fr": "pique cœur carreau trèfle".split(),
    "en": "spades hearts diamonds clubs".split(),
    "fa": "پیک دل خشت گشنیز".split(),
}
PERSIAN_LABELS = {
    "belot": "بلوت",
    "dealer": "پخش‌کننده",
    "rules": "قانون‌ها",
    "target": "امتیاز هدف",
    "score": "امتیاز",
    "south": "جنوب",
    "east": "شرق",
    "north": "شمال",
    "west": "غرب",
    "turned": "کارت رو‌شده",
    "stock": "بقیهٔ کارت‌ها",
    "bids": "تعیین حکم",
    "play": "بازی",
}


def in_words(language, between):
    ranks, suits = dict(zip("789TJQKA", RANKS[language], strict=True)), signs(SUITS[language])
    return cards_as(lambda rank, suit: ranks[rank] + between + suits[suit])


def persian(text, between=" "):
    labelled = re.sub("[a-z]+", lambda word: PERSIAN_LABELS.get(word[0], word[0]), text)
    return in_words("fa", between)(labelled).replace(" H\n", " دل\n")


def french(text, cards=None):
    english = "dealer rules target score south east north west turned stock bids play".split()
    own = "donneur règles objectif marque Sud Est Nord Ouest retourne talon enchères jeu".split()
    labels = dict(zip(english, own, strict=True))
    labelled = re.sub("[a-z]+", lambda word: labels.get(word[0], word[0]), text)
    written = (cards or in_words("fr", " de "))(labelled)
    return written.replace(" H\n", " cœur\n").replace(":", "\u00a0:")


def with_indices(between):
    indices = {"T": "10", "J": "V", "Q": "D", "K": "R"}
    return cards_as(lambda rank, suit: indices.get(rank, rank) + between + signs("♠♥♦♣")[suit])


def stamped(stamp):
    return lambda text: "".join(stamp + line for line in f"hi all\n{text}bye\n".splitlines(True))


def numbered_tricks(text):
    head, tricks = text.split("play:")
    lines = (f"trick {n}. {line}" for n, line in enumerate(tricks.splitlines(), start=1))
    return f"{head}play:\n" + "\n".join(lines)


WRITINGS = {
    "English words": in_words("en", " of "),
    "Persian with a spoken ezafe": lambda text: persian(text).replace("ده‌لو", "ده‌لوی"),
    "a seat that dealt": lambda text: text.replace("dealer: south", "South dealt"),
    "a seat that dealt, in Persian": lambda text: text.replace("dealer: south", "جنوب کارت داد"),
    "seats that have": lambda text: re.sub("(th|east|west):", r"\1 has", text),
    "seats that were dealt": lambda text: re.sub("(th|east|west):", r"\1 was dealt", text),
    "a seat that bids": lambda text: text.replace("bids:   H", "East bids hearts."),
    "a Persian bid": lambda text: text.replace("bids:   H", "شرق حکم دل کرد"),
    "a Persian bid, suit first": lambda text: text.replace("bids:   H", "شرق دل را حکم کرد"),
    "a seat that leads": lambda text: text.replace("play:   9C", "East leads 9C"),
    "French": french,
    "French in capitals": lambda text: french(text).upper(),
    "French with no accents": lambda text: french(text).replace("œ", "oe").replace("è", "e"),
    "French with loose accents": lambda text: unicodedata.normalize("NFD", french(text)),
    "French indices": lambda text: french(text, with_indices("")),
    "French indices, spaced": lambda text: french(text, with_indices(" ")),
    "French labels on English cards": lambda text: french(text, str),
    "French sentences": lambda text: (
        re.sub("(Sud|Est|Nord|Ouest)\u00a0:", r"\1 a", french(text))
        .replace("donneur\u00a0: Sud", "Le donneur est Sud.")
        .replace("retourne\u00a0:", "La retourne est le")
        .replace("enchères\u00a0:  ", "Est a pris à")
    ),
    "a French chat": lambda text: (
        f"Salut, ça va ?\nC’est une belle donne !\n{french(text)}Cette donne est dure\nà plus ❤️"
    ),
    "hyphens": in_words("en", "-of-"),
    "Persian": persian,
    "Persian with an ezafe": lambda text: persian(text, "ِ "),
    "Persian with no spaces": lambda text: persian(text, "").replace("\u200c", ""),
    "spaces for half-spaces": lambda text: persian(text).replace("\u200c", " "),
    "an Arabic keyboard": lambda text: persian(text).translate(str.maketrans("یکآ", "يكا")),
    "a suit, a space, a rank": cards_as(lambda rank, suit: f"{signs('♠❤♦♣')[suit]}\ufe0f {rank}"),
    "initials": lambda text: re.sub("(s)outh|(e)ast|(n)orth|(w)est", lambda s: s[0][0], text),
    "possessives": lambda text: re.sub("(th|east|west):", r"\1's hand:", text),
    "Markdown": lambda text: re.sub("(?m)^([a-z]+):", r"- **\1**:", text),
    "a seat that deals": lambda text: text.replace("dealer: south", "South is the dealer"),
    "a dealer's hand": lambda text: text.replace("dealer: south", "").replace(
        "south:", "South (dealer):"
    ),
    "a score with a dash": lambda text: text.replace("0 160", "0–160"),
    "named players": lambda text: text.replace("   H\n", " east takes\n").replace(
        "play:   9C TC", "play: east 9C, north: TC"
    ),
    "a trump that agrees": lambda text: text + "trump: hearts",
    "numbered tricks": numbered_tricks,
    "greetings": lambda text: (
        f"Hi! Play this one:\nسلام، این بازی را ببین\n{text}Thanks ❤️\nhaha\n👍"
    ),
    "a title": lambda text: text.replace("belot 1", "Belot 1405\nBelot night at ours"),
    "a question": lambda text: text + "Do you think I should have led the jack of hearts?",
    "an address": lambda text: "see https://example.org/deals/7\n" + text,
    "a name before it": lambda text: text.replace("belot 1\n", "Sara: "),
    "WhatsApp on an iPhone": stamped("[21/03/2026, 10:31:07 PM] Jack: "),
    "WhatsApp on Android": stamped("3/21/26, 22:31 - +98 912 000 0000: "),
    "WhatsApp in Persian": stamped("\u200f[۱۴۰۵/۱/۱،\u200f ۲۲:۳۱] شاه پسند: "),
    "Telegram": lambda text: f"Sara, [21.03.2026 22:31]\n{text}\nNima, [21.03.2026 22:32]\nnice",
}


@pytest.mark.parametrize("writing", WRITINGS)
def test_it_reads_the_same_however_it_is_written(writing):
    written = WRITINGS[writing](TEXT)
    assert written != TEXT
    assert not is_link(written)
    assert deal_from_text(written) == deal_from_text(TEXT)


@pytest.mark.parametrize(
    "hand",
    [
        "♥ J 9 ♠ A 10 ♣ 7",
        "♥J9 ♠A10 ♦- ♣7",
        "♥J 9 ♠A 10 ♣7",
        "J 9 ♥ A 10 ♠ 7 ♣",
        "J9♥ AT♠ 7♣",
        "\nH: J 9\nS: A 10\nD: —\nC: 7",
        "JH 9H ♠ A 10 7C",
        "jack and nine of hearts, ace and ten of spades, the seven of clubs",
        "♥ V 9 ♠ As 10 ♣ 7",
        "♥V9 ♠A10 ♣7",
        "valet et neuf de cœur, l'as et le dix de pique, 7 de trèfle",
        "cœur : V 9 / pique : as, dix / trèfle : 7",
        "JH 9H AS ♠ 10 ♣ 7",
        "دل: سرباز، ۹ / پیک: تک، ۱۰ / خاج: ۷",
        "سرباز و نه دل، آس و ده پیک، هفت گشنیز",
    ],
)
def test_a_hand_may_be_grouped_by_suit(hand):
    assert deal_from_text(EXAMPLE.replace("JH 9H AS TS 7C", hand)) == deal_from_text(EXAMPLE)


@pytest.mark.parametrize(
    ("story", "bids"),
    [
        ("North bids hearts", "pass pass H"),
        ("East takes spades", "pass pass pass pass pass S"),
        ("South passes, East passes.\nNorth takes", "pass pass H"),
        ("East takes\ntrump: spades", "pass pass pass pass pass S"),
        ("شرق دل رو حکم کرد", "pass H"),
        ("Sud passe. Est prend a coeur", "pass H"),
        ("جنوب پاس داد\nشرق حکم دل کرد", "pass H"),
    ],
)
def test_the_bids_may_be_told_before_the_hands_or_after(story, bids):
    meant = deal_from_text(f"{EXAMPLE}bids: {bids}")
    assert deal_from_text(EXAMPLE + story) == deal_from_text(f"{story}\n{EXAMPLE}") == meant


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("East shuffled", "shuffled"),
        ("شرق ورق‌ها را قسمت نمود", "ورق‌ها"),
        ("کارت‌ها رو شرق داد", "شرق"),
        ("C'était à Est de donner", "donner"),
        ("Deal by East", "Deal"),
    ],
)
def test_a_sentence_that_cannot_be_read_is_blamed_itself(line, word):
    cause = {"word": word, "line": 1, "expected": "sentence"}
    assert refusal_of(EXAMPLE.replace("dealer: west", line)) == ("unknown_word", cause)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_languages_example_is_the_same_deal(language):
    reading = read_deal(strings(language)["sharing.example.text"])
    assert reading == (deal_from_text(EXAMPLE), [], True)


@pytest.mark.parametrize(
    "hand",
    ["♠ R D ♦ 8 9 ♣ A", "♠ RD ♦ 89 ♣ A", "R♠ D♠ 8D 9D AC", "K♠ Q♠ 8D 9D A♣", "♠ K Q 8D 9D AC"],
)
def test_a_d_is_a_queen_only_beside_the_sign_or_name_of_a_suit(hand):
    assert deal_from_text(EXAMPLE.replace("KS QS 8D 9D AC", hand)) == deal_from_text(EXAMPLE)


def test_an_ace_after_a_french_seat_is_no_verb():
    typed = EXAMPLE.replace("north:  AH 7H AD TD 8C", "Nord A 7 ♥ A 10 ♦ 8 ♣")
    assert typed != EXAMPLE
    assert deal_from_text(typed) == deal_from_text(EXAMPLE)


@pytest.mark.parametrize("told", ["KH (belote) 9D", "K♥ belote 9 ♦", "KH\nبلوت!\n9D"])
def test_a_call_of_belote_in_the_play_is_passed_over(told):
    start = f"{EXAMPLE}bids: H\nplay: JH 8S 7H 8H 9H 8D AH TH\n"
    assert deal_from_text(start + told) == deal_from_text(f"{start}KH 9D")


def test_belote_is_a_title_before_the_moves_and_no_version_after_them():
    deal = deal_from_text(EXAMPLE)
    assert deal_from_text(f"بازی بلوت\n{' '.join(deal.deck)}") == deal
    start = f"{EXAMPLE}bids: H\nplay:\n1. JH 8S 7H 8H"
    assert deal_from_text(f"{start} belote\n2. 9H") == deal_from_text(f"{start}\n2. 9H")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("avec annonces", "french with declarations"),
        ("standard avec annonces", "declarations"),
        ("litige avec annonces", "litige declarations"),
    ],
)
def test_declarations_after_another_rule_bring_no_others(typed, meant):
    assert deal_from_text(f"{EXAMPLE}Règles : {typed}") == deal_from_text(
        f"{EXAMPLE}rules: {meant}"
    )


def test_a_bare_deck_may_follow_a_label():
    deal = deal_from_text(EXAMPLE)
    assert deal_from_text(f"dealer: W\n{' '.join(deal.deck)}") == deal


def test_the_reading_owns_up_to_what_it_skipped_and_assumed():
    reading = read_deal("Try THIS one:\n" + EXAMPLE.replace("dealer: west", ""))
    assert (reading.skipped, reading.names_dealer) == (["Try THIS one:"], False)


@pytest.mark.parametrize(
    ("ending", "code", "word"),
    [
        ("South called hearts", "unknown_word", "called"),
        ("dealr: east", "unknown_word", "dealr"),
        ("Sara was the dealer, sitting over in the east", "unknown_word", "Sara"),
        ("dealer: Sara", "unknown_word", "Sara"),
        ("we were going for a target of 501 that night", "unknown_word", "we"),
        ("how it went: pass pass H", "unknown_word", "went"),
        ("bids: pass\nHerts", "unknown_word", "Herts"),
        ("bids: pass\nnope\nH", "unknown_word", "nope"),
        ("bids: pass ? H", "unknown_word", "?"),
        ("bids: H\nplay: JH\n8X", "unknown_word", "8X"),
        ("bids: H\nplay: J 8S", "half_a_card", "J"),
        ("bids: H\nplay: ♥ J 9", "half_a_card", "9"),
        ("bids: H\nplay: ♥️", "half_a_card", "♥"),
        ("bids: H\nplay: ۶ دل", "unknown_word", "۶"),
        ("bids: H\nplay: سرباز دلِ كوچك", "unknown_word", "كوچك"),
        ("bids: South pass, North hearts", "wrong_player", "North"),
        ("شرق گفت دل", "unknown_word", "شرق"),
        ("bids: H\ntrump: spades\nplay: 7C 8D", "trump_without_bids", "trump"),
        ("حکم: دل", "trump_without_bids", "حکم"),
        ("bids: H\ntrump: spades", "trump_without_bids", "trump"),
    ],
)
def test_what_could_change_the_deal_is_refused_as_it_was_typed(ending, code, word):
    found, details = refusal_of(EXAMPLE.replace("dealer: west\n", "") + ending)
    assert (found, details["word"]) == (code, word)


def test_hands_of_eight_and_a_missing_part_are_explained():
    deal = deal_from_text(EXAMPLE + "bids: H")
    hands = (f"{name}: {' '.join(deal.hand(seat))}" for seat, name in enumerate("SENW"))
    assert refusal_of("\n".join(hands) + "\ntrump: H") == ("full_hands", {})
    assert refusal_of(EXAMPLE.partition("stock")[0]) == ("missing_part", {"part": "stock"})
