"""Trimming breaks only the rare path, so every request and every error is made in what we ship."""

from pathlib import Path

import pytest

from belot.session.routes import every_route
from tests.codes import TAKES_A_CODE, codes_given_to, engine_files, module_name
from tools.builder import BuildError, shipped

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
    modules = ["json", "belot.session", "decimal", "micropip", "belot.cli"]
    found = shipped.call(PLAYER, "available", modules, ["free", "PyList_Sort"])
    assert found == ["json", "belot.session", "free"]


def test_a_stack_trace_names_the_file_the_line_and_the_function():
    with pytest.raises(BuildError, match=r'"belot/session/__init__.py", line \d+, in answer'):
        shipped.call("belot.session", "answer", "not JSON")
