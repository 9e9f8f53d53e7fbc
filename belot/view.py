"""What one seat knows. Bots, hints and the page all work from this, never from a Deal."""

from dataclasses import dataclass
from typing import TypeAlias

from belot.bidding import Bidding
from belot.bonuses import Bonuses, belote_bonus, declared_bonus
from belot.cards import Card, Suit
from belot.declarations import Declaration, shown_among
from belot.rules import Rules
from belot.standing import Standing
from belot.trick import Trick, played_by

Plays: TypeAlias = tuple[tuple[int, str], ...]  # each (seat, action), in order


@dataclass(frozen=True)
class View:
    """docs/api.md lists what is public. The engine itself reads the richer private fields."""

    seat: int
    hand: tuple[Card, ...]  # in deck order, so the order of dealing leaves no trace
    to_act: int | None
    legal: tuple[str, ...]  # empty unless it is this seat's turn
    bidding: Bidding
    past_tricks: tuple[Trick, ...]
    open_trick: Trick
    belote: int | None  # the seat that has called it
    declarations: tuple[Declaration, ...]  # as announced, with cards only where they were shown
    rules: Rules
    standing: Standing  # before this deal

    @property
    def trump(self) -> Suit | None:
        return self.bidding.trump

    @property
    def taker(self) -> int | None:
        return self.bidding.taker

    @property
    def dealer(self) -> int:
        return self.bidding.dealer

    @property
    def turned(self) -> Card:
        return self.bidding.turned

    @property
    def bids(self) -> Plays:
        return tuple(self.bidding.by_seat())

    @property
    def trick(self) -> Plays:
        return tuple(self.open_trick.plays())

    @property
    def tricks(self) -> tuple[Plays, ...]:
        return tuple(tuple(trick.plays()) for trick in self.past_tricks)

    @property
    def totals(self) -> tuple[int, int]:
        return self.standing.totals

    @property
    def target(self) -> int | None:
        return self.standing.target

    @property
    def declared(self) -> Bonuses:
        """What the shown declarations are worth."""
        return declared_bonus(shown_among(self.declarations))

    @property
    def bonuses(self) -> Bonuses:
        """Those that the whole table knows of."""
        return belote_bonus(self.belote) + self.declared

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        """The past ones, and then the open one."""
        return *self.past_tricks, self.open_trick

    def played(self) -> list[Card]:
        """Every card played so far, in order."""
        return [card for trick in self.all_tricks for card in trick.cards]

    def played_by(self, seat: int) -> list[Card]:
        return played_by(self.all_tricks, seat)
