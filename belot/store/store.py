"""One request's view of what the phone keeps. It stores nothing: the reply carries its changes.

A request starts with whatever the page attached. If it reads anything else, it ends in `Missing`,
and the page asks again with that too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Literal, TypedDict

from belot.errors import Refusal
from belot.json_text import write_json
from belot.store.document import FROM_A_NEWER_RELEASE, Document, Value

ARCHIVE = "archive/"  # Keys under this are in IndexedDB, and all others in localStorage.
ASIDE = "aside:"
LISTING = "?"  # begins a request for keys, where any other asks for a text
KEYS_AT_ONCE = 500  # as in web/engine/store.js

Attached = Mapping[str, str | Sequence[str] | None]


class Missing(Exception):
    def __init__(self, keys: list[str]) -> None:
        super().__init__(keys)
        self.keys = keys


class SetAside(TypedDict):
    """A copy of the document `of` is now kept under `key`."""

    of: str
    key: str
    cause: Literal["damaged", "newer"]


class Changes(TypedDict):
    """The page stores the `writes` if all that was `read` is still as it was.

    Each group lies in one kind of storage, and is stored whole or not at all, in order. A null
    text removes its key. What storage refuses is held in memory, unless it `mustLast`.
    `summaries` are for Home, by key.
    """

    read: Sequence[str]
    writes: Sequence[Mapping[str, str | None]]
    mustLast: bool
    summaries: Mapping[str, object]
    setAside: Sequence[SetAside]


def listing_of(prefix: str, after: str = "") -> str:
    """What to fetch for the next keys with this prefix."""
    return LISTING + write_json([prefix, after])


class Store:
    def __init__(self, attached: Attached, *, has_archive: bool = True) -> None:
        self.must_last = False
        self._attached, self.has_archive = attached, has_archive
        self._read: dict[str, None] = {}
        self._writes: list[tuple[str, str | None]] = []
        self._written: dict[str, str | None] = {}
        self._summaries: dict[str, object] = {}
        self._set_aside: list[SetAside] = []

    def __getitem__(self, document: Document[Value]) -> Value:
        """What cannot be read is set aside, and the rest kept. A newer release's is refused."""
        text = self.text(document.key)
        if text is None:
            return document.empty
        try:
            salvaged = document.salvaged(text)
        except Refusal as refusal:
            is_newer = refusal.code in FROM_A_NEWER_RELEASE
            if is_newer and not document.makes_way:
                raise
            self.set_aside(document.key, "newer" if is_newer else "damaged")
            return document.empty
        if salvaged.is_whole:
            return salvaged.value
        self.set_aside(document.key, "damaged")
        return self._put(document, salvaged.value)

    def __setitem__(self, document: Document[Value], value: Value) -> None:
        if value != self[document]:
            self._put(document, value)

    def summarise(self, document: Document[Value]) -> None:
        value = self[document]
        if document.for_home and self.text(document.key) is not None:
            self._summaries[document.key] = document.for_home(value)

    def set_aside(self, key: str, cause: Literal["damaged", "newer"]) -> str:
        """Moves a text to where Settings offers it as a file, and gives its new key."""
        copy = self.copy_aside(key, self.text(key) or "", cause)
        self.write(key, None)
        return copy

    def copy_aside(self, of: str, text: str, cause: Literal["damaged", "newer"]) -> str:
        copy = self.keep_copy(ASIDE, text)
        self._set_aside.append(SetAside(of=of, key=copy, cause=cause))
        return copy

    def keep_copy(self, prefix: str, text: str) -> str:
        """Under the first number that is free, unless it is there already."""
        key = next(key for n in count(1) if self.text(key := f"{prefix}{n}") in (None, text))
        self.write(key, text)
        return key

    def text(self, key: str) -> str | None:
        if key in self._written:
            return self._written[key]
        self.fetch([key])
        text = self._attached[key]
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        if text != self.text(key):
            self._writes.append((key, text))
            self._written[key] = text

    def fetch(self, keys: Iterable[str]) -> None:
        """Asks for many at once, where reading them one by one would take a trip for each."""
        wanted = dict.fromkeys(keys)
        missing = [key for key in wanted if key not in self._attached]
        if missing and not self.has_archive and any(ARCHIVE in key for key in missing):
            raise Refusal("archive_failed")
        if missing:
            raise Missing(missing)
        self._read |= wanted

    def keys(self, prefix: str, after: str = "") -> Iterator[str]:
        """In order. They are fetched as they are needed."""
        while True:
            listing = listing_of(prefix, after)
            self.fetch([listing])
            listed = list(self._attached[listing] or ())
            is_last = len(listed) < KEYS_AT_ONCE
            own = (key for key in self._written if key.startswith(prefix) and key > after)
            keys = sorted({*listed, *(key for key in own if is_last or key < listed[-1])})
            yield from (key for key in keys if self._written.get(key, "") is not None)
            if is_last:
                return
            after = listed[-1]

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    def discard_writes(self) -> None:
        self._writes, self._written, self._summaries, self._set_aside = [], {}, {}, []

    def changes(self) -> Changes:
        return Changes(
            read=list(self._read),
            writes=self._grouped(),
            mustLast=self.must_last,
            summaries=self._summaries,
            setAside=self._set_aside,
        )

    def _grouped(self) -> list[dict[str, str | None]]:
        """Only a transaction may put a key's later text in an earlier one's place."""
        groups: list[dict[str, str | None]] = []
        last = ""
        for key, text in self._writes:
            is_archived = key.startswith(ARCHIVE)
            joins = groups and is_archived == last.startswith(ARCHIVE)
            if not joins or (not is_archived and key in groups[-1] and key != last):
                groups.append({})
            groups[-1][key], last = text, key
        return groups

    def _put(self, document: Document[Value], value: Value) -> Value:
        if value == document.empty:
            self.write(document.key, None)
            self._summaries.pop(document.key, None)
            return value
        value, text = document.fitted(value)
        self.write(document.key, text)
        if document.for_home:
            self._summaries[document.key] = document.for_home(value)
        return value
