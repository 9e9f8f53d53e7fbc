"""The one way in for JSON that came from outside the engine."""

import json
import re
from collections.abc import Mapping
from typing import TypeVar

from belot.errors import Refusal

MAX_DEPTH = 16

_Value = TypeVar("_Value")
_NOT_BRACKETS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)
_ONE_KIND_OF_BRACKET = str.maketrans("{}", "[]")


class Fields:
    """A JSON object whose fields are checked as they are read. A bad one raises Refusal(code)."""

    def __init__(self, data: object, code: str) -> None:
        if not isinstance(data, dict):
            raise Refusal(code, field="shape")
        self.data: Mapping[str, object] = data
        self._code = code

    def get(self, name: str, kind: type[_Value]) -> _Value:
        return self._checked(self.data.get(name), kind, name)

    def optional(self, name: str, kind: type[_Value]) -> _Value | None:
        return None if self.data.get(name) is None else self.get(name, kind)

    def number(self, name: str, allowed: range) -> int:
        value = self.get(name, int)
        if value not in allowed:
            raise self.refusal(name)
        return value

    def list_of(self, name: str, kind: type[_Value], length: int | None = None) -> list[_Value]:
        items = self.get(name, list)
        if length is not None and len(items) != length:
            raise self.refusal(name)
        return [self._checked(item, kind, name) for item in items]

    def objects(self, name: str, length: int | None = None) -> list["Fields"]:
        return [Fields(item, self._code) for item in self.list_of(name, dict, length)]

    def refusal(self, name: str) -> Refusal:
        return Refusal(self._code, field=name)

    def _checked(self, value: object, kind: type[_Value], name: str) -> _Value:
        if not isinstance(value, kind) or type(value) is not kind:  # True is not a number here
            raise self.refusal(name)
        return value


class TooDeep(ValueError):
    """The text nests more than MAX_DEPTH levels."""


class ShallowDecoder(json.JSONDecoder):
    """Checks the depth before parsing: a stack overflow in WebAssembly kills the interpreter."""

    def decode(self, s: str, *_: object) -> object:
        if _nests_too_deeply(s):
            raise TooDeep
        return super().decode(s)


def read_json(text: str, code: str) -> Fields:
    """Parses a JSON object, or raises Refusal(code) with the field "depth", "syntax" or "shape"."""
    try:
        data = json.loads(text, cls=ShallowDecoder)
    except TooDeep as error:
        raise Refusal(code, field="depth") from error
    except ValueError as error:
        raise Refusal(code, field="syntax") from error
    return Fields(data, code)


def write_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _nests_too_deeply(text: str) -> bool:
    brackets = _NOT_BRACKETS.sub("", text).translate(_ONE_KIND_OF_BRACKET)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    return "[]" in brackets or brackets.count("[") > MAX_DEPTH
