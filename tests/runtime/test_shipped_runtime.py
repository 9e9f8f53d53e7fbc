"""Trimming breaks only the rare path, so every request and every error is made in what we ship."""

from pathlib import Path

import pytest

from belot.session.routes import every_route
from tests.codes import TAKES_A_CODE, codes_given_to, engine_files, module_name
from tools.builder import shipped

pytestmark = pytest.mark.slow
PLAYER = "tests.runtime.play_scenarios"


def test_every_request_and_every_error_works_in_the_shipped_runtime():
    scenarios = sorted((Path(__file__).parent / "scenarios").glob("*.py"))
    modules = [list(map(module_name, paths)) for paths in (scenarios, engine_files())]
    seen = shipped.call(PLAYER, "play", *modules)
    codes = codes_given_to(TAKES_A_CODE)
    assert {"record_damaged", "record_newer", "not_your_turn"} <= codes
    unseen = {
        "requests": set(every_route()) - set(seen["answered"]),
        "errors": codes - set(seen["raised"]),
    }
    assert unseen == {"requests": set(), "errors": set()}, "add them to tests/runtime/scenarios/"


def test_the_runtime_under_test_is_the_trimmed_one():
    names = ["json", "belot.session", "decimal", "micropip", "belot.cli"]
    assert shipped.call(PLAYER, "importable", names) == ["json", "belot.session"]
