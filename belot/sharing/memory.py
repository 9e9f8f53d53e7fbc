"""What a phone remembers of the deals that it was sent, typed or shared (docs/formats.md)."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, NotRequired, TypedDict, cast

from belot.documents import Fields, read_json, write_json
from belot.errors import Refusal
from belot.record import Record, record_from_text
from belot.shapes import has_shape
from belot.sharing.challenge import Challenge, challenge_from
from belot.sharing.link import challenge_from_link, deck_letters

MEMORY_VERSION = 1
MAX_MEMORY_CHARACTERS = 1_000_000
MOST_DEALS = 200  # as in web/sharing/memory.js
TIMES = range(253_402_300_800_000)  # in milliseconds, up to the end of the year 9999

_DAMAGED = "record_damaged"


class _Entry(TypedDict):
    """`sent` and `results` are by seat. `received` gives each link's time."""

    deck: str
    shown: NotRequired[bool]
    attempt: NotRequired[str]
    sent: NotRequired[Mapping[str, str]]
    results: NotRequired[Mapping[str, str]]
    received: NotRequired[Mapping[str, int]]


class Received(NamedTuple):
    challenge: Challenge
    time: int
    answer: Challenge | None  # this phone's own play of it


class Past(NamedTuple):
    """What this phone has had to do with one deck."""

    was_shown: bool = False  # it was typed or shared, or the sender's result was looked at
    attempt: Record | None = None  # the last try at it, as far as that went
    sent: tuple[Challenge, ...] = ()  # one for each seat that was shared
    results: tuple[Record, ...] = ()  # the first try that was finished, from each seat

    @property
    def knows_the_cards(self) -> bool:
        if self.results:
            return True
        if self.attempt is None:
            return self.was_shown
        has_played = bool(self.attempt.deal.tricks) or self.attempt.is_over
        return self.was_shown or self.attempt.assisted or has_played

    def own_result(self, challenge: Challenge) -> Challenge | None:
        """This phone's finished play of that deal from that seat: as sent, or else the first."""
        tries = [record for record in (*self.results, self.attempt) if record and record.is_over]
        played = (challenge_from(record, record.deal, record.people[0], "") for record in tries)
        results = [*self.sent, *played]
        return next((own for own in results if _terms(own) == _terms(challenge)), None)


def past_of(challenge: Challenge, memory: str | None) -> Past:
    """A memory that cannot be read is the same as none: it must never stop a link from opening."""
    deck = deck_letters(challenge.deal)
    with suppress(Refusal):
        for entry in entries_in(memory or ""):
            if entry["deck"] == deck:
                return _past(entry)
    return Past()


def received_challenges(memory: str | None) -> Iterator[Received]:
    """The latest first. Each is replayed only when it is asked for."""
    links: list[tuple[int, str, _Entry]] = []
    with suppress(Refusal):
        for entry in entries_in(memory or ""):
            links += [(time, link, entry) for link, time in _received(entry).items()]
    for time, link, entry in sorted(links, key=lambda found: -found[0]):
        with suppress(Refusal):
            challenge, past = challenge_from_link(link), _past(entry)
            if time in TIMES and challenge.has_result and challenge not in past.sent:
                yield Received(challenge, time, past.own_result(challenge))


def entries_in(memory: str) -> list[_Entry]:
    """Raises Refusal if it is newer, or no memory at all. A bad entry spoils only itself."""
    if len(memory) > MAX_MEMORY_CHARACTERS:
        raise Refusal(_DAMAGED, field="size")
    stored = read_json(memory, _DAMAGED)
    if (version := stored.number("version", range(1, 2**31))) > MEMORY_VERSION:
        raise Refusal("record_newer", version=version)
    return [cast(_Entry, entry) for entry in stored.get("deals", list) if has_shape(entry, _Entry)]


def merged_memory(ours: str, theirs: str) -> str | None:
    """All that either phone knows, or None if `theirs` adds nothing. Where they differ, ours."""
    try:
        known = {entry["deck"]: entry for entry in entries_in(ours)}
    except Refusal as refusal:
        if refusal.code == "record_newer":
            raise
        known = {}
    both = dict(known)
    for entry in entries_in(theirs):
        both[entry["deck"]] = _joined(both.get(entry["deck"], entry), entry)
    kept = sorted(both.values(), key=lambda entry: "received" not in entry)[:MOST_DEALS]
    if all(known.get(entry["deck"]) == entry for entry in kept):
        return None
    return write_json({"version": MEMORY_VERSION, "deals": kept})


def _joined(ours: _Entry, theirs: _Entry) -> _Entry:
    both = theirs | ours
    if "sent" in theirs:
        both["sent"] = {**theirs["sent"], **both["sent"]}
    if "results" in theirs:
        both["results"] = {**theirs["results"], **both["results"]}
    if "received" in theirs:
        both["received"] = {**theirs["received"], **both["received"]}
    return both


def _received(entry: _Entry) -> Mapping[str, int]:
    """The first release noted no links, but its try at one holds it."""
    if "received" in entry or "attempt" not in entry:
        return entry.get("received", {})
    with suppress(Refusal):
        attempt = read_json(entry["attempt"], _DAMAGED)
        origin = Fields(attempt.get("origin", dict), _DAMAGED)
        if origin.get("source", str) == "link":
            return {origin.get("challenge", str): attempt.get("started", int)}
    return {}


def _past(entry: _Entry) -> Past:
    return Past(
        was_shown=entry.get("shown", False),
        attempt=record_from_text(entry["attempt"]) if "attempt" in entry else None,
        sent=tuple(map(challenge_from_link, entry.get("sent", {}).values())),
        results=tuple(map(record_from_text, entry.get("results", {}).values())),
    )


def _terms(challenge: Challenge) -> object:
    deal = challenge.deal
    return challenge.seat, deal.deck, deal.bidding.dealer, deal.rules, deal.standing
