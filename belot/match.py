"""A match: deals up to a target, as an immutable value."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from belot.cards import Card
from belot.deal import Deal
from belot.errors import IllegalAction
from belot.rules import STANDARD, Rules, checked_rules
from belot.seats import checked_seat, seat_after
from belot.standing import Standing, checked_target


@dataclass(frozen=True)
class Match:
    """Make one with `Match.start`. The constructor and the fields are private."""

    first_dealer: int
    rules: Rules
    standing: Standing  # after the last deal that was scored
    deals: tuple[Deal, ...] = ()

    @classmethod
    def start(cls, *, target: int = 501, dealer: int = 3, rules: Rules = STANDARD) -> "Match":
        """A match in which `dealer` will deal first."""
        standing = Standing(checked_target(target))
        return cls(checked_seat(dealer, "dealer"), checked_rules(rules), standing)

    @property
    def current(self) -> Deal | None:
        """The deal in play or the one just finished; None before the first."""
        return self.deals[-1] if self.deals else None

    @property
    def totals(self) -> tuple[int, int]:
        return self.standing.totals

    @property
    def winner(self) -> int | None:
        return self.standing.winner

    def deal(self, deck: Iterable[Card]) -> "Match":
        """Starts the next deal. Raises IllegalAction in mid-deal or after a win."""
        if self.winner is not None:
            raise IllegalAction("match_over", "deal")
        if self.current and self.current.to_act is not None:
            raise IllegalAction("deal_in_progress", "deal")
        dealer = seat_after(self.first_dealer, len(self.deals))
        deal = replace(Deal.start(deck, dealer=dealer, rules=self.rules), standing=self.standing)
        return replace(self, deals=(*self.deals, deal))

    def apply(self, action: str) -> "Match":
        """The match after the seat to act has done `action`. Raises IllegalAction."""
        if self.winner is not None:
            raise IllegalAction("match_over", action)
        if self.current is None:
            raise IllegalAction("not_dealt", action)
        deal = self.current.apply(action)
        standing = standing_after(deal) if deal.to_act is None else self.standing
        return replace(self, deals=(*self.deals[:-1], deal), standing=standing)


def standing_after(deal: Deal) -> Standing:
    """Where a finished deal leaves its match."""
    return deal.standing.after(deal.score())
