"""Installs the pinned tools inside the checkout (.venv, node_modules), and runs them."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.builder import CACHE, NODE_MODULES, ROOT, BuildError

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_NODE = (20, 19)
# Each group of tools includes the ones before it.
GROUPS = ("build", "test", "bench")


def install(group: str) -> None:
    """Install whatever of `group` is missing or out of date."""
    _check_node()
    with _one_process_at_a_time():
        _install_python_tools(group)
        _install_node_tools(with_checkers=group != "build")


def is_active() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def run_python(*arguments: str | Path) -> int:
    """Hand this process over to the project's Python, so that signals reach it."""
    command = [str(PYTHON), *map(str, arguments)]
    environment = _environment() | {"PYTHONPATH": str(ROOT)}
    if sys.platform != "win32":
        sys.stdout.flush()
        os.execve(PYTHON, command, environment)
    return subprocess.call(command, env=environment)


def run(purpose: str, *command: str | Path) -> str:
    """Run a tool quietly and return what it printed. If it fails, show all of that."""
    done = subprocess.run(
        [shutil.which(command[0]) or command[0], *command[1:]],
        cwd=ROOT,
        env=_environment(),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"could not {purpose}:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def _environment() -> dict[str, str]:
    # pip isolates a wheel build through PYTHONPATH, which would hide .venv's packages.
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def _check_node() -> None:
    needed = "Belot is built with Node {}.{} or newer (https://nodejs.org)".format(*OLDEST_NODE)
    for tool in ("node", "npm"):
        if not shutil.which(tool):
            raise BuildError(f"`{tool}` is not on PATH. {needed}.")
    version = run("ask Node for its version", "node", "--version").strip()
    if tuple(map(int, version.lstrip("v").split(".")[:2])) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old. {needed}.")


def _install_python_tools(group: str) -> None:
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        purpose = "create .venv (on Debian and Ubuntu, install python3-venv)"
        run(purpose, sys.executable, "-m", "venv", "--clear", VENV)
    sufficient = [
        ROOT / "tools/requirements" / f"{name}.txt" for name in GROUPS[GROUPS.index(group) :]
    ]
    stamp = VENV / ".installed"
    if _read(stamp) in map(_fingerprint, sufficient):
        return
    print(f"Installing the Python {group} tools into .venv", flush=True)
    pip_install = ("-m", "pip", "install", "--require-hashes", "--no-deps", "-r")
    run("install the Python tools", PYTHON, *pip_install, sufficient[0])
    stamp.write_text(_fingerprint(sufficient[0]))


def _install_node_tools(*, with_checkers: bool) -> None:
    lock = _fingerprint(ROOT / "package-lock.json")
    scope = "--include=dev" if with_checkers else "--omit=dev"
    stamp = NODE_MODULES / ".installed"
    if _read(stamp) in (f"{lock} {scope}", f"{lock} --include=dev"):
        return
    print("Installing the npm packages into node_modules", flush=True)
    run("install the npm packages", "npm", "ci", "--ignore-scripts", "--no-audit", scope)
    stamp.write_text(f"{lock} {scope}")


def _fingerprint(lock_file: Path) -> str:
    return hashlib.sha256(lock_file.read_bytes()).hexdigest()


def _read(stamp: Path) -> str:
    return stamp.read_text() if stamp.exists() else ""


@contextlib.contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    CACHE.mkdir(exist_ok=True)
    with (CACHE / "install.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
