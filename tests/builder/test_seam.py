"""A key that is renamed on one side of the seam fails the type checks, on a copy of the project."""

import re
import shutil
import subprocess
import sys

import pytest

from tools.builder import NODE_MODULES, ROOT, checks, folders, page_types, site

KEYS = ("suitLed", "defaultNames", "action")  # Of a frame, a request, and a request at the table.
WRITE_TYPES = (sys.executable, "-c", "from tools.builder import page_types; page_types.write()")


@pytest.fixture
def copy(tmp_path):
    site.page()  # It writes the types that tsc needs.
    for name in ("belot", "tools", "web"):
        folders.write(tmp_path / name, folders.read(ROOT / name))
    for name in ("tsconfig.json", "package.json", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / NODE_MODULES.name).symlink_to(NODE_MODULES)
    return tmp_path


def replace(paths, old, new):
    changes = 0
    for path in paths:
        source, count = re.subn(old, new, path.read_text("utf-8"))
        path.write_text(source, "utf-8")
        changes += count
    assert changes, f"{old} is gone: choose another key"


def complaints(copy, *command):
    """The lines of a check that must fail."""
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    assert done.returncode, "the check passed"
    return done.stdout.splitlines()


def rename_in_the_protocol(copy):
    for key in KEYS:
        replace(
            [*copy.glob("belot/*/protocol.py"), copy / "belot/table/common.py"],
            rf"    {key}:",
            f"    {key}Now:",
        )


def test_every_shape_that_the_types_name_is_declared():
    """tsc does not check a file of declarations, and takes a missing shape for `any`."""
    code = re.sub(r'/\*\*.*?\*/|//[^\n]*|"[^"]*"', "", page_types.declarations(), flags=re.S)
    declared = re.findall(r"export (?:type|interface) (\w+)(?:<(\w+)>)?", code)
    named = set(re.findall(r"\b[A-Z]\w+", code)) - {"Array", "Record"}
    assert named == {name for pair in declared for name in pair if len(name) > 1}


def test_keys_renamed_in_python_fail_the_pages_check(copy):
    rename_in_the_protocol(copy)
    subprocess.run(WRITE_TYPES, cwd=copy, check=True)
    errors = complaints(copy, *checks.LINTERS["tsc tsconfig.json"])
    for key in KEYS:
        assert [error for error in errors if error.startswith("web/") and f"'{key}'" in error]


def test_keys_renamed_in_the_page_fail_its_check(copy):
    scripts = list(copy.glob("web/*/*.js"))
    replace(scripts, r"\.suitLed\b", ".suitLedNow")
    replace(scripts, r"\bdefaultNames:", "defaultNamesNow:")
    replace(scripts, r'(type: "act",[^}]*)\baction }', r"\1actionNow: action }")
    errors = complaints(copy, *checks.LINTERS["tsc tsconfig.json"])
    for key in KEYS:
        assert [error for error in errors if error.startswith("web/") and f"{key}Now" in error]


@pytest.mark.slow
def test_keys_renamed_in_the_protocol_alone_fail_the_engines_check(copy):
    rename_in_the_protocol(copy)
    errors = complaints(copy, sys.executable, "-m", "mypy", "belot")
    for key in KEYS:
        assert [error for error in errors if error.startswith("belot/") and f'"{key}"' in error]
