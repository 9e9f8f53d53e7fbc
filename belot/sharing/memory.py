"""What a phone remembers of the deals that it was sent, typed or shared (docs/formats.md)."""

from contextlib import suppress
from typing import NamedTuple

from belot.documents import Fields, read_json
from belot.errors import Refusal
from belot.record import Record, record_from_text
from belot.sharing.challenge import Challenge, challenge_from
from belot.sharing.link import challenge_from_link, deck_letters

MEMORY_VERSION = 1


class Past(NamedTuple):
    """What this phone has had to do with one deck."""

    was_shown: bool = False  # it was typed or shared, or the sender's result was looked at
    attempt: Record | None = None  # the last try at it, as far as that went
    sent: tuple[Challenge, ...] = ()  # one for each seat that was shared

    @property
    def knows_the_cards(self) -> bool:
        if self.attempt is None:
            return self.was_shown
        has_played = bool(self.attempt.deal.tricks) or self.attempt.is_over
        return self.was_shown or self.attempt.assisted or has_played

    def own_result(self, challenge: Challenge) -> Challenge | None:
        """This phone's finished play of that deal from that seat: the one it sent, if it did."""
        results = [*self.sent]
        if self.attempt and self.attempt.is_over:
            attempt = self.attempt
            results.append(challenge_from(attempt, attempt.deal, attempt.people[0], ""))
        return next((own for own in results if _terms(own) == _terms(challenge)), None)


def past_of(challenge: Challenge, memory: str | None) -> Past:
    """A memory that cannot be read is the same as none: it must never stop a link from opening."""
    with suppress(Refusal):
        stored = read_json(memory or "", "bad_request")
        stored.number("version", range(1, MEMORY_VERSION + 1))
        for entry in stored.objects("deals"):
            if entry.get("deck", str) == deck_letters(challenge.deal):
                return _past(entry)
    return Past()


def _past(entry: Fields) -> Past:
    attempt = entry.optional("attempt", str)
    sent = entry.optional("sent", dict) or {}
    return Past(
        was_shown=bool(entry.optional("shown", bool)),
        attempt=None if attempt is None else record_from_text(attempt),
        sent=tuple(challenge_from_link(str(fragment)) for fragment in sent.values()),
    )


def _terms(challenge: Challenge) -> object:
    deal = challenge.deal
    return challenge.seat, deal.deck, deal.bidding.dealer, deal.rules, deal.standing
