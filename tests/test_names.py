import random

import pytest

from belot.names import name_problems, tidy_name
from belot.record import Player, record_from_text
from tools.harness.saves import ALONE, HANDS, save_at

DEFAULTS = ["Player 1", "Rostam", "Shirin", "Bahram"]
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \u00a0 Maria\n", "Ana Maria"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u202eevil\u2069\x00", "evil"),
        ("\u200c \u200b\ufeff", ""),
        ("<img src=x>", "<img src=x>"),
        (FAMILY, FAMILY),
        ("half \ud83d", "half"),
        ("\u3164\u2800 \u115f\uffa0", ""),
        ("\ufe0f\u0301 \u034f\U000e0041", ""),
        ("A\u3164na\U000e0041", "Ana"),
        ("x" + "\u0301" * 80, "x" + "\u0301" * 4),
        ("x" + "\u0301\u200d" * 40, "x\u0301\u200d\u0301"),
        ("مُحَمَّد", "مُحَمَّد"),
        ("Nguye\u0302\u0303n", "Nguye\u0302\u0303n"),
        (SCOTLAND + "1\ufe0f\u20e3", SCOTLAND + "1\ufe0f\u20e3"),
    ],
)
def test_tidying(typed, kept):
    assert tidy_name(typed) == kept


@pytest.mark.parametrize(
    ("first", "second", "problem"),
    [
        ("Ana", "Bijan", None),
        ("Ana", " ana ", "name_taken"),
        ("علی کریم", "علي كريم", "name_taken"),
        ("موسی", "موسى", "name_taken"),
        ("فاطمه", "فاطمة", "name_taken"),
        ("ژاله", "ژالۀ", "name_taken"),
        ("محمد", "مُحَمَّد", "name_taken"),
        ("سارا", "ســارا", "name_taken"),
        ("احمد", "أحمد", "name_taken"),
        ("ارش", "آرش", "name_taken"),
        ("مومن", "مؤمن", "name_taken"),
        ("رضایی", "رضائي", "name_taken"),
        ("زهرا", "زهراء", "name_taken"),
        ("علی ۲", "علي ٢", "name_taken"),
        ("علی ۲", "علی2", "name_taken"),
        ("Ana", "A\u200dna\ufe0f\u3164", "name_taken"),
        ("Ren\u00e9", "Rene\u0301", "name_taken"),
        ("Ren\u00e9", "Rene", None),
        ("علی ۲", "علی ۳", None),
        ("سارا", "ساره", None),
        ("", "ـــ", None),
        ("Ana", "x" + "\u0301" * 80, "name_too_long"),
        ("Ana", "x" + "🏽" * 80, "name_too_long"),
        ("Ana", "abcdefgh ijklmno", None),
        ("Ana", "abcdefgh ijklmnop", "name_too_long"),
        ("Ana", "🇮🇷" * 16, None),
        ("Ana", SCOTLAND * 16, None),
        ("Ana", "shirin", "name_taken"),
        ("Ana", "Rostam", None),
        ("", "", None),
        ("Ana", "x" * 16, None),
        ("Ana", "x" * 17, "name_too_long"),
        ("Ana", "^" * 17, "name_too_long"),
        ("Ana", "a\u200d" * 17, "name_too_long"),
        ("Ana", "👍🏽" * 16, None),
        ("Ana", FAMILY * 16, None),
        ("Ana", "x" + "\u0301" * 500, "name_too_long"),
    ],
)
def test_the_second_name(first, second, problem):
    assert name_problems([first, second, "", ""], DEFAULTS) == [None, problem, None, None]


def test_an_invisible_name_takes_its_default():
    assert name_problems(["\u3164", "Player 1", "", ""], DEFAULTS)[1] == "name_taken"


def test_tidying_twice_changes_nothing():
    rng, parts = random.Random(0), f"a \u0301\u0301\u200c\u200d\u200b\u3164\ufe0f{SCOTLAND}"
    for _ in range(3000):
        name = tidy_name("".join(rng.choices(parts, k=12)))
        assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("stored", "shown"), [("\u3164", ""), ("x" + "\u0301" * 80, "x" + "\u0301" * 4)]
)
def test_a_stored_name_that_could_not_be_typed_today_opens(stored, shown):
    save = save_at(HANDS, players=(Player(stored), *ALONE[1:]))
    assert record_from_text(save).players[0].name == shown
