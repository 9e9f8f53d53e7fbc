"""Sorts the page's files by how soon a newcomer needs them, by following what each one names."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from tools.builder import Files, languages

# Each group starts from the files whose paths begin so.
OPENING = ("index.html", "main.js", "home/home-screen.js", "offline/", "engine/ask.js")
# The ladder's first rivals, whom Home shows before any other picture has come.
FIRST_RIVALS = ("ui/portraits/bijan", "ui/portraits/manijeh")
TABLE = ("games.js", "match/game.js", "engine/", "vendor/pyodide")

STATIC_IMPORT = re.compile(r'\b(?:from|import) ?"(\.[^"]+)"')
ANY_IMPORT = re.compile(r'\b(?:from|import)[ (]?"(\.[^"]+)"')
STYLE_PICTURE = re.compile(r'url\("?([^")]+\.svg)')
PAGE_LINK = re.compile(r'(?:href|src)="([^"]+\.(?:js|css))"')
LITERAL = re.compile(r'"([\w./-]+)"')
LIST = re.compile(r"\[[^\[\]]+\]")
CALL = re.compile(r'\("\w+"\)')
# The folder of a picture that is chosen at run time, such as `vendor/courts/${card}.svg`.
PICTURE_FOLDER = re.compile(r'[`"]([\w/-]+/)\$\{[^`]*\.svg')


def opening(page: Files) -> set[str]:
    """Home and the downloader."""
    logos = set(languages.logos(page).values())
    return _reached(page, _starting_with(page, OPENING + FIRST_RIVALS) | logos)


def table(page: Files) -> set[str]:
    """The table and the engine's scripts. A file that is missed here is fetched by its name."""
    reached = _reached(page, _starting_with(page, TABLE), ANY_IMPORT)
    scripts = (page[path].decode() for path in reached if path.endswith(".js"))
    folders = tuple(folder for script in scripts for folder in PICTURE_FOLDER.findall(script))
    return reached | _starting_with(page, folders)


def first_scripts(page: Files) -> list[str]:
    """Those that index.html loads, with all that they import."""
    return sorted(path for path in _reached(page, {"index.html"}) if path.endswith(".js"))


def _starting_with(page: Files, beginnings: tuple[str, ...]) -> set[str]:
    return {path for path in page if path.startswith(beginnings)}


def _reached(page: Files, starts: set[str], imports: re.Pattern[str] = STATIC_IMPORT) -> set[str]:
    reached: set[str] = set()
    while new := (starts & page.keys()) - reached:
        reached |= new
        starts = {named for path in new for named in _named_by(path, page, imports)}
    return reached


def _named_by(path: str, page: Files, imports: re.Pattern[str]) -> Iterator[str]:
    if path == "index.html":
        yield from PAGE_LINK.findall(page[path].decode())
    elif path.endswith(".css"):
        yield from _beside(path, STYLE_PICTURE.findall(page[path].decode()))
    elif path.endswith(".js") and not path.startswith("vendor/pyodide"):
        script = page[path].decode()
        yield from _beside(path, imports.findall(script))
        for literal in LITERAL.findall(script):
            yield literal if literal.endswith(".json") else f"{literal}.css"
        # Beyond main.js, areas of strings stand in lists. A lone name is more likely a screen's.
        for listed in (CALL if path == "main.js" else LIST).findall(script):
            areas = {f"{name}.json" for name in LITERAL.findall(listed)}
            if all(f"locales/{languages.FIRST}/{area}" in page for area in areas):
                strings = _starting_with(page, ("locales/",))
                yield from (file for file in strings if posixpath.basename(file) in areas)


def _beside(path: str, names: Iterable[str]) -> Iterator[str]:
    return (posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) for name in names)
