"""What a phone has had to do with one deal, and which of its results stands: the first."""

from binascii import crc32
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from belot.errors import Refusal
from belot.record import Record, record_from_text, record_to_text
from belot.sharing.challenge import Challenge, challenge_from
from belot.sharing.link import (
    challenge_from_link,
    challenge_to_fragment,
    deck_letters,
    mark_in,
    marked,
)
from belot.sharing.memory import CHALLENGES, Entry, Memory, merged, with_entry
from belot.store.parts import Arrival, Outcome, Part, merged_part
from belot.store.store import Store
from belot.table.saved_match import deal_document

# Apart from the rest, which is too long to rewrite after every card.
TRY_IN_PLAY = deal_document("challenge-deal")

_Read = TypeVar("_Read")


class Received(NamedTuple):
    link: str
    challenge: Challenge
    time: int
    answer: Challenge | None  # this phone's own play of it


class Past(NamedTuple):
    entry: Entry = Entry()
    attempt: Record | None = None
    results: tuple[Challenge, ...] = ()

    def knows_the_cards(self, apart_from: Record | None = None) -> bool:
        """`apart_from` is a try that is being continued."""
        attempt = None if self.attempt == apart_from else self.attempt
        has_tried = attempt and (attempt.assisted or attempt.deal.tricks or attempt.is_over)
        return bool(self.entry.shown or self.results or has_tried)

    def own_result(self, challenge: Challenge) -> Challenge | None:
        """This phone's first finished play of that deal from that seat."""
        last = [played_in(self.attempt)] if self.attempt and self.attempt.is_over else []
        return next((own for own in (*self.results, *last) if own.terms == challenge.terms), None)

    def was_sent(self, result: Challenge) -> bool:
        return any(sent.deal == result.deal for sent in _readable(_result_in, self.entry.sent))

    def unfinished_try(self, challenge: Challenge) -> Record | None:
        attempt = self.attempt
        if attempt is None or attempt.is_over or played_in(attempt).terms != challenge.terms:
            return None
        return attempt

    def is_own(self, link: str) -> bool:
        """`link` is a fragment as this phone writes it. Those of earlier releases have no mark."""
        if link in self.entry.received:
            return False
        return mark_in(link) in self.entry.marks or link in self.entry.sent


def played_in(record: Record) -> Challenge:
    return challenge_from(record, record.deal, record.people[0], "")


def past_of(store: Store, challenge: Challenge) -> Past:
    return _past(_memory(store).get(deck_letters(challenge.deal), Entry()))


def received_challenges(store: Store) -> Iterator[Received]:
    """The latest first. Each is replayed only when it is asked for."""
    entries = _memory(store).values()
    links = [(time, link, entry) for entry in entries for link, time in entry.received.items()]
    for time, link, entry in sorted(links, key=lambda found: -found[0]):
        for challenge in _readable(challenge_from_link, [link]):
            if challenge.has_result:
                yield Received(link, challenge, time, _past(entry).own_result(challenge))


def note_shown(store: Store, challenge: Challenge, now: int) -> None:
    if not (entry := past_of(store, challenge).entry).shown:
        _note(store, challenge, entry._replace(seen=now, shown=True))


def note_received(store: Store, challenge: Challenge, link: str, now: int) -> None:
    if link not in (entry := past_of(store, challenge).entry).received:
        _note(store, challenge, entry._replace(seen=now, received={**entry.received, link: now}))


def note_sent(store: Store, challenge: Challenge, now: int) -> str:
    """The link to send. Sharing a later play leaves the first one standing."""
    past = past_of(store, challenge)
    entry, standing = past.entry, past.own_result(challenge) or challenge
    marks = entry.marks or (f"{crc32(str(now).encode()):08x}"[:6],)
    link = marked(challenge_to_fragment(challenge), marks[0])
    is_news = standing.deal == challenge.deal and not past.was_sent(standing)
    results = (*entry.results, link) if standing is challenge else entry.results
    sent = (*entry.sent, link) if is_news else entry.sent
    noted = entry._replace(shown=True, marks=marks, results=results, sent=sent)
    if noted != entry:
        _note(store, challenge, noted._replace(seen=now))
    return link


def begin_try(store: Store, record: Record) -> None:
    with suppress(Refusal):
        store[CHALLENGES] = _memory(store)  # with the try that this one replaces
    store[TRY_IN_PLAY] = record


def save_try(store: Store, before: Record, after: Record) -> None:
    if store[TRY_IN_PLAY] != before:
        raise Refusal("changed_elsewhere")
    store[TRY_IN_PLAY] = after


def _note(store: Store, challenge: Challenge, entry: Entry) -> None:
    with suppress(Refusal):
        store[CHALLENGES] = with_entry(_memory(store), deck_letters(challenge.deal), entry)


def _memory(store: Store) -> Memory:
    """With the try in play. A newer release's is left alone, and stops no link from opening."""
    try:
        memory, record = store[CHALLENGES], store[TRY_IN_PLAY]
    except Refusal:
        return {}
    if record is None:
        return memory
    deck, text = deck_letters(record.deal), record_to_text(record)
    entry = memory.get(deck, Entry())
    if entry.attempt == text:
        return memory
    past = _past(entry)
    results = {own.terms: "" for own in past.results}
    for done in (past.attempt, record):
        if done and done.is_over:
            results.setdefault(played_in(done).terms, record_to_text(done))
    kept = (*entry.results, *filter(None, results.values()))
    tried = entry._replace(seen=max(entry.seen, record.started), attempt=text, results=kept)
    return with_entry(memory, deck, tried._replace(shown=entry.shown or _has_seen(past, record)))


def _has_seen(past: Past, record: Record) -> bool:
    """Whether the try that `record` replaces showed the cards, which must not be forgotten."""
    is_same_try = past.attempt and past.attempt.started == record.started
    return not is_same_try and past.knows_the_cards()


def _past(entry: Entry) -> Past:
    attempts = _readable(record_from_text, [entry.attempt or ""])
    return Past(entry, next(iter(attempts), None), _readable(_result_in, entry.results))


def _result_in(text: str) -> Challenge:
    return played_in(record_from_text(text)) if text.startswith("{") else challenge_from_link(text)


def _readable(read: Callable[[str], _Read], texts: Iterable[str]) -> tuple[_Read, ...]:
    """One that is damaged stays where it is, and costs only itself."""
    found = []
    for text in texts:
        with suppress(Refusal):
            found.append(read(text))
    return tuple(found)


def _export(store: Store) -> str | None:
    memory = _memory(store) or store[CHALLENGES]  # which refuses a newer release's
    return CHALLENGES.write(memory) if memory else None


def _restore(store: Store, arrival: Arrival) -> Outcome:
    store[CHALLENGES] = _memory(store)  # so that a try which has just ended stays the first
    outcome = merged_part(CHALLENGES, merged).restore(store, arrival)
    if record := store[TRY_IN_PLAY]:
        kept = store[CHALLENGES].get(deck_letters(record.deal), Entry())
        if kept.attempt != record_to_text(record):  # The file's try went further.
            store[TRY_IN_PLAY] = None
    return outcome


CHALLENGES_PART = Part("challenges", CHALLENGES, _restore, _export)
