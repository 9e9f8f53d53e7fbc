"""What a lesson adds to the table."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from belot.table.protocol import Frame

Mood = Literal["watch", "ask", "right", "wrong"]
LessonButton = Literal["continue", "retry", "finish"]


class LessonTalk(TypedDict):
    """`say` names a text, which may quote the `numbers`. It is null while cards are moving."""

    id: str
    say: str | None
    mood: Mood
    numbers: Mapping[str, int]
    button: LessonButton | None
    progress: float
    hasBids: bool
    isFinished: bool


class LessonFrame(Frame):
    lesson: LessonTalk


class LessonRequest(TypedDict):
    lesson: str
