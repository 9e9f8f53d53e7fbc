"""A game: one way to play. Each feature's own overrides what differs from a deal against bots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Self

from belot.bots import make_bot
from belot.cards import Card
from belot.errors import IllegalAction
from belot.record import Record, rewound
from belot.settings import plays_forced_cards
from belot.store.store import Store
from belot.table import seating
from belot.table.choices import is_claimed, with_claim
from belot.table.ending import plays_itself
from belot.table.flow import allowed, last_choice, phase_for
from belot.table.helped import with_help
from belot.table.offers import Offers
from belot.table.protocol import Frame, Phase
from belot.table.shortcuts import Shortcut, shortcut_for

# By kind of record: the first whose key is in the origin, or that needs none. Each loads when used.
_WAYS_TO_PLAY: dict[str, dict[str | None, str]] = {
    "match": {
        "seat": "belot.room.game:RoomMatch",
        "stage": "belot.ladder.game:StageMatch",
        None: "belot.matches.game:LocalMatch",
    },
    "practice": {
        "puzzle": "belot.progress.puzzle_game:PuzzleGame",
        None: "belot.practice.game:Practice",
    },
    "challenge": {
        "date": "belot.daily.game:DailyAttempt",
        "series": "belot.masters.game:SeriesDeal",
        None: "belot.sharing.game:ChallengeTry",
    },
    "lesson": {None: "belot.lessons.game:LessonGame"},
}


@dataclass(frozen=True)
class Game:
    record: Record
    plays_forced: bool = False  # the player wants their only legal card played for them

    @property
    def offers(self) -> Offers:
        raise NotImplementedError

    def save(self, store: Store, before: Record) -> None:
        """Stores the move from `before`. By default only the browser's history keeps a game."""

    def resumed(self, store: Store) -> Self:
        """Back or a reload may bring an earlier moment of a game than the one that was saved."""
        return self

    def opening_frames(self) -> list[Frame]:
        return seating.frames_of_new_deal(self)

    def frames_of_move(self) -> list[Frame]:
        return seating.frames_of_action(self)

    def frame_at_rest(self, holder: int | None = None) -> Frame:
        """`holder` has lifted the cover of a shared phone."""
        return seating.turn_frame(self, holder)

    def act(self, seat: int, action: str) -> Self:
        """A person's bid or card."""
        self.require_turn(seat, action)
        return self.after(action)

    def is_step_due(self) -> bool:
        """Whether the next move needs no person."""
        deal = self.record.deal
        if deal.to_act is None:
            return False
        return bool(self.level_at(deal.to_act) or plays_itself(deal) or self._shortcut_taken())

    def step(self) -> Self:
        deal = self.record.deal
        if deal.to_act is None or not self.is_step_due():
            raise IllegalAction("not_your_turn", "step")
        if level := self.level_at(deal.to_act):
            return self.after(self.bots_action(deal.to_act, level))
        shortcut = self._shortcut_taken()
        return self.after(shortcut.card if shortcut else deal.legal_actions()[0])

    def level_at(self, seat: int) -> str | None:
        """The level of the bot in that seat, or None for a person."""
        return self.record.players[seat].bot

    def bots_action(self, seat: int, level: str) -> str:
        return make_bot(level, seed=self.record.seed).choose(self.record.deal.view(seat))

    def claim(self) -> Self:
        """The rest are mine: from here on, the game plays the person's cards."""
        shortcut = shortcut_for(self)
        if shortcut is None or shortcut.kind != "claim":
            raise IllegalAction("not_offered", "claim")
        return self.holding(with_claim(self.record, len(self.record.deal.actions))).step()

    def undo(self) -> Self:
        """Goes back to the person's last choice in this deal, and marks the game as assisted."""
        kept = last_choice(self)
        if kept is None or not allowed(self, Phase.WAIT)["undo"]:
            raise IllegalAction("nothing_to_undo", "undo")
        helped = with_claim(with_help(self.record), None)
        return self.holding(replace(helped, match=rewound(helped.match, kept)))

    def next_deal(self, deck: Sequence[Card]) -> Self:
        if self.record.is_over:
            raise IllegalAction("match_over", "deal")
        return self.holding(replace(self.record, match=self.record.match.deal(deck)))

    def require_turn(self, seat: int, action: str) -> None:
        # A card that was about to be played for the person may as well be played by them.
        if phase_for(replace(self, plays_forced=False), seat) is not Phase.PERSON:
            raise IllegalAction("not_your_turn", action)

    def after(self, action: str) -> Self:
        return self.holding(replace(self.record, match=self.record.match.apply(action)))

    def holding(self, record: Record) -> Self:
        return replace(self, record=record)

    def _shortcut_taken(self) -> Shortcut | None:
        has_claimed = is_claimed(self.record)
        shortcut = shortcut_for(self) if has_claimed or self.plays_forced else None
        return shortcut if shortcut and (has_claimed or shortcut.kind == "forced") else None


def game_of(record: Record) -> Game:
    """The only place that tells the ways to play apart."""
    ways = _WAYS_TO_PLAY[record.kind].items()
    way = next(way for key, way in ways if key is None or key in record.origin)
    module, _, name = way.partition(":")
    game: Game = getattr(import_module(module), name)(record)
    return game


def game_in(store: Store, record: Record) -> Game:
    """The record's game, with this phone's setting for forced cards."""
    return replace(game_of(record), plays_forced=plays_forced_cards(store))
