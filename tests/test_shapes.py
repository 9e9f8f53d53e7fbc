from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from belot.errors import Refusal
from belot.shapes import checked


class Side(StrEnum):
    LEFT = "left"


class Passed(TypedDict):
    type: Literal["passed"]


class Took(TypedDict):
    type: Literal["took"]
    suit: str


class Sample(TypedDict):
    seat: Annotated[int, range(4)]
    name: Annotated[str, range(3)] | None
    events: Sequence[Passed | Took]
    row: tuple[str, int]
    counts: Mapping[str, float]
    side: Side
    version: Literal[1]
    note: NotRequired[bool]


GOOD = {
    "seat": 3,
    "name": None,
    "events": [{"type": "passed"}, {"type": "took", "suit": "H"}],
    "row": ["belote", 20],
    "counts": {"a": 1, "b": 0.5},
    "side": "left",
    "version": 1,
}
BAD = {
    "seat": [4, -1, True, 1.0, "1", None],
    "name": ["abc", 1, []],
    "events": [{}, "", [{"type": "took"}], [{"type": "won"}], [None]],
    "row": [["belote"], [20, "belote"], ["belote", 20, 0]],
    "counts": [[], {"a": "1"}, {"a": True}],
    "side": ["right", [], None],
    "version": [True, 2],
    "note": [None, 1],
}


def bad_field(value):
    with pytest.raises(Refusal) as raised:
        checked(value, Sample, "bad_sample")
    assert raised.value.code == "bad_sample"
    return raised.value.details["field"]


@pytest.mark.parametrize("more", [{}, {"note": True}, {"name": "ab"}, {"unknown": []}])
def test_a_value_that_fits_comes_back(more):
    assert checked(GOOD | more, Sample, "bad_sample") == GOOD | more


@pytest.mark.parametrize("field", BAD)
def test_a_bad_field_is_named(field):
    assert {bad_field(GOOD | {field: value}) for value in BAD[field]} == {field}


@pytest.mark.parametrize("field", GOOD)
def test_a_missing_field_is_named(field):
    assert bad_field({name: GOOD[name] for name in GOOD if name != field}) == field


def test_only_an_object_can_fit():
    assert bad_field([GOOD]) == "shape"
