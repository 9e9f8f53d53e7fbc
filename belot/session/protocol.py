"""What comes back for any request."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from belot.store.store import Changes
from belot.table.protocol import Frame


class Answer(TypedDict):
    """`record` is the one that was sent, changed or not."""

    record: str | None
    frames: Sequence[Frame]
    data: object
    changes: Changes


class Needs(TypedDict):
    """The request must be sent again, with what is stored under these keys too."""

    needs: Sequence[str]


class RefusalCause(TypedDict):
    code: str
    details: Mapping[str, object]


class Refused(TypedDict):
    error: RefusalCause
