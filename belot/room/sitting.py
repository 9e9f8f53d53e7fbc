"""Seats people in a match, and deals them in. Nobody is ever dealt two hands of one deal."""

from dataclasses import replace
from hashlib import sha256

from belot.names import told_apart
from belot.record import Player, Record
from belot.room.seats import ABSENT, Member
from belot.seats import SEATS
from belot.table.casting import without_namesakes
from belot.table.sitters import (
    Sitter,
    holder_of,
    sitter_at,
    sitters_in,
    with_sitters,
    with_stand_in_at,
)


def person_of(token: str, match_id: str) -> str:
    """What a record knows somebody by. It gives away no token, and differs in every match."""
    if token.startswith(ABSENT):
        return token.removeprefix(ABSENT)
    return sha256(f"{match_id} {token}".encode(errors="replace")).hexdigest()[:16]


def with_seated(record: Record, member: Member, seat: int) -> Record:
    """The member takes the seat over from a bot, or from whoever held it."""
    person, players = person_of(member["token"], record.id), list(record.players)
    players[seat] = Player(_name_at(record, seat, member["name"]), None, member["portrait"])
    for other in SEATS:
        if players[other].bot and players[other].portrait == member["portrait"]:
            players[other] = players[other]._replace(portrait=record.players[seat].portrait)
    sitters = sitters_in(record)
    before = next((it for it in sitters if (it["person"], it["seat"]) == (person, seat)), None)
    dealt, played = (before["dealt"], before["played"]) if before else ([], [])
    sitter = sitter_at(seat, person, players[seat], dealt, played)
    seated = with_sitters(record, [*(other for other in sitters if other != before), sitter])
    deal = record.deal
    has_moved = any(mover == seat for mover, _ in deal.bidding.by_seat()) or deal.bidding.trump
    if deal.to_act is not None and has_moved:
        seated = with_stand_in_at(seated, seat)
    return replace(seated, players=without_namesakes(players))


def with_renamed(record: Record, seat: int, name: str) -> Record:
    """Somebody may have been seated before they had typed their name, or all of it."""
    name, players, holder = (
        _name_at(record, seat, name),
        list(record.players),
        holder_of(record, seat),
    )
    if record.is_over or name in ("", players[seat].name):
        return record
    players[seat] = players[seat]._replace(name=name)
    sitters: list[Sitter] = [
        {**it, "name": name} if it == holder else it for it in sitters_in(record)
    ]
    return replace(with_sitters(record, sitters), players=without_namesakes(players))


def _name_at(record: Record, seat: int, name: str) -> str:
    others = [record.players[other].name for other in SEATS if other != seat]
    return told_apart([*others, name])[-1]


def dealt_in(record: Record) -> Record:
    """Each holder gets their seat's hand, unless they have had another of this deal."""
    if record.deal.to_act is None:
        return record
    number, sitters = len(record.match.deals) - 1, sitters_in(record)
    holders = [holder_of(record, seat) for seat in SEATS]
    have_had_one = {sitter["person"] for sitter in sitters if number in sitter["dealt"]}
    return with_sitters(
        record,
        [
            {**sitter, "dealt": [*sitter["dealt"], number]}
            if sitter in holders and sitter["person"] not in have_had_one
            else sitter
            for sitter in sitters
        ],
    )


def is_dealt_in(record: Record, seat: int) -> bool:
    """False while the seat's holder waits for the next deal. A finished one has no secrets."""
    holder = holder_of(record, seat)
    has_hand = holder is not None and len(record.match.deals) - 1 in holder["dealt"]
    return has_hand or record.deal.to_act is None
