"""What comes back for any request."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from belot.session.protocol.table import Frame


class MatchScore(TypedDict):
    """For Home's Resume. The team of this phone's first person is `ours`."""

    ours: int
    theirs: int
    isAlone: bool


class Answer(TypedDict):
    """`record` is the one that was sent, changed or not. `finished`: it is due for the archive."""

    record: str | None
    finished: bool
    score: MatchScore | None
    frames: Sequence[Frame]
    data: object


class RefusalCause(TypedDict):
    code: str
    details: Mapping[str, object]


class Refused(TypedDict):
    error: RefusalCause
