"""Sequences and carrés: what a hand declares, and whose declarations count."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from belot.cards import RANKS, SUITS, Card, Suit, rank_of, suit_of
from belot.seats import team_of

Kind = Literal["tierce", "cinquante", "cent", "carre"]

KINDS: tuple[Kind, ...] = ("tierce", "cinquante", "cent", "carre")  # weakest first
CARRE_POINTS = {"J": 200, "9": 150, "A": 100, "T": 100, "K": 100, "Q": 100}  # strongest first
SEQUENCE_POINTS = {"tierce": 20, "cinquante": 50, "cent": 100}
SEQUENCE_KINDS: dict[int, Kind] = {3: "tierce", 4: "cinquante", 5: "cent"}  # by length

_SUIT_ROWS = [[rank + suit for rank in RANKS] for suit in SUITS]
_CARRES = [tuple(rank + suit for suit in SUITS) for rank in CARRE_POINTS]


class Declaration(NamedTuple):
    """`cards` is empty where only the kind has been announced."""

    seat: int
    kind: Kind
    cards: tuple[Card, ...] = ()

    @property
    def points(self) -> int:
        """For a carré that has not been shown, the least that it may be worth."""
        if self.kind != "carre":
            return SEQUENCE_POINTS[self.kind]
        return CARRE_POINTS[rank_of(self.cards[0]) if self.cards else "Q"]

    def concealed(self) -> "Declaration":
        return Declaration(self.seat, self.kind)


def declarations_in(hand: Collection[Card], seat: int) -> list[Declaration]:
    """The best kind first, so that their order tells nothing more than their kinds."""
    free = set(hand)
    found = [Declaration(seat, "carre", cards) for cards in _CARRES if free.issuperset(cards)]
    for carre in found:
        free.difference_update(carre.cards)
    found += [Declaration(seat, SEQUENCE_KINDS[min(len(run), 5)], run) for run in _runs(free)]
    return sorted(found, key=lambda declaration: -KINDS.index(declaration.kind))


def counting(declarations: Sequence[Declaration], trump: Suit | None) -> list[Declaration]:
    """All those of the team with the best one, or none if the two best are equal."""
    best: list[tuple[int, ...]] = [(), ()]
    for declaration in declarations:
        team = team_of(declaration.seat)
        best[team] = max(best[team], _strength(declaration, trump))
    winners = None if best[0] == best[1] else best.index(max(best))
    return [each for each in declarations if team_of(each.seat) == winners]


def as_shown(declarations: Sequence[Declaration], trump: Suit | None) -> tuple[Declaration, ...]:
    """What the table knows after the first trick: the cards of those that count, and no others."""
    winning = counting(declarations, trump)
    return tuple(each if each in winning else each.concealed() for each in declarations)


def shown_among(declarations: Iterable[Declaration]) -> list[Declaration]:
    return [declaration for declaration in declarations if declaration.cards]


def shortest_forms() -> Iterator[Declaration]:
    """Every declaration that seat 0 could hold. A longer sequence holds one of these cents."""
    yield from (Declaration(0, "carre", cards) for cards in _CARRES)
    for length, kind in SEQUENCE_KINDS.items():
        for row in _SUIT_ROWS:
            for low in range(len(row) - length + 1):
                yield Declaration(0, kind, tuple(row[low : low + length]))


def _runs(cards: set[Card]) -> Iterator[tuple[Card, ...]]:
    for row in _SUIT_ROWS:
        start = 0
        for place, card in enumerate((*row, None)):
            if card not in cards:
                if place - start >= 3:
                    yield tuple(row[start:place])
                start = place + 1


def _strength(declaration: Declaration, trump: Suit | None) -> tuple[int, ...]:
    kind, top = KINDS.index(declaration.kind), declaration.cards[-1]
    if declaration.kind == "carre":
        return kind, -list(CARRE_POINTS).index(rank_of(top))
    return kind, RANKS.index(rank_of(top)), suit_of(top) == trump
