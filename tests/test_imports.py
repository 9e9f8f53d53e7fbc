"""Imports run one way: a folder may import only from those before it in its list."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from tools.builder import ROOT

PAGE = "vendor storage offline engine shell cards ui table progress match pairing coach"
PAGE += " sharing guide daily masters ladder lessons pad history settings room friends home ."
PYTHON = "belot belot/languages belot/bots belot/record.py belot/match_setup.py"
PYTHON += " belot/routing.py belot/pairing"
PYTHON += " belot/store belot/settings.py belot/table belot/coach belot/progress belot/matches"
PYTHON += " belot/ladder belot/practice belot/lessons belot/sharing belot/daily belot/__init__.py"
PYTHON += " belot/masters belot/history belot/newcomer belot/result belot/pad belot/backups"
PYTHON += " belot/room belot/session belot/arena belot/cli"
PYTHON += " tools/__init__.py tools/builder tools/harness tools/training tools/benchmarks tests"
# A type counts too: `@import {Frame} from "..."`.
SCRIPT_IMPORT = re.compile(r'(?:from |import\(|import )"(\.[^"]+)"')


def page_imports():
    scripts = (path for path in (ROOT / "web").rglob("*.js") if path.parent.name != "vendor")
    return {
        path: {(path.parent / name).resolve() for name in SCRIPT_IMPORT.findall(read(path))}
        for path in scripts
    }


def python_imports():
    modules = [path for top in ("belot", "tools", "tests") for path in (ROOT / top).rglob("*.py")]
    return {path: set(modules_named_in(path)) - {path} for path in modules}


def modules_named_in(path):
    for node in ast.walk(ast.parse(read(path))):
        if isinstance(node, ast.Import):
            yield from filter(None, (file_of(alias.name) for alias in node.names))
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from filter(None, (file_of(name) or file_of(node.module) for name in names))


def file_of(module):
    path = ROOT / module.replace(".", "/")
    return next(
        filter(lambda file: file.exists(), [path.with_suffix(".py"), path / "__init__.py"]), None
    )


def read(path):
    return path.read_text("utf-8")


def rank(path, folders):
    """The place of the nearest listed folder. A new folder fails here until it has a place."""
    home = next(place for place in (path, *path.parents) if place in folders)
    assert home not in (ROOT / "web", ROOT / "belot") or path.parent == home, f"list {path.parent}"
    return folders.index(home)


@pytest.mark.parametrize(
    ("imports", "folders"),
    [
        (page_imports, [ROOT / "web" / name for name in PAGE.split()]),
        (python_imports, [ROOT / name for name in PYTHON.split()]),
    ],
    ids=["page", "python"],
)
def test_imports_run_one_way(imports, folders):
    graph = imports()
    assert sum(map(len, graph.values())) > len(graph) > 50
    upstream = [
        f"{path.relative_to(ROOT)} imports {used.relative_to(ROOT)}"
        for path in graph
        for used in graph[path]
        if rank(used, folders) > rank(path, folders)
    ]
    assert not upstream, "\n".join(sorted(upstream))
    TopologicalSorter(graph).prepare()  # Raises CycleError if files import each other.
