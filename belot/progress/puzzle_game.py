"""A puzzle at the table, as its player met it. No frame shows a hand but theirs."""

from dataclasses import replace
from functools import cached_property
from typing import Self, TypedDict

from belot.errors import DAMAGED, IllegalAction
from belot.progress.choice import position_of, read_deal
from belot.progress.ledger import LEDGER, Ledger, joined
from belot.progress.protocol import PuzzleFrame
from belot.progress.puzzles import Day, Puzzle, after_answer
from belot.record import Record, rewound
from belot.shapes import checked
from belot.store.store import Store
from belot.table.casting import alone_at
from belot.table.frames import frame_at_rest, frames_for
from belot.table.game import Game
from belot.table.offers import Offers
from belot.table.protocol import Frame, Phase


class PuzzleOrigin(TypedDict):
    puzzle: Puzzle
    today: Day
    answer: str | None


class PuzzleGame(Game):
    """Its record goes as far as the deal has been shown, and never past the choice."""

    offers = Offers("practice", counts=False, review=False, shortcuts=False, talk=False)

    @classmethod
    def asking(cls, puzzle: Puzzle, today: int) -> Self:
        met, seat = read_deal(puzzle["choice"]), position_of(puzzle["choice"])[0].seat
        record = replace(
            met,
            players=alone_at(seat, met.players),
            match=rewound(met.match, len(met.deal.actions) - 1),
            origin=PuzzleOrigin(puzzle=puzzle, today=today, answer=None),
        )
        return cls(record)

    @cached_property
    def origin(self) -> PuzzleOrigin:
        return checked(self.record.origin, PuzzleOrigin, DAMAGED)

    @property
    def is_right(self) -> bool:
        return self.origin["answer"] in self.origin["puzzle"]["mistake"]["better"]

    def from_the_start(self) -> Self:
        return self.holding(replace(self.record, match=rewound(self.record.match, 0)))

    def is_step_due(self) -> bool:
        return len(self.record.deal.actions) < len(self._as_played) - 1

    def step(self) -> Self:
        if not self.is_step_due():
            raise IllegalAction("not_your_turn", "step")
        return self.after(self._as_played[len(self.record.deal.actions)])

    def act(self, seat: int, action: str) -> Self:
        """There is one answer. A second would be given with the solution in sight."""
        self.require_turn(seat, action)
        if self.origin["answer"] or action not in self.record.deal.legal_actions():
            raise IllegalAction("not_offered", action)
        return self.holding(replace(self.record, origin={**self.origin, "answer": action}))

    def save(self, store: Store, before: Record) -> None:
        """An answer changes when the puzzle comes back, unless another tab has given one first."""
        if before.origin == self.origin:
            return
        ledger, name, today = store[LEDGER], self.origin["puzzle"]["id"], self.origin["today"]
        if due := next(
            (it for it in ledger.puzzles if it["id"] == name and it["due"] <= today), None
        ):
            later = after_answer(due, self.is_right, today)
            news = Ledger(puzzles=(later,)) if later else Ledger(solved=(name,))
            store[LEDGER] = joined(ledger, news._replace(taken_back=ledger.taken_back))

    def opening_frames(self) -> list[Frame]:
        return [self.frame_at_rest()]

    def frames_of_move(self) -> list[Frame]:
        has_just_answered = self.origin["answer"] and not self.is_step_due()
        passing = [] if has_just_answered else frames_for(self, self.record.people[0])[:-1]
        return [*passing, self.frame_at_rest()]

    def frame_at_rest(self, holder: int | None = None) -> PuzzleFrame:
        is_answered = self.origin["answer"] is not None and not self.is_step_due()
        frame = frame_at_rest(self, self.record.people[0], Phase.WAIT if is_answered else None)
        lost = self.origin["puzzle"]["lost"]
        return {**frame, "puzzle": {"lost": lost, "isAnswered": is_answered}}

    @property
    def _as_played(self) -> tuple[str, ...]:
        return read_deal(self.origin["puzzle"]["choice"]).deal.actions
