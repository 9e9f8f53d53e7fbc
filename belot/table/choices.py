"""Which actions of a deal were a person's own choices."""

from dataclasses import replace

from belot.deal import Deal
from belot.record import Record
from belot.replay import moments_of
from belot.shapes import fits
from belot.table.sitters import holders_first_action

CLAIMS = "claims"  # in an origin: [deal, place] where the player said "The rest are mine"


def choices_of(deal: Deal, seat: int, claimed_at: int | None = None) -> list[int]:
    """The places, among the deal's actions, at which `seat` chose one of several."""
    moments = enumerate(moments_of(deal)[:-1][:claimed_at])
    return [at for at, before in moments if before.to_act == seat and before.legal_actions()[1:]]


def choices_in(record: Record, number: int, seat: int) -> list[int]:
    """Without those of a bot whose seat a latecomer has taken."""
    places = choices_of(record.match.deals[number], seat, claims_in(record).get(number))
    first = holders_first_action(record, number, seat)
    return [place for place in places if place >= first]


def claims_in(record: Record) -> dict[int, int]:
    """By deal, the place from which the game played the person's cards."""
    claims = record.origin.get(CLAIMS)
    return dict(claims) if isinstance(claims, list) and fits(claims, list[tuple[int, int]]) else {}


def with_claim(record: Record, place: int | None) -> Record:
    """The record with a claim at `place` in its current deal. None takes the claim back."""
    claims = claims_in(record) | {len(record.match.deals) - 1: place}
    listed = [[number, at] for number, at in claims.items() if at is not None]
    origin = {name: value for name, value in record.origin.items() if name != CLAIMS}
    return replace(record, origin={**origin, CLAIMS: listed} if listed else origin)


def is_claimed(record: Record) -> bool:
    return len(record.match.deals) - 1 in claims_in(record)
