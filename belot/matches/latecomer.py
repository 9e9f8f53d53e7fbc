"""Somebody who comes late to a match round one phone, and takes over from a bot."""

from dataclasses import replace

from belot.matches.faces import with_face
from belot.record import Player, Record, portraits_of
from belot.table.casting import without_namesakes
from belot.table.sitters import holder_of, sitter_at, sitters_in, with_sitters


def with_latecomer(record: Record, seat: int, name: str) -> Record:
    """They keep the bot's face and cards. The record says from when the seat was theirs."""
    players = list(with_face(record.players, seat, portraits_of(record.players)[seat]))
    players[seat] = Player(name, None, players[seat].portrait)
    so_far = list(range(len(record.match.deals)))
    founders = [
        sitter_at(own, f"seat {own}", players[own], so_far, so_far)
        for own in record.people
        if holder_of(record, own) is None
    ]
    dealt = [] if record.deal.to_act is None else so_far[-1:]
    latecomer = sitter_at(seat, f"late {seat}", players[seat], dealt, [])
    latecomer["since"] = len(record.deal.actions) if dealt else 0
    seated = with_sitters(record, [*sitters_in(record), *founders, latecomer])
    return replace(seated, players=without_namesakes(players))
