"""Keeps what slow steps make in .cache/steps, under a hash of everything they read."""

import contextlib
import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tools.builder import CACHE, ROOT, Files, folders

STEPS = CACHE / "steps"
KEPT_UNUSED_SECONDS = 7 * 24 * 3600


def cached(step: str, inputs: Files, make: Callable[[Path], object]) -> Files:
    """The files that `make` writes into the folder it is given. It runs once for these inputs."""
    folder = STEPS / f"{step}-{_fingerprint(inputs)}"
    if not folder.exists():
        STEPS.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=STEPS) as scratch:
            draft = Path(scratch) / step
            draft.mkdir()
            make(draft)
            with contextlib.suppress(OSError):  # Another build finished the same step first.
                draft.rename(folder)
        _forget_unused()
    folder.touch()
    return folders.read(folder)


def sources(*names: str) -> Files:
    """These files of the checkout, and the locks that pin the tools which read them."""
    locks = ("package-lock.json", "tools/requirements/build.txt", "tools/requirements/runtime.txt")
    return {name: (ROOT / name).read_bytes() for name in (*locks, *names)}


def _fingerprint(inputs: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(inputs.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:20]


def _forget_unused() -> None:
    for folder in STEPS.iterdir():
        with contextlib.suppress(FileNotFoundError):
            if time.time() - folder.stat().st_mtime > KEPT_UNUSED_SECONDS:
                shutil.rmtree(folder)
