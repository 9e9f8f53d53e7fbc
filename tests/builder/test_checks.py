"""The checks themselves can fail."""

import os
import shutil
import subprocess
import sys

from tools.builder import ROOT, checks

SKIPS = """
import pytest

@pytest.mark.skipif(True, reason="by a mark")
def test_marked(): pass

def test_giving_up(): pytest.skip("midway")

@pytest.mark.xfail
def test_excused(): assert False
"""


def test_every_kind_of_skip_fails_in_ci_and_only_there(tmp_path):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_skips.py").write_text(SKIPS)
    (tmp_path / "test_module.py").write_text("import pytest\npytest.importorskip('not_there')")

    def outcome(ci):
        command = (sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors")
        environment = os.environ | {
            "CI": ci,
            "PYTHONPATH": str(ROOT),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return done.returncode, done.stdout.splitlines()[-1].split(" in ")[0]

    assert outcome("") == (0, "3 skipped, 1 xfailed")
    assert outcome("true") == (1, "2 failed, 2 errors")


def test_a_failed_check_is_named_and_stops_no_other(capfd):
    good, bad = (sys.executable, "-c", "print('ran')"), (sys.executable, "-c", "exit('why')")
    assert checks._run({"first": bad, "second": good}, bad) == 1
    printed = capfd.readouterr().out.splitlines()
    assert {"why", "ran", "Failed: first, pytest"} <= set(printed)
    assert checks._run({"first": good}, good) == 0
