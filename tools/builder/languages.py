"""Lists the folders of web/locales/ for the page, each as its own common.json describes it."""

import json

from tools.builder import BuildError, Files

FIRST = "fa"


def module(page: Files) -> Files:
    codes = {name.split("/")[1] for name in page if name.startswith("locales/")}
    ordered = sorted(codes, key=lambda code: (code != FIRST, code))
    listing = json.dumps({code: _describe(code, page) for code in ordered}, ensure_ascii=False)
    shape = "Record<string, {name: string, direction: string, notDownloaded: string}>"
    source = f"/** @type {{{shape}}} */\nexport const LANGUAGES = {listing};\n"
    return {"languages.js": source.encode()}


def _describe(code: str, page: Files) -> dict[str, str]:
    """What the page says of a language before its strings have arrived."""
    path = f"locales/{code}/common.json"
    try:
        words = json.loads(page[path])
        name, direction = words["common.languageName"], words["common.languageDirection"]
        not_downloaded = words["common.languageFailed"].replace("{language}", name)
    except KeyError as error:
        raise BuildError(f"the language web/locales/{code} lacks {error}.") from error
    except ValueError as error:
        raise BuildError(f"web/{path} is not JSON: {error}.") from error
    if direction not in ("ltr", "rtl"):
        raise BuildError(f'web/{path}: common.languageDirection must be "ltr" or "rtl".')
    return {"name": name, "direction": direction, "notDownloaded": not_downloaded}
