"""How a function comes to answer the page's request that has its name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar, cast, get_args

from belot.record import Record

BAD_REQUEST = "bad_request"

_Data = TypeVar("_Data")
_Answer = TypeVar("_Answer", bound=Callable[..., "Reply[Any]"])


class Nothing(TypedDict):
    """A request that needs only its type."""


class Reply(NamedTuple, Generic[_Data]):
    record: Record | None = None  # None leaves the record as it was
    frames: Sequence[Mapping[str, object]] = ()
    data: _Data = cast(Any, None)


class Route(NamedTuple):
    answer: Callable[..., Reply[object]]
    takes: Mapping[str, Any]  # the annotation of each parameter, by its name
    data: Any  # the shape of the reply's data

    @property
    def request(self) -> Any:
        return self.takes.get("request", Nothing)


ROUTES: dict[str, Route] = {}


def route(answer: _Answer) -> _Answer:
    """Lets `answer(store, record, request) -> Reply[data]` answer the request that has its name.

    It may leave out any of the three. Its annotations are the protocol. If `record` is a plain
    Record, the request must bring one.
    """
    takes = dict(answer.__annotations__)
    ROUTES[answer.__name__] = Route(answer, takes, *get_args(takes.pop("return")))
    return answer
