"""A pad: a match's deals as they were entered, and its stored form (docs/formats.md).

It holds no total. Every deal is scored afresh, so correcting one corrects all that follow.
"""

from binascii import crc32
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, NotRequired

from belot.errors import DAMAGED, Refusal
from belot.history.entry import PAD
from belot.json_text import read_json, write_json
from belot.pad.deal import PadDeal, is_possible, score_of
from belot.record import (
    MAX_ID_LENGTH,
    MAX_RECORD_CHARACTERS,
    Player,
    Seated,
    Time,
    Versioned,
    read_players,
    seats_of,
)
from belot.rules import Rules, rule_names, rules_named
from belot.scoring import Score
from belot.seats import seat_after
from belot.shapes import checked
from belot.standing import TARGETS, Standing

PAD_VERSION = 1
MAX_DEALS = 200
MOST_EARLIER = 1_000


class _Stored(Seated):
    kind: Literal["pad"]
    id: Annotated[str, range(1, MAX_ID_LENGTH + 1)]
    started: Time
    revision: Annotated[int, range(2**31)]
    earlier: NotRequired[str]
    target: int
    dealer: Annotated[int, range(4)]
    rules: list[str]
    deals: Annotated[list[PadDeal | None], range(MAX_DEALS + 1)]


class Scored(NamedTuple):
    score: Score
    standing: Standing  # after the deal


@dataclass(frozen=True)
class Pad:
    id: str
    started: int
    players: tuple[Player, ...]
    target: int
    rules: Rules
    first_dealer: int
    deals: tuple[PadDeal | None, ...] = ()  # None for one that was thrown in
    revision: int = 0  # how often it has been changed
    earlier: tuple[str, ...] = ()  # its `stamp` before each change, the oldest first

    @property
    def stamp(self) -> str:
        """A checksum of what the players have entered."""
        entered = [seats_of(self.players), self.target, rule_names(self.rules), self.first_dealer]
        deals = [deal and sorted(deal.items()) for deal in self.deals]
        return f"{crc32(write_json([entered, deals]).encode(errors='replace')):08x}"

    @property
    def lineage(self) -> tuple[str, ...]:
        """Its earlier stamps. An old pad that has none is taken to have grown a deal at a time."""
        grown = range(max(0, len(self.deals) - self.revision), len(self.deals))
        return self.earlier or tuple(replace(self, deals=self.deals[:n]).stamp for n in grown)

    def changed_to(self, other: "Pad") -> "Pad":
        """What `other` holds, as the next revision of this pad."""
        return replace(
            other,
            id=self.id,
            started=self.started,
            revision=self.revision + 1,
            earlier=(*self.lineage, self.stamp)[-MOST_EARLIER:],
        )

    def includes(self, other: "Pad") -> bool:
        """Whether this copy of a pad has all that was entered on the other: it was made from it."""
        added = self.revision - other.revision
        if self.stamp == other.stamp:
            return added >= 0
        return 0 < added <= len(self.lineage) and self.lineage[-added] == other.stamp

    @property
    def scored(self) -> list[Scored]:
        """The deals up to the win. Any after it are kept, and count again if it is undone."""
        standing, scored = Standing(self.target), []
        for deal in self.deals:
            if standing.winner is not None:
                break
            score = score_of(deal, self.rules, standing.held)
            standing = standing.after(score)
            scored.append(Scored(score, standing))
        return scored

    @property
    def standing(self) -> Standing:
        return scored[-1].standing if (scored := self.scored) else Standing(self.target)

    @property
    def is_over(self) -> bool:
        return self.standing.winner is not None

    @property
    def next_dealer(self) -> int:
        return seat_after(self.first_dealer, len(self.scored))

    def with_at(self, place: int, deals: Sequence[PadDeal | None]) -> "Pad":
        """The pad with these in place of one deal, or after the last."""
        changed = (*self.deals[:place], *deals, *self.deals[place + 1 :])
        return self.changed_to(replace(self, deals=changed))


def pad_to_data(pad: Pad) -> dict[str, object]:
    return {
        "version": PAD_VERSION,
        "kind": PAD,
        "id": pad.id,
        "started": pad.started,
        "revision": pad.revision,
        **({"earlier": " ".join(pad.earlier)} if pad.earlier else {}),
        "target": pad.target,
        "dealer": pad.first_dealer,
        "rules": rule_names(pad.rules),
        "seats": seats_of(pad.players),
        "deals": list(pad.deals),
    }


def pad_from_text(text: str) -> Pad:
    """Raises Refusal: "record_newer", "unknown_rule", or "record_damaged" with the bad field."""
    if len(text) > MAX_RECORD_CHARACTERS:
        raise Refusal(DAMAGED, field="size")
    return pad_from_data(read_json(text, DAMAGED))


def pad_from_data(data: object) -> Pad:
    if checked(data, Versioned, DAMAGED)["version"] > PAD_VERSION:
        raise Refusal("record_newer")
    stored = checked(data, _Stored, DAMAGED)
    players = read_players(stored)
    faults = {
        "id": not stored["id"].isascii(),
        "target": stored["target"] not in TARGETS,
        "seats": any(player.bot for player in players),
        "deals": any(deal and not is_possible(deal) for deal in stored["deals"]),
    }
    for field, is_wrong in faults.items():
        if is_wrong:
            raise Refusal(DAMAGED, field=field)
    return Pad(
        id=stored["id"],
        started=stored["started"],
        players=players,
        target=stored["target"],
        rules=rules_named(stored["rules"]),
        first_dealer=stored["dealer"],
        deals=tuple(stored["deals"]),
        revision=stored["revision"],
        earlier=tuple(stored.get("earlier", "").split()),
    )
