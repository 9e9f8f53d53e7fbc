"""A player's own mistakes, and when each is asked again. Days are counted from 1970."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from belot.cards import DECK, SUITS
from belot.errors import Refusal
from belot.progress.choice import DealRecord, Mistake, Points, position_of

MOST_PUZZLES = 30
DAYS_AFTER_WRONG, DAYS_AFTER_RIGHT = 1, 3

Day = Annotated[int, range(1_000_000)]
PuzzleId = Annotated[str, range(1, 41)]


class Puzzle(TypedDict):
    """`wasRight` is about the last of its `tries`."""

    id: PuzzleId
    choice: DealRecord
    lost: Points
    mistake: Mistake
    due: Day
    tries: Annotated[int, range(1_000_000)]
    wasRight: bool


def new_puzzle(name: str, choice: str, lost: int, mistake: Mistake) -> Puzzle:
    return Puzzle(
        id=name, choice=choice, lost=lost, mistake=mistake, due=0, tries=0, wasRight=False
    )


def after_answer(puzzle: Puzzle, is_right: bool, today: int) -> Puzzle | None:
    """None once it is solved: right twice running, since the first may be only remembered."""
    if is_right and puzzle["wasRight"]:
        return None
    due = today + (DAYS_AFTER_RIGHT if is_right else DAYS_AFTER_WRONG)
    return {**puzzle, "due": due, "tries": puzzle["tries"] + 1, "wasRight": is_right}


def worth_keeping(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Of two copies, the one that is further on. Puzzles that are begun come before costly ones."""
    in_order = sorted(puzzles, key=lambda puzzle: (puzzle["tries"], puzzle["due"]))
    latest = {puzzle["id"]: puzzle for puzzle in in_order}.values()
    ranked = sorted(latest, key=lambda puzzle: (not puzzle["tries"], -puzzle["lost"], puzzle["id"]))
    return ranked[:MOST_PUZZLES]


def is_playable(puzzle: Puzzle) -> bool:
    try:
        view, _made = position_of(puzzle["choice"])
    except Refusal:
        return False
    mistake = puzzle["mistake"]
    return (
        set(mistake["better"]) <= set(view.legal)
        and mistake["kept"] in (None, *DECK)
        and mistake["suit"] in (None, *SUITS)
    )
