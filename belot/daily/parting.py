"""Where two plays of one deal went their own ways, leaving out what made no difference."""

from belot.cards import of_suit, points
from belot.deal import Deal
from belot.replay import moments_of
from belot.seats import SEATS
from belot.trick import TRICKS_IN_A_DEAL

_BIG_CARD = 10  # Points.
_SMALL_CHANGE = 2  # Points, such as a king for a jack.


def parting(mine: Deal, other: Deal, seat: int) -> int | None:
    """The place of the choice after which the two finished plays were never abreast again.

    None if they have the same bids and the same score.
    """
    pairs = enumerate(zip(mine.actions, other.actions, strict=False))
    differing = [place for place, (own, others) in pairs if own != others]
    if not differing:
        return None
    if mine.bidding != other.bidding:
        return differing[0]
    if mine.score().totals == other.score().totals:
        return None
    abreast = [tricks for tricks in range(TRICKS_IN_A_DEAL) if _are_abreast(mine, other, tricks)]
    end = len(mine.bidding.bids) + len(SEATS) * (abreast[-1] + 1)
    moments = zip(moments_of(mine), moments_of(other), other.actions, strict=False)
    open_to_both = [
        place
        for place, (own, others, card) in enumerate(moments)
        if own.to_act == seat and own.trick == others.trick and card in own.legal_actions()
    ]
    chosen = (place for place in differing if place < end and place in open_to_both)
    return max(chosen, default=differing[0])


def _are_abreast(mine: Deal, other: Deal, tricks: int) -> bool:
    (own_points, *own), (others_points, *others) = _after(mine, tricks), _after(other, tricks)
    return own == others and abs(own_points - others_points) <= _SMALL_CHANGE


def _after(deal: Deal, tricks: int) -> tuple[int, int, int, set[str]]:
    """One team's points, who leads next, how many trumps have gone, and which big cards."""
    trump, past = deal.bidding.trump, deal.tricks[:tricks]
    gone = [card for trick in past for card in trick.cards]
    won = sum(trick.points(trump) for trick in past if trick.winning_team(trump))
    big = {card for card in gone if points(card, trump) >= _BIG_CARD}
    return won, deal.tricks[tricks].leader, len(of_suit(gone, trump)), big
