"""Builds an earlier release with that release's own builder."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.builder import ROOT, BuildError

STEPS = ROOT / ".cache/steps"
PYTHON_LOCK = "tools/requirements/build.txt"
# Where each release keeps its builder, and the lock of its Python tools.
RELEASES = {
    "e7f0437": ("builder", "requirements/build.txt"),
    "af665ed": ("tools.builder", PYTHON_LOCK),
    "8a2bce8": ("tools.builder", PYTHON_LOCK),
}
# Each set of tools: today's lock, today's copy, and how a release installs its own.
TOOLS = {
    ".venv": (PYTHON_LOCK, Path(sys.prefix), "_install_python_tools('build')"),
    "node_modules": (
        "package-lock.json",
        ROOT / "node_modules",
        "_install_node_tools(with_checkers=False)",
    ),
}
BUILD = "import pathlib, sys; from {} import site; site.build(pathlib.Path(sys.argv[1]))"


class NoHistoryError(BuildError):
    pass


def released_site(commit):
    folder = STEPS / f"released-{commit}"
    if not folder.exists():
        _need_history(commit)
        _build(commit, folder)
    folder.touch()  # The build forgets steps that nobody uses.
    return folder


def _run(*command, cwd=ROOT):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert not done.returncode, done.stdout + done.stderr


def _need_history(commit):
    ask = ("git", "cat-file", "-e", commit)
    if not shutil.which("git") or subprocess.run(ask, cwd=ROOT, capture_output=True).returncode:
        advice = "It needs a full clone: git fetch --unshallow."
        raise NoHistoryError(f"This copy lacks commit {commit}. {advice}")


def _provide_tools(checkout, builder, python_lock):
    """Borrows today's tools while their lock is still the release's, and else installs its own."""
    for name, (lock, ours, install) in TOOLS.items():
        today, released = ROOT / lock, checkout / (python_lock if lock == PYTHON_LOCK else lock)
        if ours.is_dir() and today.is_file() and today.read_bytes() == released.read_bytes():
            (checkout / name).symlink_to(ours)
        else:
            code = f"from {builder} import toolchain; toolchain.{install}"
            _run(sys.executable, "-c", code, cwd=checkout)


def _build(commit, folder):
    builder, python_lock = RELEASES[commit]
    STEPS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory(dir=STEPS) as out:
        checkout, archive, draft = Path(scratch, "old"), Path(scratch, "old.zip"), Path(out, "site")
        _run("git", "archive", "--output", archive, commit)
        shutil.unpack_archive(archive, checkout)
        # Steps are kept under a hash of their inputs, so it can share those that are the same.
        (checkout / ".cache").mkdir()
        (checkout / ".cache/steps").symlink_to(STEPS)
        _provide_tools(checkout, builder, python_lock)
        _run(checkout / ".venv/bin/python", "-c", BUILD.format(builder), draft, cwd=checkout)
        if not folder.exists():
            draft.rename(folder)
