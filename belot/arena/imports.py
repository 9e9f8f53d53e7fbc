"""Keeps each bot's own modules apart from its rival's, though both run in one process."""

import gc
import os
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

_ALWAYS_SHARED = {"belot", "__main__"}
_PACKAGE_FOLDERS = {"site-packages", "dist-packages"}


class OwnImports:
    """One bot's modules and search path. Python sees them only during that bot's `turn`.

    The standard library and installed packages are shared, since many cannot be loaded twice.
    """

    def __init__(self, folder: Path) -> None:
        beside = {module.name for module in pkgutil.iter_modules([str(folder)])}
        self._beside = beside - sys.stdlib_module_names - _ALWAYS_SHARED
        self._usual_folders = {Path(entry).resolve() for entry in sys.path} - {folder}
        self._modules: dict[str, ModuleType] = {}
        # A bot may change these to find its files, and its paths may be relative.
        self._search = [str(folder), *sys.path], sys.path_importer_cache.copy()
        self._own_cwd = self._usual_cwd = str(Path.cwd())

    @contextmanager
    def turn(self) -> Iterator[None]:
        hidden = self._hide_namesakes()
        before, usual_search = set(sys.modules), (sys.path, sys.path_importer_cache)
        sys.modules.update(self._modules)
        sys.path, sys.path_importer_cache = self._search
        self._move_to(self._own_cwd)
        try:
            yield
        finally:
            new = sys.modules.keys() - before
            own = [name for name in new if name in self._modules or self._is_own(name)]
            self._modules = {name: sys.modules.pop(name) for name in own}
            self._search = sys.path, sys.path_importer_cache
            self._own_cwd = os.getcwd()  # noqa: PTH109 (a Path costs more than a simple bot's move)
            self._move_to(self._usual_cwd)
            sys.path, sys.path_importer_cache = usual_search
            sys.modules.update(hidden)

    def unload(self) -> None:
        """Empties the modules, since `atexit` or `typing` may still hold a function of theirs."""
        for name, module in self._modules.items():
            contents = getattr(module, "__dict__", {})
            if contents.get("__name__") == name and _is_python(contents.get("__file__")):
                contents.clear()
        self._modules = {}
        gc.collect()

    def _move_to(self, cwd: str) -> None:
        if self._own_cwd != self._usual_cwd:
            os.chdir(cwd)

    def _hide_namesakes(self) -> dict[str, ModuleType]:
        """A package beside the bot comes before an installed one, even if the rival loaded that."""
        if not (taken := self._beside & sys.modules.keys()):
            return {}
        names = [name for name in sys.modules if _top_of(name) in taken]
        return {name: sys.modules.pop(name) for name in names}

    def _is_own(self, name: str) -> bool:
        top = _top_of(name)
        if top in _ALWAYS_SHARED:
            return False
        folder = _found_in(sys.modules.get(top) or sys.modules[name])
        if top in sys.stdlib_module_names:
            return folder is not None and folder not in self._usual_folders
        return top in self._beside or folder is None or folder.name not in _PACKAGE_FOLDERS


def _top_of(name: str) -> str:
    return name.partition(".")[0]


def _is_python(file: object) -> bool:
    return isinstance(file, str | os.PathLike) and Path(file).suffix in (".py", ".pyc")


def _found_in(module: ModuleType) -> Path | None:
    """The folder that holds this module's file, or this package's folder."""
    contents = getattr(module, "__dict__", {})
    place = next(iter(contents.get("__path__") or ()), contents.get("__file__"))
    return Path(place).parent.resolve() if place else None
