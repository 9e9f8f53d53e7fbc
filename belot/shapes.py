"""Checks parsed JSON against a TypedDict, so that one definition serves mypy, the page and this.

A `range` in `Annotated` bounds a number, or the length of a text or a list.
"""

from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    is_typeddict,
)

from belot.errors import Refusal

_Shape = TypeVar("_Shape")


def checked(value: object, shape: type[_Shape], code: str) -> _Shape:
    """`value` itself, or Refusal(code) naming its first bad field. Unknown fields are let be."""
    if not isinstance(value, dict):
        raise Refusal(code, field="shape")
    if field := _bad_field(value, shape):
        raise Refusal(code, field=field)
    return cast(_Shape, value)


def has_shape(value: object, shape: type) -> bool:
    return _fits(value, shape)


def _bad_field(value: Mapping[str, object], shape: Any) -> str | None:
    for name, kind in shape.__annotations__.items():
        if not (_fits(value[name], kind) if name in value else name in shape.__optional_keys__):
            return str(name)
    return None


def _fits(value: Any, kind: Any) -> bool:
    form, parts = get_origin(kind), get_args(kind)
    if form is None:
        return _fits_plain(value, kind)
    if form is NotRequired:
        return _fits(value, parts[0])
    if form is Annotated:
        return _fits(value, parts[0]) and (value if type(value) is int else len(value)) in parts[1]
    if form is Literal:
        return any(value == choice and type(value) is type(choice) for choice in parts)
    if form in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if form in (dict, Mapping):
        return type(value) is dict and all(_fits(item, parts[1]) for item in value.values())
    if form in (list, Sequence):
        return type(value) is list and all(_fits(item, parts[0]) for item in value)
    if form is tuple:
        return type(value) is list and len(value) == len(parts) and all(map(_fits, value, parts))
    raise TypeError(f"JSON has no {kind}")


def _fits_plain(value: object, kind: Any) -> bool:
    if is_typeddict(kind):
        return type(value) is dict and _bad_field(value, kind) is None
    if isinstance(kind, type) and issubclass(kind, Enum):
        return any(value == member.value for member in kind)
    if kind is float:
        return type(value) in (int, float)
    return kind is object or type(value) is (kind or NoneType)  # True is not a number here
