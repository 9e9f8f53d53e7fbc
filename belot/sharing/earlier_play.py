"""What a phone has had to do with one deal, and which of its results stands: the first."""

from binascii import crc32
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from belot.errors import Refusal
from belot.record import Record, record_from_text, record_to_text
from belot.sharing.challenge import Challenge, challenge_from
from belot.sharing.known_decks import CHALLENGES, KnownDeck, KnownDecks, merged, with_deck
from belot.sharing.link import (
    challenge_from_link,
    challenge_to_fragment,
    deck_letters,
    mark_in,
    marked,
)
from belot.store.parts import Arrival, Part, PartOutcome, merged_part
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


class EarlierPlay(NamedTuple):
    """A known deck, with its last try and its results replayed."""

    known: KnownDeck = KnownDeck()
    attempt: Record | None = None
    results: tuple[Challenge, ...] = ()

    def knows_the_cards(self, apart_from: Record | None = None) -> bool:
        """`apart_from` is a try that is being continued."""
        attempt = None if self.attempt == apart_from else self.attempt
        has_tried = attempt and (attempt.assisted or attempt.deal.tricks or attempt.is_over)
        return bool(self.known.shown or self.results or has_tried)

    def own_result(self, challenge: Challenge) -> Challenge | None:
        """This phone's first finished play of that deal from that seat."""
        last = [played_in(self.attempt)] if self.attempt and self.attempt.is_over else []
        return next((own for own in (*self.results, *last) if own.terms == challenge.terms), None)

    def was_sent(self, result: Challenge) -> bool:
        return any(sent.deal == result.deal for sent in _readable(_result_in, self.known.sent))

    def unfinished_try(self, challenge: Challenge) -> Record | None:
        attempt = self.attempt
        if attempt is None or attempt.is_over or played_in(attempt).terms != challenge.terms:
            return None
        return attempt

    def is_own(self, link: str) -> bool:
        """`link` is a fragment as this phone writes it. Those of earlier releases have no mark."""
        if link in self.known.received:
            return False
        return mark_in(link) in self.known.marks or link in self.known.sent


def played_in(record: Record) -> Challenge:
    return challenge_from(record, record.deal, record.people[0], "")


def earlier_play_of(store: Store, challenge: Challenge) -> EarlierPlay:
    return _replayed(_known_decks(store).get(deck_letters(challenge.deal), KnownDeck()))


def received_challenges(store: Store) -> Iterator[Received]:
    """The latest first. Each is replayed only when it is asked for."""
    decks = _known_decks(store).values()
    links = [(time, link, known) for known in decks for link, time in known.received.items()]
    for time, link, known in sorted(links, key=lambda found: -found[0]):
        for challenge in _readable(challenge_from_link, [link]):
            if challenge.has_result:
                yield Received(link, challenge, time, _replayed(known).own_result(challenge))


def note_shown(store: Store, challenge: Challenge, now: int) -> None:
    if not (known := earlier_play_of(store, challenge).known).shown:
        _note(store, challenge, known._replace(seen=now, shown=True))


def note_received(store: Store, challenge: Challenge, link: str, now: int) -> None:
    if link not in (known := earlier_play_of(store, challenge).known).received:
        _note(store, challenge, known._replace(seen=now, received={**known.received, link: now}))


def note_sent(store: Store, challenge: Challenge, now: int) -> str:
    """The link to send. Sharing a later play leaves the first one standing."""
    earlier = earlier_play_of(store, challenge)
    known, standing = earlier.known, earlier.own_result(challenge) or challenge
    marks = known.marks or (f"{crc32(str(now).encode()):08x}"[:6],)
    link = marked(challenge_to_fragment(challenge), marks[0])
    is_news = standing.deal == challenge.deal and not earlier.was_sent(standing)
    results = (*known.results, link) if standing is challenge else known.results
    sent = (*known.sent, link) if is_news else known.sent
    noted = known._replace(shown=True, marks=marks, results=results, sent=sent)
    if noted != known:
        _note(store, challenge, noted._replace(seen=now))
    return link


def begin_try(store: Store, record: Record) -> None:
    with suppress(Refusal):
        store[CHALLENGES] = _known_decks(store)  # with the try that this one replaces
    store[TRY_IN_PLAY] = record


def save_try(store: Store, before: Record, after: Record) -> None:
    if store[TRY_IN_PLAY] != before:
        raise Refusal("changed_elsewhere")
    store[TRY_IN_PLAY] = after


def _note(store: Store, challenge: Challenge, known: KnownDeck) -> None:
    with suppress(Refusal):
        store[CHALLENGES] = with_deck(_known_decks(store), deck_letters(challenge.deal), known)


def _known_decks(store: Store) -> KnownDecks:
    """The stored decks and the try in play. Empty if a newer release's, so that links open."""
    try:
        decks, record = store[CHALLENGES], store[TRY_IN_PLAY]
    except Refusal:
        return {}
    if record is None:
        return decks
    deck, text = deck_letters(record.deal), record_to_text(record)
    known = decks.get(deck, KnownDeck())
    if known.attempt == text:
        return decks
    earlier = _replayed(known)
    results = {own.terms: "" for own in earlier.results}
    for done in (earlier.attempt, record):
        if done and done.is_over:
            results.setdefault(played_in(done).terms, record_to_text(done))
    kept = (*known.results, *filter(None, results.values()))
    tried = known._replace(seen=max(known.seen, record.started), attempt=text, results=kept)
    return with_deck(decks, deck, tried._replace(shown=known.shown or _has_seen(earlier, record)))


def _has_seen(earlier: EarlierPlay, record: Record) -> bool:
    """Whether the try that `record` replaces showed the cards, which must not be forgotten."""
    is_same_try = earlier.attempt and earlier.attempt.started == record.started
    return not is_same_try and earlier.knows_the_cards()


def _replayed(known: KnownDeck) -> EarlierPlay:
    attempts = _readable(record_from_text, [known.attempt or ""])
    return EarlierPlay(known, next(iter(attempts), None), _readable(_result_in, known.results))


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
    decks = _known_decks(store) or store[CHALLENGES]  # which refuses a newer release's
    return CHALLENGES.write(decks) if decks else None


def _restore(store: Store, arrival: Arrival) -> PartOutcome:
    store[CHALLENGES] = _known_decks(store)  # so that a try which has just ended stays the first
    outcome = merged_part(CHALLENGES, merged).restore(store, arrival)
    if record := store[TRY_IN_PLAY]:
        kept = store[CHALLENGES].get(deck_letters(record.deal), KnownDeck())
        if kept.attempt != record_to_text(record):  # The file's try went further.
            store[TRY_IN_PLAY] = None
    return outcome


CHALLENGES_PART = Part("challenges", CHALLENGES, _restore, _export)
