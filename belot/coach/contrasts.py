"""Why one card beats another, where the table shows it with nothing played out."""

from belot.bots.bits import POINTS, RICH, TRUMPS
from belot.bots.knowledge import Knowledge
from belot.coach.advice import Advice


def blunder(known: Knowledge, better: int, played: int) -> Advice | None:
    """The slips that any player would name, whatever follows from them."""
    table, name = known.table, known.name(better)
    # From the third card on, the partner has played and cannot save the trick.
    is_lost = table.in_trick > 1 and not table.partner_winning
    both_lose = is_lost and not table.beating & (1 << better | 1 << played)
    if both_lose and RICH >> played & 1 and not RICH >> better & 1:
        return Advice(name, "better_not_given", known.name(played))
    trumps_partner = table.partner_winning and _is_trump(played) and not _is_trump(table.best)
    if trumps_partner and not _is_trump(better) and known.likely_to_hold(table.best):
        return Advice(name, "better_not_over_partner", known.name(table.best))
    return None


def contrast(known: Knowledge, better: int, played: int) -> Advice | None:
    """What the better card keeps, or adds, that the played one does not."""
    table, name = known.table, known.name(better)
    if _is_trump(played) and not _is_trump(better):
        return Advice(name, "better_keeps_trump", known.name(played))
    if table.partner_winning and POINTS[better] > POINTS[played]:
        return Advice(name, "better_feeds")
    if known.masters >> played & 1 and not known.masters >> better & 1:
        return Advice(name, "better_keeps_top_card", known.name(played))
    return None


def _is_trump(card: int) -> bool:
    return bool(TRUMPS >> card & 1)
