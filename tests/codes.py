"""The engine's codes, and the words for them.

Tests compare the two for equality, so a search that finds too few codes fails as well.
"""

import ast
import json
import random
from functools import cache
from importlib import import_module

from belot.cards import DECK, SUITS
from belot.errors import IllegalAction
from tools.builder import ROOT
from tools.builder.runtime import NOT_IN_THE_PAGE
from tools.harness.positions import ALL_RULES, random_deals

LOCALES = ROOT / "web/locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())
AREAS = sorted({path.stem for path in LOCALES.glob("*/*.json")} - {"language"})
# Each call that is given an error's code, and the place of that argument.
REFUSES = {"Refusal": 0, "read_json": 1, "checked": 2}
TAKES_A_CODE = REFUSES | {"IllegalAction": 0}
# These hand on a code that is spelt out elsewhere.
PASSED_ON = ("code", "refusal.code", "self._why_not(action)", "bonus.code")


def strings(language, areas=AREAS):
    files = (LOCALES / language / f"{area}.json" for area in areas)
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


def described(language):
    return json.loads((LOCALES / language / "language.json").read_bytes())


def worded(prefix):
    """What follows `prefix` in the keys. test_locales.py gives every language the same keys."""
    return {key.removeprefix(prefix) for key in strings("en") if key.startswith(prefix)}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def engine_files():
    paths = sorted((ROOT / "belot").rglob("*.py"))
    left_out = tuple(f"belot/{name}" for name in NOT_IN_THE_PAGE)
    return [path for path in paths if not path.relative_to(ROOT).as_posix().startswith(left_out)]


def codes_given_to(calls):
    """Read from the engine's source. A code that cannot be read is a failure, not an omission."""
    codes = set()
    for path in engine_files():
        constants = vars(import_module(module_name(path)))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1]
            if called not in calls:
                continue
            code = node.args[calls[called]]
            if isinstance(code, ast.Constant):
                codes.add(code.value)
            elif (name := ast.unparse(code)) not in PASSED_ON:
                assert name in constants, f"{path}:{node.lineno}: make {name} a constant"
                codes.add(constants[name])
    return codes


@cache
def reasons_for_illegal_actions():
    """What a deal answers when every action is tried all through it, under every set of rules."""
    rng, reasons = random.Random(0), set()
    for rules in ALL_RULES:
        for deal in random_deals(rng, rules=rules):
            for action in {"pass", "nonsense", *SUITS, *DECK} - set(deal.legal_actions()):
                try:
                    deal.apply(action)
                except IllegalAction as error:
                    reasons.add(error.reason)
    return reasons
