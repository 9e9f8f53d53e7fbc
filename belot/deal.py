"""One deal, from the first bid to the eighth trick, as an immutable value."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from belot.bidding import PASS, Bidding
from belot.cards import DECK, SUITS, Card, belote_pair, checked_deck, has_belote, in_deck_order
from belot.declarations import Declaration, as_shown, declarations_in
from belot.errors import IllegalAction
from belot.rules import STANDARD, Rules, checked_rules
from belot.scoring import Outcome, Score, score_tricks
from belot.seats import SEATS, checked_seat, seat_after, seats_after
from belot.standing import Standing
from belot.trick import TRICKS_IN_A_DEAL, Trick, broken_duties, legal_cards
from belot.view import View

CARDS_BEFORE_BIDDING = 5
TURNED_PLACE = 20


@dataclass(frozen=True, repr=False)
class Deal:
    """Make one with `Deal.start`. The constructor and the fields are private."""

    # The order in which a hand's first five cards came changes nothing, so it is not compared.
    deck: tuple[Card, ...] = field(compare=False)
    stock: tuple[Card, ...]
    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    bidding: Bidding
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    belote: int | None = None
    declarations: tuple[Declaration, ...] = ()  # only what the whole table knows of them
    standing: Standing = field(default_factory=Standing)

    @classmethod
    def start(cls, deck: Iterable[Card], *, dealer: int = 3, rules: Rules = STANDARD) -> "Deal":
        """Deals five cards to each seat and turns the next one."""
        cards = checked_deck(deck)
        bidding = Bidding(checked_seat(dealer, "dealer"), cards[TURNED_PLACE])
        first_trick = Trick(seat_after(dealer))
        stock = cards[TURNED_PLACE + 1 :]
        return cls(cards, stock, checked_rules(rules), _dealt(cards, bidding), bidding, first_trick)

    @property
    def to_act(self) -> int | None:
        """The seat whose turn it is, or None once the deal is over."""
        if not self.bidding.trump:
            return self.bidding.to_bid
        return self.trick.to_play if len(self.tricks) < TRICKS_IN_A_DEAL else None

    @property
    def actions(self) -> tuple[str, ...]:
        """Private: the bids and cards so far, in order."""
        played = (card for trick in (*self.tricks, self.trick) for card in trick.cards)
        return (*self.bidding.bids, *played)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self.hands[checked_seat(seat)]

    def legal_actions(self) -> tuple[str, ...]:
        """What the seat to act may do: "pass", a suit to take, or a card."""
        seat = self.to_act
        if seat is None:
            return ()
        if not self.bidding.trump:
            return self.bidding.legal_bids()
        return legal_cards(self.hands[seat], self.trick, self.bidding.trump, self.rules)

    def apply(self, action: str) -> "Deal":
        """The deal after the seat to act has done `action`. Raises IllegalAction."""
        if action not in self.legal_actions():
            raise IllegalAction(self._why_not(action), action)
        if self.bidding.trump:
            return self._after_card(action, self.bidding.trump)
        bidding = self.bidding.with_bid(action)
        hands = _dealt(self.deck, bidding) if bidding.trump else self.hands
        return replace(self, bidding=bidding, hands=hands)

    def view(self, seat: int) -> View:
        """What `seat` knows, and nothing else."""
        to_act = self.to_act
        return View(
            seat=seat,
            hand=self.hand(seat),
            to_act=to_act,
            legal=self.legal_actions() if seat == to_act else (),
            bidding=self.bidding,
            past_tricks=self.tricks,
            open_trick=self.trick,
            belote=self.belote,
            declarations=self.declarations,
            rules=self.rules,
            standing=self.standing,
        )

    def score(self) -> Score:
        """The score of a finished deal. Raises IllegalAction before then."""
        if self.to_act is not None:
            raise IllegalAction("deal_in_progress", "score")
        trump, taker = self.bidding.trump, self.bidding.taker
        if trump is None or taker is None:
            return Score(Outcome.PASSED, held=self.standing.held)
        return score_tricks(
            self.tricks,
            trump=trump,
            taker=taker,
            bonuses=self.view(taker).bonuses,
            rules=self.rules,
            held=self.standing.held,
        )

    def __repr__(self) -> str:
        return f"<Deal dealer={self.bidding.dealer} actions={' '.join(self.actions)!r}>"

    def _why_not(self, action: object) -> str:
        seat = self.to_act
        if seat is None:
            return "deal_over"
        if action not in (PASS, *SUITS, *DECK):
            return "unknown_action"
        if not self.bidding.trump:
            if action in DECK:
                return "still_bidding"
            return "only_turned_suit" if self.bidding.round == 1 else "turned_suit_refused"
        if action not in DECK:
            return "bidding_over"
        broken = broken_duties(self.hands[seat], self.trick, self.bidding.trump, self.rules)
        return broken.get(str(action), "not_in_hand")

    def _after_card(self, card: Card, trump: str) -> "Deal":
        seat = self.trick.to_play
        hand = self.hands[seat]
        calls_belote = card in belote_pair(trump) and has_belote(hand, trump)
        hands = list(self.hands)
        hands[seat] = tuple(kept for kept in hand if kept != card)
        trick, tricks = self.trick.with_card(card), self.tricks
        if len(trick.cards) == len(SEATS):
            trick, tricks = Trick(trick.winner(trump)), (*tricks, trick)
        return replace(
            self,
            hands=tuple(hands),
            trick=trick,
            tricks=tricks,
            belote=seat if calls_belote else self.belote,
            declarations=self._declared_with(card, trump),
        )

    def _declared_with(self, card: Card, trump: str) -> tuple[Declaration, ...]:
        """Each seat's first card announces its kinds, and the fourth shows those that count."""
        if self.tricks or not self.rules.declarations:
            return self.declarations
        plays = self.trick.with_card(card).plays()
        made = [
            declaration
            for seat, first in plays
            for declaration in declarations_in((*self.hands[seat], first), seat)
        ]
        if len(plays) == len(SEATS):
            return as_shown(made, trump)
        return tuple(declaration.concealed() for declaration in made)


def _dealt(deck: tuple[Card, ...], bidding: Bidding) -> tuple[tuple[Card, ...], ...]:
    """The four hands: five cards each, or all eight once somebody has taken."""
    order = seats_after(bidding.dealer)
    stock = iter(deck)
    hands = {seat: [next(stock) for _ in range(CARDS_BEFORE_BIDDING)] for seat in order}
    if bidding.taker is not None:
        hands[bidding.taker].append(next(stock))
        for seat in order:
            hands[seat] += [next(stock) for _ in range(TRICKS_IN_A_DEAL - len(hands[seat]))]
    return tuple(in_deck_order(hands[seat]) for seat in SEATS)
