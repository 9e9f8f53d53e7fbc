"""The one way in for JSON that came from outside the engine, and the one way out."""

import json
import re
from math import isfinite

from belot.errors import Refusal

MAX_DEPTH = 16

_NOT_BRACKETS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)
_ONE_KIND_OF_BRACKET = str.maketrans("{}", "[]")


class TooDeep(ValueError):
    """The text nests more than MAX_DEPTH levels."""


def parsed(text: str) -> object:
    """A number that JSON cannot write back, such as 1e999, reads as null. Raises ValueError."""
    # A stack overflow in WebAssembly kills the interpreter, so the depth is checked first.
    if _nests_too_deeply(text):
        raise TooDeep
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


def read_json(text: str, code: str) -> dict[str, object]:
    """Parses a JSON object, or raises Refusal(code) with the field "depth", "syntax" or "shape"."""
    try:
        data = parsed(text)
    except TooDeep as error:
        raise Refusal(code, field="depth") from error
    except ValueError as error:
        raise Refusal(code, field="syntax") from error
    if not isinstance(data, dict):
        raise Refusal(code, field="shape")
    return data


def write_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _finite(written: str) -> float | None:
    number = float(written)
    return number if isfinite(number) else None


def _nests_too_deeply(text: str) -> bool:
    brackets = _NOT_BRACKETS.sub("", text).translate(_ONE_KIND_OF_BRACKET)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    return "[]" in brackets or brackets.count("[") > MAX_DEPTH
