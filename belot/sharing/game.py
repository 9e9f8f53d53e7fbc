"""A try at a friend's deal, or at a typed one."""

from dataclasses import replace
from typing import NotRequired, Self, TypedDict

from belot.record import Record
from belot.routing import BAD_REQUEST
from belot.shapes import checked
from belot.sharing.challenge import Challenge
from belot.sharing.earlier_play import begin_try, earlier_play_of, save_try
from belot.sharing.link import challenge_from_link
from belot.store.store import Store
from belot.table.game import Game
from belot.table.offers import Offers


class ChallengeOrigin(TypedDict):
    """`challenge` is the link's fragment, with the sender's play."""

    challenge: str
    generation: int
    source: NotRequired[str]


class ChallengeTry(Game):
    offers = Offers("challenge")

    def save(self, store: Store, before: Record) -> None:
        save_try(store, before, self.record)

    def resumed(self, store: Store) -> Self:
        """It is assisted if the cards were seen in the meantime."""
        earlier = earlier_play_of(store, challenge_in(self.record))
        is_same_try = earlier.attempt and earlier.attempt.started == self.record.started
        latest = earlier.attempt if earlier.attempt and is_same_try else self.record
        if not latest.is_over:
            latest = replace(latest, assisted=latest.assisted or earlier.knows_the_cards(latest))
            begin_try(store, latest)
        return self.holding(latest)


def challenge_in(record: Record) -> Challenge:
    return challenge_from_link(checked(record.origin, ChallengeOrigin, BAD_REQUEST)["challenge"])
