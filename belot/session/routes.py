"""Which function answers each kind of request. Features load on first use, to start quickly."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar, cast, get_args

from belot.errors import Refusal
from belot.record import Record
from belot.session.protocol.common import Nothing
from belot.session.protocol.table import Frame

BAD_REQUEST = "bad_request"
# The modules of `requests`, in the order in which they are searched: what a start needs is first.
FEATURES: tuple[str, ...] = (
    "setup",
    "table",
    "storage",
    "friends",
    "coach",
    "progress",
    "lessons",
    "result",
    "ladder",
    "history",
    "backups",
    "sharing",
    "daily",
    "pad",
    "pairing",
    "room_guest",
    "room_host",
)

_Data = TypeVar("_Data")
_Answer = TypeVar("_Answer", bound=Callable[..., "Reply[Any]"])


class Reply(NamedTuple, Generic[_Data]):
    record: Record | None = None  # None leaves the record as it was
    frames: Sequence[Frame] = ()
    data: _Data = cast(Any, None)


class Route(NamedTuple):
    answer: Callable[..., Reply[object]]
    takes: Mapping[
        str, Any
    ]  # the annotation of each of "store", "record" and "request" that it has
    data: Any  # the shape of the reply's data

    @property
    def request(self) -> Any:
        return self.takes.get("request", Nothing)


_routes: dict[str, Route] = {}


def route(answer: _Answer) -> _Answer:
    """Lets `answer(store, record, request) -> Reply[data]` answer the request that has its name.

    It may leave out any of the three. Its annotations are the protocol. If `record` is a plain
    Record, the request must bring one.
    """
    takes = dict(answer.__annotations__)
    _routes[answer.__name__] = Route(answer, takes, *get_args(takes.pop("return")))
    return answer


def route_for(request_type: str) -> Route:
    for feature in FEATURES:
        if request_type not in _routes:
            import_module(f"belot.session.requests.{feature}")
    if request_type not in _routes:
        raise Refusal(BAD_REQUEST, field="type")
    return _routes[request_type]


def every_route() -> dict[str, Route]:
    for feature in FEATURES:
        import_module(f"belot.session.requests.{feature}")
    return dict(_routes)
