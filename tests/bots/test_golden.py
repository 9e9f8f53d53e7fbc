"""The same view and seed give the same action, everywhere. See golden.py to renew the games."""

import json

import pytest

from tests.bots import golden
from tools.builder import shipped

EXPECTED = json.loads(golden.FIXTURE.read_text())


def test_the_golden_games_natively():
    assert golden.games() == EXPECTED


@pytest.mark.slow
def test_the_golden_games_in_pyodide():
    assert shipped.call("tests.bots.golden", "games") == EXPECTED
