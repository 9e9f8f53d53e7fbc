"""A play of one daily deal: its short written form, and the expert's play in the same seat."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from belot.bidding import PASS
from belot.bots import make_bot
from belot.bots.levels import USUAL_LEVEL
from belot.cards import DECK, SUITS
from belot.daily.deals import PLAYER, DailyDeal
from belot.deal import Deal
from belot.replay import played
from belot.sharing.link import LETTER_OF

# A capital for each bid, then each card's letter, so that a longer play begins with a shorter one.
MOVES = re.compile(r"P{0,7}[SHDC][a-z2-7]{0,32}|P{0,8}")

_LETTER_OF = {PASS: "P", **{suit: suit for suit in SUITS}, **LETTER_OF}
_ACTION_OF = {letter: action for action, letter in _LETTER_OF.items()}
_THROWN_IN = "P" * 8


class Attempt(NamedTuple):
    """The expert's play is kept with the player's, so that a new expert changes no old score."""

    moves: str = ""
    expert: str = ""  # empty until the deal has been finished and scored

    @property
    def is_finished(self) -> bool:
        return is_whole(self.moves)


def is_whole(moves: str) -> bool:
    return moves == _THROWN_IN or len(moves.lstrip("PSHDC")) == len(DECK)


def read_attempts(moves: Sequence[str], expert: object) -> tuple[Attempt, ...] | None:
    """None if the player's moves are damaged. The expert's can be worked out again."""
    if not all(map(is_whole, moves[:-1])) or not all(map(MOVES.fullmatch, moves)):
        return None
    listed = expert if isinstance(expert, list) and len(expert) == len(moves) else [""] * len(moves)
    experts = [play if isinstance(play, str) and MOVES.fullmatch(play) else "" for play in listed]
    return tuple(map(Attempt, moves, experts))


def moves_of(deal: Deal) -> str:
    return "".join(_LETTER_OF[action] for action in deal.actions)


def after_moves(start: Deal, moves: str) -> Deal:
    """Raises IllegalAction."""
    return played(start, (_ACTION_OF[letter] for letter in moves))


def experts_play(daily: DailyDeal, players: Deal) -> Deal:
    """The finished deal with the expert in the player's seat, seeing only what that seat sees."""
    expert, other = (make_bot(level, seed=daily.seed) for level in ("expert", USUAL_LEVEL))
    deal, actions, has_parted = daily.deal, iter(players.actions), False
    while (seat := deal.to_act) is not None:
        as_played = next(actions, None)
        # Until the two part, the others do as they did, even if a release has changed them since.
        if seat != PLAYER and as_played and not has_parted:
            action = as_played
        else:
            action = (expert if seat == PLAYER else other).choose(deal.view(seat))
        has_parted = has_parted or action != as_played
        deal = deal.apply(action)
    return deal
