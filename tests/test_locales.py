import json
import re

import pytest

from belot.bots.levels import LEVELS
from belot.rules import PRESETS, RULE_NAMES
from belot.scoring import Outcome
from tools.builder import ROOT

WEB = ROOT / "web"
AREAS = sorted({path.stem for path in WEB.glob("locales/*/*.json")})


def strings(language, areas=AREAS):
    files = (WEB / "locales" / language / f"{area}.json" for area in areas)
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_have_every_string(area):
    persian, english = strings("fa", [area]), strings("en", [area])
    assert persian.keys() == english.keys()
    assert all(persian.values())
    assert all(english.values())


def test_both_languages_use_the_same_placeholders():
    persian, english = strings("fa"), strings("en")
    holes = re.compile(r"\{(\w+)\}").findall
    assert [key for key in persian if set(holes(persian[key])) != set(holes(english[key]))] == []


def test_persian_is_written_with_persian_letters():
    assert [key for key, text in strings("fa").items() if re.search("[يك٠-٩]", text)] == []


def test_every_string_that_the_page_names_exists():
    sources = [path for path in WEB.rglob("*.js") if "vendor" not in path.parts]
    key = re.compile(rf"""["`]((?:{"|".join(AREAS)}|error)\.[\w.]+)["`]""")
    named = {found for path in sources for found in key.findall(path.read_text(encoding="utf-8"))}
    assert len(named) > 100
    assert {name for name in named if not name.endswith((".js", ".json"))} - set(
        strings("en")
    ) == set()


def test_every_code_of_the_engine_has_words():
    def codes(module, pattern):
        return re.findall(pattern, (ROOT / "belot" / module).read_text(encoding="utf-8"))

    duties = codes("trick.py", r'"(must_\w+)"')
    needed = {
        *(f"sheet.row.{row}" for row in codes("scoring.py", r'Row\("(\w+)"')),
        *(f"sheet.{part}.{outcome}" for outcome in Outcome for part in ("outcome", "why")),
        *(f"table.{part}.{duty}" for duty in duties for part in ("task", "refused")),
        *(f"rules.{rule}{part}" for rule in RULE_NAMES for part in ("", ".note")),
        *(f"rules.preset.{preset}" for preset in PRESETS),
        *(f"setup.kind.{level}" for level in LEVELS),
    }
    assert needed - set(strings("en")) == set()
