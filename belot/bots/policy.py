"""The expert's instinct: a network that rates each card, and whole deals played out by it."""

from functools import cache

from belot.bots.bits import POINTS, cards_in, lowest
from belot.bots.features import PLANES, place_of, planes_of, suit_order
from belot.bots.knowledge import Knowledge
from belot.bots.network import FOLDER, Network
from belot.bots.table import Table


def card_logits(known: Knowledge) -> dict[int, int]:
    """How much the network likes each legal card."""
    order = suit_order(known)
    logits = _network().run(planes_of(known, order))
    return {card: logits[place_of(card, order)] for card in cards_in(known.legal)}


def favourite(logits: dict[int, int], cards: int) -> int:
    """The best liked of `cards`, and of equals the cheapest."""
    return max(cards_in(cards), key=lambda card: (logits[card], -POINTS[card]))


def play_out(table: Table, hands: list[int], card: int, *, tricks_left: int = 0) -> Table:
    """The table after `card`, and then the network's cards until `tricks_left` remain.

    Each seat chooses from its own hand alone. Afterwards a seat holds `hands[seat] & table.live`.
    """
    table = table.copy()
    belote_holder = table.belote_holder(hands)
    table.play(card, belote_holder)
    while table.tricks_left > tricks_left:
        known = Knowledge(table, hands[table.to_act] & table.live)
        forced = known.legal.bit_count() == 1
        card = lowest(known.legal) if forced else favourite(card_logits(known), known.legal)
        table.play(card, belote_holder)
    return table


@cache
def _network() -> Network:
    return Network(FOLDER / "policy.bin", planes=PLANES, outputs=32)
