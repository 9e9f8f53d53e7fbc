"""A pad: a match's deals as they were entered, and its stored form (docs/formats.md).

It holds no total. Every deal is scored afresh, so correcting one corrects all that follow.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, TypedDict

from belot.documents import Fields, read_json, write_json
from belot.errors import Refusal
from belot.pad.deal import PadDeal, impossibility, points_of, score_of
from belot.record import MAX_ID_LENGTH, MAX_RECORD_CHARACTERS, Player, read_players, seats_of
from belot.rules import Rules, rule_names, rules_named
from belot.scoring import Score
from belot.seats import seat_after
from belot.shapes import checked
from belot.standing import TARGETS, Standing

PAD = "pad"
PAD_VERSION = 1
MAX_DEALS = 200

_DAMAGED = "record_damaged"


class _Stored(TypedDict):
    version: Literal[1]
    kind: Literal["pad"]
    id: Annotated[str, range(1, MAX_ID_LENGTH + 1)]
    started: Annotated[int, range(8_640_000_000_000_000)]
    revision: Annotated[int, range(2**31)]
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
    revision: int = 0  # how often it has been changed: of two copies, the later has more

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
        return replace(self, deals=changed, revision=self.revision + 1)


def is_pad(stored: Fields) -> bool:
    return stored.data.get("kind") == PAD


def pad_to_data(pad: Pad) -> dict[str, object]:
    return {
        "version": PAD_VERSION,
        "kind": PAD,
        "id": pad.id,
        "started": pad.started,
        "revision": pad.revision,
        "target": pad.target,
        "dealer": pad.first_dealer,
        "rules": rule_names(pad.rules),
        "seats": seats_of(pad.players),
        "deals": list(pad.deals),
    }


def pad_to_text(pad: Pad) -> str:
    return write_json(pad_to_data(pad))


def pad_from_text(text: str) -> Pad:
    """Raises Refusal: "record_newer", "unknown_rule", or "record_damaged" with the bad field."""
    if len(text) > MAX_RECORD_CHARACTERS:
        raise Refusal(_DAMAGED, field="size")
    fields = read_json(text, _DAMAGED)
    if fields.get("version", int) > PAD_VERSION:
        raise Refusal("record_newer")
    stored, players = checked(fields.data, _Stored, _DAMAGED), read_players(fields)
    faults = {
        "id": not stored["id"].isascii(),
        "target": stored["target"] not in TARGETS,
        "seats": any(player.bot for player in players),
        "deals": any(
            deal and impossibility(points_of(deal), deal["capot"]) for deal in stored["deals"]
        ),
    }
    for field, is_wrong in faults.items():
        if is_wrong:
            raise fields.refusal(field)
    return Pad(
        id=stored["id"],
        started=stored["started"],
        players=players,
        target=stored["target"],
        rules=rules_named(stored["rules"]),
        first_dealer=stored["dealer"],
        deals=tuple(stored["deals"]),
        revision=stored["revision"],
    )
