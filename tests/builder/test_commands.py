"""The commands that people type, run as they would run them."""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.breadth import amount
from tools.builder import CACHE, NODE_MODULES, ROOT, folders, site, toolchain

pytestmark = pytest.mark.slow
BUILD = (sys.executable, ROOT / "build.py")
# A download, and the slowest steps, which only the thorough run does a second time. A step is kept
# under the hash of its input, so a file that came out otherwise would still be packed anew.
BORROWED_STEPS = amount(("micropip", "wasm", "xz"), ("micropip",))
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def error_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@contextlib.contextmanager
def serving(*command, **options):
    """Yields a function that fetches a path from the address which the command prints."""
    with subprocess.Popen(
        [*command, "--port", "0"], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            yield lambda path: LOOPBACK.open(address + path)
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield str(listener.getsockname()[1])


def test_serve_prints_an_address_with_the_game():
    with serving(*BUILD, "serve") as fetch:
        assert json.load(fetch("release.json"))["id"] in fetch("").read().decode()
        assert fetch("main.js").headers["Content-Type"] == "text/javascript"


def test_a_bad_port_is_named(busy_port):
    assert f"port {busy_port} is already in use" in error_of(*BUILD, "serve", "--port", busy_port)
    assert "70000 is not a port" in error_of(*BUILD, "serve", "--port", "70000")


def test_out_refuses_a_folder_that_is_in_use(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    assert "thesis.txt" in error_of(*BUILD, "--out", ".", cwd=tmp_path)
    assert folders.read(tmp_path) == {"thesis.txt": b"years of work"}


def test_a_missing_node_is_named(tmp_path):
    assert "Node 20.19" in error_of(*BUILD, "--out", tmp_path, env=os.environ | {"PATH": ""})


def test_pip_installs_the_same_bytes_from_a_git_url_and_they_need_no_node(tmp_path, busy_port):
    """The clone builds afresh, so this also shows that a build is reproducible."""
    began = tmp_path.stat().st_mtime
    site.build(tmp_path / "here")
    clone = commit_a_copy(tmp_path / "repository", steps_used_since=began)
    pip = (sys.executable, "-m", "pip")
    url = f"git+{clone.as_uri()}"
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, url)
    (wheel,) = tmp_path.glob("belot-*.whl")
    home = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run(*pip, "--python", home, "install", "--no-index", wheel)

    assert folders.read(next(home.rglob("cli/site"))) == folders.read(tmp_path / "here")
    belot = (home / toolchain.PYTHON.parent.name / "belot", "serve")
    bare = {"env": {"PATH": ""}, "cwd": home}
    with serving(*belot, **bare) as fetch:
        assert fetch("").read() == (tmp_path / "here/index.html").read_bytes()
    assert "already in use" in error_of(*belot, "--port", busy_port, **bare)
    (home / "bot.py").write_text("def choose(view):\n    return view.legal[0]\n")
    arena = (belot[0], "arena", "bot.py", "--against", "expert", "--deals", "2")
    assert "points a deal" in subprocess.check_output(arena, text=True, **bare)


def commit_a_copy(folder, steps_used_since):
    """The working tree as a repository. It links to our tools, so that nothing is downloaded."""
    for name in ("belot", "tools", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(Path.is_file, ROOT.glob("[!.]*")):
        shutil.copy(path, folder)
    for tools in (toolchain.VENV, NODE_MODULES):
        (folder / tools.name).symlink_to(tools)
    for step in BORROWED_STEPS:
        for made in (CACHE / "steps").glob(f"{step}-*"):
            if made.stat().st_mtime >= steps_used_since:
                shutil.copytree(made, folder / made.relative_to(ROOT))
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", "--force", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "A copy")
    return folder
