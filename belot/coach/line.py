"""How the coach plays a deal on: by the expert's network, and by the solver near the end."""

from belot.bots import make_bot
from belot.bots.bits import cards_in, lowest, mask_of
from belot.bots.knowledge import Knowledge
from belot.bots.policy import card_logits, favourite
from belot.bots.solver import Solver
from belot.bots.table import Table
from belot.coach.work import NETWORK_EFFORT, Work, finished
from belot.deal import Deal
from belot.seats import team_of

SOLVED_TRICKS = 5  # From here on a layout can be solved. Earlier ones would take too long.
SOLVED_AFTER_PLAYING_ON = 3  # Tricks, in a line that began too early to be solved.


def played_on(deal: Deal) -> Deal:
    """The deal at its end. This sees all hands, so it is only for a deal that has been shown."""
    while (seat := deal.to_act) is not None:
        view = deal.view(seat)
        if not view.trump:
            deal = deal.apply(make_bot("expert").choose(view))
            continue
        known, hands = Knowledge.of(view), [mask_of(hand, view.trump) for hand in deal.hands]
        is_solved = known.table.tricks_left <= SOLVED_TRICKS
        deal = deal.apply(known.name(finished(next_card(known.table, hands, is_solved=is_solved))))
    return deal


def next_card(table: Table, hands: list[int], *, is_solved: bool) -> Work[int]:
    """Of cards that solve alike, the cheapest."""
    known = Knowledge.in_layout(table, hands)
    is_too_early = not is_solved and table.tricks_left > SOLVED_AFTER_PLAYING_ON
    if is_too_early or known.legal.bit_count() == 1:
        return (yield from policys_card(known))
    solver, sign = Solver(table, hands), -1 if team_of(known.seat) else 1
    scores = {card: sign * solver.play_score_after(card) for card in cards_in(known.legal)}
    yield solver.nodes + 2 * len(scores)
    return favourite(scores, known.legal)


def policys_card(known: Knowledge) -> Work[int]:
    """The network's favourite. It is not run for a forced card."""
    if known.legal.bit_count() == 1:
        return lowest(known.legal)
    yield NETWORK_EFFORT
    return favourite(card_logits(known), known.legal)
