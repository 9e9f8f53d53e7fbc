"""Times the expert's choices. This module also runs inside Pyodide."""

from time import perf_counter

from belot import Deal
from belot.bots import make_bot


def expert_moves(decks: list[list[str]]) -> list[float]:
    """Seconds for each bid and card that was not forced. The first of them load the weights."""
    expert, seconds = make_bot("expert"), []
    for deck in decks:
        deal = Deal.start(deck)
        while deal.to_act is not None:
            view, start = deal.view(deal.to_act), perf_counter()
            action = expert.choose(view)
            if len(view.legal) > 1:
                seconds.append(perf_counter() - start)
            deal = deal.apply(action)
    return seconds
