"""What a player keeps of the coach's verdicts, and its stored form (docs/formats.md)."""

from collections import Counter
from typing import Annotated, TypedDict

from belot.documents import read_json, write_json
from belot.errors import Refusal
from belot.progress.choice import Points, choice_at, read_deal
from belot.progress.notes import Note
from belot.progress.puzzles import Puzzle, PuzzleId, is_playable, new_puzzle, worth_keeping
from belot.shapes import checked

LEDGER_VERSION = 1
MOST_DEALS = 500
MOST_SOLVED = 200
MOST_LEDGER_CHARACTERS = 190_000

_DAMAGED = "record_damaged"

# When its match started, its number there, the points lost by bids and by cards, and those of
# them that each kind of mistake lost.
CountedDeal = tuple[int, int, Points, Points, dict[str, Points]]


class Ledger(TypedDict):
    """`deals` are in the order of play. `solved` keeps a backup from bringing a puzzle back."""

    version: Annotated[int, range(1, LEDGER_VERSION + 1)]
    deals: list[CountedDeal]
    puzzles: list[Puzzle]
    solved: list[PuzzleId]


EMPTY = Ledger(version=LEDGER_VERSION, deals=[], puzzles=[], solved=[])


def ledger_from_text(text: str) -> Ledger:
    """Raises Refusal: "record_newer" or "record_damaged"."""
    fields = read_json(text, _DAMAGED)
    if fields.get("version", int) > LEDGER_VERSION:
        raise Refusal("record_newer")
    if len(text) > MOST_LEDGER_CHARACTERS:
        raise fields.refusal("size")
    return checked(fields.data, Ledger, _DAMAGED)


def own_ledger(text: str | None) -> Ledger:
    """A damaged one starts again. One from a newer release is refused, and so left as it is."""
    try:
        return ledger_from_text(text or "")
    except Refusal as refusal:
        if refusal.code != _DAMAGED:
            raise
        return EMPTY


def with_deal(ledger: Ledger, note: Note) -> Ledger:
    """Adds a finished deal, unless people shared the phone: nobody can say which of them owns it.

    A deal with help gives its puzzles, but would flatter the statistics.
    """
    record = read_deal(note["record"])
    if len(record.readers) > 1:
        return ledger
    puzzles = [
        new_puzzle(
            f"{note['started']}-{note['number']}-{verdict['place']}",
            choice_at(note["record"], verdict["place"]),
            verdict["lost"],
            mistake,
        )
        for verdict in note["verdicts"]
        if (mistake := verdict["mistake"])
    ]
    deals = [] if record.assisted else [_counted(note)]
    return joined(ledger, {**EMPTY, "deals": deals, "puzzles": puzzles})


def without_match(ledger: Ledger, started: int) -> Ledger:
    deals = [deal for deal in ledger["deals"] if deal[0] != started]
    puzzles = [each for each in ledger["puzzles"] if not each["id"].startswith(f"{started}-")]
    return {**ledger, "deals": deals, "puzzles": puzzles}


def joined(ours: Ledger, theirs: Ledger) -> Ledger:
    """All of both, within the bounds. A deal that is in both stands as ours has it."""
    deals = {tuple(deal[:2]): deal for deal in (*theirs["deals"], *ours["deals"])}
    solved = {*ours["solved"], *theirs["solved"]}
    puzzles = (*filter(is_playable, theirs["puzzles"]), *ours["puzzles"])
    return Ledger(
        version=LEDGER_VERSION,
        deals=[deals[key] for key in sorted(deals)[-MOST_DEALS:]],
        puzzles=worth_keeping(puzzle for puzzle in puzzles if puzzle["id"] not in solved),
        solved=sorted(solved)[-MOST_SOLVED:],
    )


def with_backup(ours: str | None, theirs: str) -> str | None:
    """The text to store, or None if the backup adds nothing. Raises Refusal."""
    own = joined(own_ledger(ours), EMPTY)
    both = joined(own, ledger_from_text(theirs))
    return None if both == own else write_json(both)


def _counted(note: Note) -> CountedDeal:
    bids = sum(verdict["lost"] for verdict in note["verdicts"] if verdict["isBid"])
    cards = sum(verdict["lost"] for verdict in note["verdicts"]) - bids
    kinds: Counter[str] = Counter()
    for verdict in note["verdicts"]:
        if verdict["mistake"]:
            kinds[verdict["mistake"]["kind"]] += verdict["lost"]
    return note["started"], note["number"], bids, cards, dict(kinds)
