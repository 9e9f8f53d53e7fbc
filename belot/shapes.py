"""Checks parsed JSON against a TypedDict, so that one definition serves mypy, the page and this.

A `range` in `Annotated` bounds a number, or the length of a text or a list.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeGuard,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    is_typeddict,
)

from belot.errors import Refusal

_Shape = TypeVar("_Shape")
_Test = Callable[[Any], bool]


def checked(value: object, shape: type[_Shape], code: str) -> _Shape:
    """`value` itself, or Refusal(code) naming its first bad field. Unknown fields are let be."""
    if not isinstance(value, dict):
        raise Refusal(code, field="shape")
    if field := _bad_field(value, shape):
        raise Refusal(code, field=field)
    return cast(_Shape, value)


def has_shape(value: object, shape: type[_Shape]) -> TypeGuard[_Shape]:
    return fits(value, shape)


def fits(value: object, kind: Any) -> bool:
    """`kind` is any annotation that JSON can hold."""
    return _test_for(kind)(value)


def _bad_field(value: Mapping[str, object], shape: Any) -> str | None:
    for name, test, is_optional in _fields_of(shape):
        if not (test(value[name]) if name in value else is_optional):
            return name
    return None


@cache
def _fields_of(shape: Any) -> list[tuple[str, _Test, bool]]:
    optional = shape.__optional_keys__
    return [
        (name, _test_for(kind), name in optional) for name, kind in shape.__annotations__.items()
    ]


@cache  # Taking an annotation apart costs far more than testing a value.
def _test_for(kind: Any) -> _Test:
    form, parts = get_origin(kind), get_args(kind)
    if form is None:
        return _plain_test(kind)
    if form is Literal:
        return lambda value: any(value == one and type(value) is type(one) for one in parts)
    if form in (NotRequired, Annotated):
        return _test_for(parts[0]) if form is NotRequired else _bounded(*parts)
    return _compound_test(form, [_test_for(part) for part in parts])


def _bounded(kind: Any, allowed: range) -> _Test:
    test = _test_for(kind)
    return lambda value: test(value) and (value if type(value) is int else len(value)) in allowed


def _compound_test(form: object, tests: list[_Test]) -> _Test:
    if form in (Union, UnionType):
        return lambda value: any(test(value) for test in tests)
    if form in (dict, Mapping):
        return lambda value: type(value) is dict and all(map(tests[1], value.values()))
    if form in (list, Sequence):
        return lambda value: type(value) is list and all(map(tests[0], value))
    if form is tuple:
        return lambda value: (
            type(value) is list
            and len(value) == len(tests)
            and all(test(item) for test, item in zip(tests, value, strict=True))
        )
    raise TypeError(f"JSON has no {form}")


def _plain_test(kind: Any) -> _Test:
    if is_typeddict(kind):
        return lambda value: type(value) is dict and _bad_field(value, kind) is None
    if isinstance(kind, type) and issubclass(kind, Enum):
        return lambda value: any(value == member.value for member in kind)
    if kind is object:
        return lambda _: True
    types = (int, float) if kind is float else (kind or NoneType,)
    return lambda value: type(value) in types  # True is not a number here
