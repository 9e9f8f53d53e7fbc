"""What a phone remembers of the deals that it was sent, typed or shared (docs/formats.md)."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple

from belot.json_text import write_json
from belot.sharing import version_one
from belot.sharing.challenge import TIMES
from belot.store.document import Document, Salvage

MOST_DEALS = 200  # from friends, and as many others
MOST_LINKS = 50  # from friends, about one deal

_VERSION = 2
_Time = Annotated[int, TIMES]


class KnownDeck(NamedTuple):
    """What this phone has had to do with one deck. Records and links stay unread until needed."""

    seen: int = 0  # when it was last opened or shared
    shown: bool = False  # it was typed or shared, or the sender's result was looked at
    attempt: str | None = None  # the record of the last try, as far as that went
    results: tuple[str, ...] = ()  # records or links. The first from each seat stands.
    sent: tuple[str, ...] = ()  # the links of those results that were shared
    marks: tuple[str, ...] = ()  # those that its own links bear
    received: Mapping[str, int] = {}  # friends' links, each with its time


KnownDecks = Mapping[str, KnownDeck]  # by the deck's letters


def with_deck(decks: KnownDecks, deck: str, known: KnownDeck) -> KnownDecks:
    """The limit never drops this deck itself, whatever the clock says."""
    if decks.get(deck) == known:
        return decks
    others = _latest({other: kept for other, kept in decks.items() if other != deck}, known)
    return {deck: known._replace(received=_latest_links(known.received)), **others}


def merged(ours: KnownDecks, theirs: KnownDecks) -> KnownDecks:
    """All that either phone knows, within the limits. Our results stay first, and so stand."""
    both = {**theirs, **ours}
    for deck in ours.keys() & theirs.keys():
        own, other = ours[deck], theirs[deck]
        both[deck] = KnownDeck(
            seen=max(own.seen, other.seen),
            shown=own.shown or other.shown,
            attempt=max(own.attempt, other.attempt, key=lambda record: len(record or "")),
            results=_each_once(own.results, other.results),
            sent=_each_once(own.sent, other.sent),
            marks=_each_once(own.marks, other.marks),
            received=_latest_links({**other.received, **own.received}),
        )
    return _latest(both)


def _each_once(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for group in groups for text in group))


def _latest_links(received: Mapping[str, int]) -> Mapping[str, int]:
    return dict(sorted(received.items(), key=lambda link: link[::-1])[-MOST_LINKS:])


def _latest(decks: KnownDecks, coming: KnownDeck | None = None) -> KnownDecks:
    """Within the limits, with room for one that is `coming`."""
    room = {True: MOST_DEALS, False: MOST_DEALS}  # by whether a friend sent it
    if coming:
        room[bool(coming.received)] -= 1
    kept = {}
    for deck in _newest_first(decks):
        room[bool(decks[deck].received)] -= 1
        if room[bool(decks[deck].received)] >= 0:
            kept[deck] = decks[deck]
    return kept


def _newest_first(decks: KnownDecks) -> list[str]:
    return sorted(decks, key=lambda deck: (decks[deck].seen, deck), reverse=True)


def _read(text: str, salvage: Salvage) -> KnownDecks:
    rows = salvage.rows(salvage.opened(text).get("deals"), dict[str, object])
    rows = salvage.only(rows, lambda row: isinstance(row.get("deck"), str))
    return {
        row["deck"]: _known_deck(row, salvage, len(rows) - place) for place, row in enumerate(rows)
    }


def _known_deck(row: dict[str, Any], salvage: Salvage, order: int) -> KnownDeck:
    """`order` counts the rows from the oldest, and stands in for a time that is not known."""
    if "seen" not in row:
        row = version_one.upgraded(row, salvage, order)
    links: dict[str, object] = salvage.value(row.get("received", {}), dict[str, object], {})
    return KnownDeck(
        seen=salvage.value(row["seen"], _Time, order),
        shown=salvage.value(row.get("shown", False), bool, True),
        attempt=salvage.value(row.get("attempt"), str | None, None),
        results=tuple(salvage.rows(row.get("results", []), str)),
        sent=tuple(salvage.rows(row.get("sent", []), str)),
        marks=tuple(salvage.rows(row.get("marks", []), str)),
        received=dict(salvage.rows(list(map(list, links.items())), tuple[str, _Time])),
    )


def _write(decks: KnownDecks) -> str:
    deals = [
        {"deck": deck, "seen": known.seen}
        | {name: it for name, it in known._asdict().items() if it}
        for deck, known in decks.items()
    ]
    return write_json({"version": _VERSION, "deals": deals})


def _without_oldest(decks: KnownDecks) -> KnownDecks:
    return {deck: decks[deck] for deck in _newest_first(decks)[:-1]}


CHALLENGES: Document[KnownDecks] = Document(
    key="challenges",
    version=_VERSION,
    most_characters=1_000_000,
    empty={},
    read=_read,
    write=_write,
    holds=lambda decks: [(deck, link) for deck in decks for link in ("", *decks[deck].received)],
    without_oldest=_without_oldest,
)
