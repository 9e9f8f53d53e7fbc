"""Trimming breaks only the rare path, so every request and every error is made in what we ship."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

from belot.session.routes import every_route
from tools.builder import ROOT, shipped

pytestmark = pytest.mark.slow
PLAYER = "tests.runtime.play_scenarios"
# Each call that is given an error's code, and the place of that argument.
TAKES_A_CODE = {"Refusal": 0, "IllegalAction": 0, "Fields": 1, "read_json": 1, "checked": 2}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def engine_files():
    return [path for path in sorted((ROOT / "belot").rglob("*.py")) if path.parent.name != "cli"]


def codes_in(path):
    constants = vars(import_module(module_name(path)))
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in TAKES_A_CODE:
            code = node.args[TAKES_A_CODE[node.func.id]]
            if isinstance(code, ast.Constant):
                yield code.value
            elif isinstance(code, ast.Name) and code.id in constants:
                yield constants[code.id]


def test_every_request_and_every_error_works_in_the_shipped_runtime():
    scenarios = sorted((Path(__file__).parent / "scenarios").glob("*.py"))
    modules = [list(map(module_name, paths)) for paths in (scenarios, engine_files())]
    seen = shipped.call(PLAYER, "play", *modules)
    codes = {code for path in engine_files() for code in codes_in(path)}
    assert {"record_damaged", "record_newer", "not_your_turn"} <= codes
    unseen = {
        "requests": set(every_route()) - set(seen["answered"]),
        "errors": codes - set(seen["raised"]),
    }
    assert unseen == {"requests": set(), "errors": set()}, "add them to tests/runtime/scenarios/"


def test_the_runtime_under_test_is_the_trimmed_one():
    names = ["json", "belot.session", "decimal", "micropip", "belot.cli"]
    assert shipped.call(PLAYER, "importable", names) == ["json", "belot.session"]
