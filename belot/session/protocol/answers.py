"""What comes back for any request."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from belot.session.protocol.table import Frame


class Answer(TypedDict):
    """`record` is the one that was sent, changed or not. `finished`: it is due for the archive."""

    record: str | None
    finished: bool
    frames: Sequence[Frame]
    data: object


class RefusalCause(TypedDict):
    code: str
    details: Mapping[str, object]


class Refused(TypedDict):
    error: RefusalCause
