"""A document: one kind of kept data, declared once by the feature that owns it."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from belot.errors import DAMAGED, Refusal
from belot.json_text import read_json
from belot.shapes import fits

NEWER = "record_newer"
FROM_A_NEWER_RELEASE = (NEWER, "unknown_rule")

Value = TypeVar("Value")
_Row = TypeVar("_Row")


class Salvage:
    """Takes what is sound out of a stored text, and remembers whether that was all of it."""

    def __init__(self, version: int) -> None:
        self._version = version
        self.is_whole = True

    def opened(self, text: str) -> dict[str, object]:
        """The text's fields. Raises Refusal if it is no JSON object, or a newer release's."""
        fields = read_json(text, DAMAGED)
        version = fields.get("version")
        if type(version) is not int or version < 1:
            self.is_whole = False
        elif version > self._version:
            raise Refusal(NEWER, version=version)
        return fields

    def value(self, stored: object, kind: Any, fallback: _Row) -> _Row:
        if fits(stored, kind):
            return stored  # type: ignore[return-value]
        self.is_whole = False
        return fallback

    def rows(self, stored: object, kind: Any) -> list[Any]:
        """Those of a list's items that are of this kind."""
        listed: list[object] = self.value(stored, list[object], [])
        return self.only(listed, lambda row: fits(row, kind))

    def only(self, rows: Collection[_Row], is_sound: Callable[[_Row], bool]) -> list[_Row]:
        sound = [row for row in rows if is_sound(row)]
        self.is_whole &= len(sound) == len(rows)
        return sound


class Salvaged(NamedTuple, Generic[Value]):
    value: Value
    is_whole: bool


@dataclass(frozen=True, eq=False)
class Document(Generic[Value]):
    """Values are never changed in place, since the last one read is handed out again."""

    key: str
    version: int
    most_characters: int
    empty: Value
    read: Callable[[str, Salvage], Value]  # drops a bad row alone, or raises Refusal
    write: Callable[[Value], str]
    # Ours and a backup's. Without this, or a `Part` of its own, backups leave the document out.
    merge: Callable[[Value, Value], Value] | None = None
    # Names each thing that it holds, so that an import can tell that a limit left some out.
    holds: Callable[[Value], Collection[Hashable]] = lambda _: ()
    # Without this, a value that is too long is refused.
    without_oldest: Callable[[Value], Value] | None = None
    for_home: Callable[[Value], object] | None = None  # what the page draws before Python starts
    # A newer release's is left alone and refused, unless it is set aside so that play can go on.
    makes_way: bool = False
    _last: dict[str, Salvaged[Value]] = field(default_factory=dict, init=False)

    def salvaged(self, text: str) -> Salvaged[Value]:
        """Raises Refusal. Length is not judged here: what a phone already holds always opens."""
        if text not in self._last:
            salvage = Salvage(self.version)
            self._remember(text, Salvaged(self.read(text, salvage), salvage.is_whole))
        return self._last[text]

    def fitted(self, value: Value) -> tuple[Value, str]:
        """As much of the value as the limit allows, and its text."""
        while len(text := self.write(value)) > self.most_characters:
            shorter = self.without_oldest(value) if self.without_oldest else value
            if shorter == value:
                raise Refusal("too_much_kept")
            value = shorter
        self._remember(text, Salvaged(value, True))
        return value, text

    def _remember(self, text: str, salvaged: Salvaged[Value]) -> None:
        self._last.clear()
        self._last[text] = salvaged
