"""The expert's instinct: a network that rates each card."""

from functools import cache

from belot.bots.bits import POINTS, cards_in
from belot.bots.features import PLANES, place_of, planes_of, suit_order
from belot.bots.knowledge import Knowledge
from belot.bots.network import FOLDER, Network


def card_logits(known: Knowledge) -> dict[int, int]:
    """How much the network likes each legal card."""
    order = suit_order(known)
    logits = _network().run(planes_of(known, order))
    return {card: logits[place_of(card, order)] for card in cards_in(known.legal)}


def favourite(logits: dict[int, int], cards: int) -> int:
    """The best liked of `cards`, and of equals the cheapest."""
    return max(cards_in(cards), key=lambda card: (logits[card], -POINTS[card]))


@cache
def _network() -> Network:
    return Network(FOLDER / "policy.bin", planes=PLANES, outputs=32)
