import re

import pytest

from belot.bots.levels import LEVELS
from belot.rules import PRESETS, RULE_NAMES
from belot.scoring import Outcome
from tests import codes
from tests.codes import AREAS, LANGUAGES, described, strings, worded
from tools.builder import ROOT

TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
# {points} is a value, and {points|one:point|other:points} is the form that suits it.
# {le card} is a value after a word that agrees with it.
HOLE = re.compile(r"\{(?:\w+ )?(\w+)((?:\|[^{}]+)?)\}")
PLURAL_CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
PAGES_OWN_ERRORS = {"file_unreadable", "reader_stopped", "storage_refused"}


def scripts():
    paths = (path for path in (ROOT / "web").rglob("*.js") if "vendor" not in path.parts)
    return "\n".join(path.read_text("utf-8") for path in paths)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_file_has_the_strings_of_the_english_one(language):
    for area in AREAS:
        assert strings(language, [area]).keys() == strings("en", [area]).keys(), area


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_string_shows_the_values_of_the_english_one(language):
    def values(texts):
        return {
            key: {name for name, forms in HOLE.findall(text) if not forms}
            for key, text in texts.items()
        }

    english = values(strings("en"))
    assert any(english.values())
    assert values(strings(language)) == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_empty_or_has_a_hole_that_cannot_be_filled(language):
    english = strings("en")
    for key, text in strings(language).items():
        assert text.strip(), key
        assert not set("{}") & set(HOLE.sub("", text)), key
        for name, forms in HOLE.findall(text):
            categories = {form.split(":")[0] for form in forms.split("|")[1:]}
            assert not forms or {"other"} <= categories <= PLURAL_CATEGORIES, key
            assert name in dict(HOLE.findall(english[key])), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_that_agrees_has_a_form_for_any_value(language):
    grammar = described(language).get("grammar", {})
    used = re.findall(r"\{(\w+) ", " ".join(strings(language).values()))
    assert {word.lower() for word in used} == set(grammar)
    assert all(rules[-1][0] == "" for rules in grammar.values())


def test_persian_is_written_with_persian_letters():
    assert [key for key, text in strings("fa").items() if re.search("[يك٠-٩]", text)] == []


def test_french_is_typeset_as_french_and_never_speaks_of_hokm():
    """It takes ’ for an apostrophe, and a no-break space (U+00A0) before : ; ! ? » and after «."""
    slip = re.compile("'|[“”]|[^\u00a0][:;!?»]|«[^\u00a0]|(?i:hokm)")
    texts = strings("fr") | described("fr")["early"]
    prose = {key: re.sub(r"\|\w+:|https:", "", text) for key, text in texts.items()}
    assert [key for key, text in prose.items() if slip.search(text)] == []


def test_every_string_that_the_page_names_exists():
    source, areas = scripts(), "|".join([*AREAS, "error"])
    anywhere = re.findall(rf"""["`]((?:{areas})\.[\w.-]+)(?<!\.js)(?<!\.json)["`]""", source)
    asked_for = re.findall(r'\b(?:t|say)\(\s*"([^"]+)"', source)
    assert set(anywhere) >= set(asked_for) != set()
    assert set(anywhere) - set(strings("en")) == set()


def test_every_key_that_the_page_puts_together_begins_like_one_that_exists():
    beginnings = set(re.findall(r"\b(?:t|say)\(\s*`([\w.]+)\$\{", scripts()))
    assert "sheet.row." in beginnings
    assert {beginning for beginning in beginnings if not worded(beginning)} == set()


def test_the_errors_with_words_are_the_engines_refusals_and_the_pages_own():
    refusals = codes.codes_given_to(codes.REFUSES) - {"bad_request"}  # Only a bug causes that.
    assert worded("error.") == refusals | PAGES_OWN_ERRORS | {"unexpected"}


def test_the_duties_with_words_are_those_that_a_card_can_break():
    duties = {code for code in codes.reasons_for_illegal_actions() if code.startswith("must_")}
    assert duties
    for wording in ("task", "refused"):
        assert {f"must_{duty}" for duty in worded(f"table.{wording}.must_")} == duties


def test_the_rows_with_words_are_those_of_a_score():
    added_by_the_sheet = {"points", "score", "lapsed", "match"}
    assert worded("sheet.row.") == codes.codes_given_to({"Row": 0, "Bonus": 0}) | added_by_the_sheet


def test_every_outcome_rule_and_level_has_words():
    needed = {
        *(f"sheet.{part}.{outcome}" for outcome in Outcome for part in ("outcome", "why")),
        *(f"rules.{rule}{part}" for rule in RULE_NAMES for part in ("", ".note")),
        *(f"rules.preset.{preset}" for preset in PRESETS),
        *(f"setup.kind.{level}" for level in LEVELS),
    }
    assert needed - set(strings("en")) == set()
