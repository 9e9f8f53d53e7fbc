"""What one seat knows. Bots, hints and the page all work from this, never from a Deal."""

from dataclasses import dataclass

from belot.bidding import Bidding
from belot.cards import Card, Suit
from belot.rules import Rules
from belot.standing import Standing
from belot.trick import Trick


@dataclass(frozen=True)
class View:
    """The fields are private to the project; only `==` and passing a view on are public."""

    seat: int
    hand: tuple[Card, ...]  # in deck order, so the order of dealing leaves no trace
    to_act: int | None
    legal: tuple[str, ...]  # empty unless it is this seat's turn
    bidding: Bidding
    tricks: tuple[Trick, ...]  # finished ones
    trick: Trick  # the one being played
    belote_seat: int | None  # known only once "Belote" has been called
    rules: Rules
    standing: Standing  # before this deal

    @property
    def trump(self) -> Suit | None:
        return self.bidding.trump

    @property
    def taker(self) -> int | None:
        return self.bidding.taker

    def played(self) -> list[Card]:
        """Every card played so far, in order."""
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]
