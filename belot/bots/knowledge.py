"""What the seat to act knows: the table, and its own hand."""

from belot.bonuses import Bonuses, belote_bonus
from belot.bots.bits import ABOVE, BEATING, BELOTE, SUIT_MASKS, TRUMPS, card_names, mask_of, masters
from belot.bots.table import Table
from belot.cards import Card
from belot.seats import partner_of, seat_after
from belot.view import View


class Knowledge:
    """Every set of cards is a mask. `remembered` narrows what a forgetful player has to go on."""

    def __init__(self, table: Table, hand: int) -> None:
        self.table = table
        self.hand = hand
        self.seat = table.to_act
        self.partner = partner_of(self.seat)
        self.opponents = seat_after(self.seat), seat_after(self.seat, 3)
        self.legal = table.legal(hand)
        self.unseen = table.live & ~hand
        self.may_hold = [cards & self.unseen for cards in table.may_hold]
        self.may_hold[self.seat] = 0

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        """For a view whose seat is to play a card."""
        table = Table(view)
        return cls(table, mask_of(view.hand, table.trump))

    @classmethod
    def in_layout(cls, table: Table, hands: list[int]) -> "Knowledge":
        """For the seat to act, while these four hands are being played out on `table`."""
        return cls(table, hands[table.to_act] & table.live)

    def remembered(self, played: int) -> "Knowledge":
        """As known to a player who recalls only these played cards, and nobody's voids."""
        hazy = Knowledge(self.table, self.hand)
        hazy.unseen |= sum(self.table.played) & ~played
        hazy.may_hold = [0 if seat == self.seat else hazy.unseen for seat in range(4)]
        return hazy

    def name(self, card: int) -> Card:
        return card_names(self.table.trump)[card]

    @property
    def attacking(self) -> bool:
        return self.table.taker in (self.seat, self.partner)

    @property
    def belote_seat(self) -> int | None:
        """The seat that has called belote, or this one if it will."""
        return self.seat if self.hand & BELOTE == BELOTE else self.table.belote_seat

    @property
    def bonuses(self) -> Bonuses:
        """Those that this seat knows of. In the first trick, the declarations are a guess."""
        table, belote = self.table, belote_bonus(self.belote_seat)
        if table.announced and not table.announced.is_settled:
            return belote + table.announced.likely_bonus(
                self.seat, self.hand | table.played[self.seat]
            )
        return belote + table.declared

    @property
    def theirs(self) -> int:
        """The cards that an opponent may hold."""
        return self.may_hold[self.opponents[0]] | self.may_hold[self.opponents[1]]

    @property
    def masters(self) -> int:
        """The cards in hand that no unseen card of their suit outranks."""
        return masters(self.hand, self.unseen)

    @property
    def opponents_to_play(self) -> tuple[int, ...]:
        """The opponents who play to this trick after this seat."""
        return self.opponents[: (4 - self.table.in_trick) // 2]

    def ruffs(self, seat: int, suit: int) -> bool:
        """Whether `seat` has none of a side suit, and may hold a trump."""
        return not self.may_hold[seat] & SUIT_MASKS[suit] and bool(self.may_hold[seat] & TRUMPS)

    def may_beat(self, seat: int, card: int) -> bool:
        """Whether `seat` could possibly take this trick from `card`."""
        led = SUIT_MASKS[self._suit_led(card)]
        possible = self.may_hold[seat]
        elsewhere = sum(self.may_hold[other] & led != 0 for other in range(4) if other != seat)
        must_follow = (possible & ~led).bit_count() < self.table.cards_left(seat)
        if must_follow or (possible & led and not elsewhere):
            possible &= led
        return bool(possible & BEATING[card])

    def threatens(self, seat: int, card: int) -> bool:
        """Like `may_beat`, but trusting a seat to follow suit until it is known to be void."""
        led = self._suit_led(card)
        if self.ruffs(seat, led):
            return bool(self.may_hold[seat] & BEATING[card])
        return bool(self.may_hold[seat] & ABOVE[card] & SUIT_MASKS[led])

    def sure_to_hold(self, card: int) -> bool:
        """Whether no opponent can take the trick once `card` is winning it."""
        return not any(self.may_beat(seat, card) for seat in self.opponents_to_play)

    def likely_to_hold(self, card: int) -> bool:
        """Whether only an unforeseen ruff can take the trick once `card` is winning it."""
        return not any(self.threatens(seat, card) for seat in self.opponents_to_play)

    def _suit_led(self, card: int) -> int:
        return self.table.suit_led if self.table.in_trick else card >> 3
