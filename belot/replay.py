"""The one place where actions are played back, for a deal or for a match."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from belot.deal import Deal
from belot.match import Match
from belot.seats import SEATS

_Game = TypeVar("_Game", Deal, Match)


def replay(game: _Game, actions: Iterable[str]) -> Iterator[_Game]:
    """`game` as it is, and then after each action. Raises IllegalAction on reaching one."""
    yield game
    for action in actions:
        game = game.apply(action)
        yield game


def played(game: _Game, actions: Iterable[str]) -> _Game:
    """`game` after all the actions. Raises IllegalAction."""
    *_, last = replay(game, actions)
    return last


def as_dealt(deal: Deal) -> Deal:
    """The deal before its first bid, with its rules and its standing."""
    start = Deal.start(deal.deck, dealer=deal.bidding.dealer, rules=deal.rules)
    return replace(start, standing=deal.standing)


def moments_of(deal: Deal) -> list[Deal]:
    """The deal at every stage so far: item `n` is the deal after its first `n` actions."""
    return list(replay(as_dealt(deal), deal.actions))


def trick_at(deal: Deal, place: int) -> int:
    """The number, from 1, of the trick that holds this one of the deal's actions. A bid's is 0."""
    cards_before = place - len(deal.bidding.bids)
    return 0 if cards_before < 0 else cards_before // len(SEATS) + 1
