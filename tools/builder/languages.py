"""The folders of web/locales/, each as its language.json describes it (docs/development.md)."""

import json
import re
from typing import Any

from tools.builder import BuildError, Files

FIRST = "fa"
DESCRIPTION = "language.json"
REQUIRED = ("name", "direction", "firstWeekday", "early")
# What the page knows of every language before any strings have arrived.
FOR_THE_PAGE = """{
  name: string, direction: string, firstWeekday: number, notDownloaded: string, logo?: string,
  alsoTagged?: string[], timeZones?: string[], beatsEnglish?: boolean, showsPresets?: boolean
}"""
_FOR_THE_BUILD = ("early", "indices", "grammar")
_EARLY_WORDS = re.compile(r"\{\{(paragraphs|links|line):(\w+)\}\}")

Language = dict[str, Any]


def codes(page: Files) -> list[str]:
    return sorted(
        {code for path in page if (code := code_of(path))}, key=lambda code: (code != FIRST, code)
    )


def code_of(path: str) -> str | None:
    return path.split("/")[1] if path.startswith("locales/") else None


def logos(page: Files) -> dict[str, str]:
    """The path of the logo, for each language that has its own."""
    return {code: path for code in codes(page) if (path := f"locales/{code}/logo.svg") in page}


def described(page: Files) -> dict[str, Language]:
    return {code: _describe(code, page) for code in codes(page)}


def modules(page: Files) -> Files:
    languages = described(page)
    listing = {
        code: {key: value for key, value in language.items() if key not in _FOR_THE_BUILD}
        for code, language in languages.items()
    }
    grammar = {code: language.get("grammar", {}) for code, language in languages.items()}
    return {
        "languages.js": module("LANGUAGES", FOR_THE_PAGE, listing),
        "grammar.js": module("GRAMMAR", "Record<string, string[][]>", grammar),
    }


def module(name: str, shape: str, by_language: object) -> bytes:
    listing = json.dumps(by_language, ensure_ascii=False, separators=(",", ":"))
    kind = f"Record<string, {' '.join(shape.split())}>"
    return f"/** @type {{{kind}}} */\nexport const {name} = {listing};\n".encode()


def with_early_words(source: bytes, page: Files) -> bytes:
    """For what must speak when no strings can be loaded: `{{paragraphs:old}}` becomes that text in
    every language, as markup that is safe inside any kind of quotation marks."""

    def in_every_language(hole: re.Match[str]) -> str:
        form, key = hole.groups()
        parts = []
        for code, language in described(page).items():
            if key not in language["early"]:
                raise BuildError(f'web/locales/{code}/{DESCRIPTION}: "early" lacks "{key}".')
            text = re.sub(r"""[&<>"'`$\\\n]""", _entity, language["early"][key])
            if form == "links":
                text = f"<a href=guide-{code}.html>{text}</a>"
            tag = "bdi" if form == "line" else "p"
            parts.append(f"<{tag} lang={code} dir={language['direction']}>{text}</{tag}>")
        return (" · " if form == "line" else "").join(parts)

    return _EARLY_WORDS.sub(in_every_language, source.decode()).encode()


def _entity(sign: re.Match[str]) -> str:
    return f"&#{ord(sign[0])};"


def _describe(code: str, page: Files) -> Language:
    language = _read(f"locales/{code}/{DESCRIPTION}", page, *REQUIRED)
    if language["direction"] not in ("ltr", "rtl"):
        raise BuildError(f'web/locales/{code}/{DESCRIPTION}: "direction" must be "ltr" or "rtl".')
    failed = "common.languageFailed"
    words = _read(f"locales/{code}/common.json", page, failed)
    if logo := logos(page).get(code):
        language["logo"] = logo
    return language | {"notDownloaded": words[failed].replace("{language}", language["name"])}


def _read(path: str, page: Files, *required: str) -> Language:
    if path not in page:
        raise BuildError(f"web/{path} is missing.")
    try:
        content: Language = json.loads(page[path])
    except ValueError as error:
        raise BuildError(f"web/{path} is not JSON: {error}.") from error
    if lacking := [key for key in required if key not in content]:
        raise BuildError(f'web/{path} lacks "{lacking[0]}".')
    return content
