"""A match in which each person has their own phone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from belot.matches.game import LocalMatch
from belot.table.ending import plays_itself
from belot.table.offers import Offers
from belot.table.sitters import with_stand_in_at


@dataclass(frozen=True)
class RoomMatch(LocalMatch):
    stand_ins: Mapping[int, str] = field(default_factory=dict)  # levels, where a person is away
    offers = Offers("match", onward="result")

    def level_at(self, seat: int) -> str | None:
        return super().level_at(seat) or self.stand_ins.get(seat)

    def step(self) -> Self:
        deal, stepped = self.record.deal, super().step()
        if deal.to_act not in self.stand_ins or deal.to_act is None or plays_itself(deal):
            return stepped
        return stepped.holding(with_stand_in_at(stepped.record, deal.to_act))
