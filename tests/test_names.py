import pytest

from belot.names import name_problems, tidy_name

DEFAULTS = ["Player 1", "Rostam", "Shirin", "Bahram"]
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
