"""What a player keeps of the coach's verdicts, and its stored form (docs/formats.md)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from belot.json_text import write_json
from belot.progress.choice import Points, choice_at, read_deal
from belot.progress.notes import Note
from belot.progress.puzzles import Puzzle, PuzzleId, is_playable, new_puzzle, worth_keeping
from belot.progress.rank import deals_left, rank_after
from belot.progress.scale import LOST_BY, MEASURE
from belot.store.document import Document, Salvage

MOST_DEALS = 500
MOST_SOLVED = 200
MOST_TAKEN_BACK = 200

_VERSION = 2
_FIRST_MEASURE = 1  # of whatever was stored before measures had numbers


class CountedDeal(NamedTuple):
    """The points lost in deal `number` of the match that `started` then."""

    started: int
    number: int
    bids: int
    cards: int
    kinds: dict[str, int]  # how many of those points each kind of mistake lost
    measure: int  # see scale.py


_RowOfVersion1 = tuple[int, int, Points, Points, dict[str, Points]]
_Row = tuple[int, int, Points, Points, dict[str, Points], int]


class LedgerSummary(TypedDict):
    """For Home: the day on which each puzzle is due, and the rank or how many deals it awaits."""

    puzzlesDue: Sequence[int]
    rank: int | None
    dealsLeft: int


class Ledger(NamedTuple):
    """The last two fields keep an older backup from bringing back what has been taken out."""

    deals: tuple[CountedDeal, ...] = ()  # in the order of play
    puzzles: tuple[Puzzle, ...] = ()
    solved: tuple[str, ...] = ()
    taken_back: Mapping[str, int] = {}  # how often each deal was reopened from its score sheet

    def priced_by(self, measure: int) -> list[CountedDeal]:
        return [deal for deal in self.deals if deal.measure == measure]

    @property
    def lost(self) -> list[int]:
        """In each deal that today's measure has priced."""
        return [deal.bids + deal.cards for deal in self.priced_by(MEASURE)]


def with_deal(ledger: Ledger, note: Note) -> Ledger:
    """Adds a finished deal, unless people shared the phone: nobody can say which of them owns it.

    A deal with help gives its puzzles, but would flatter the statistics.
    """
    record = read_deal(note["record"])
    if len(record.people_here) > 1:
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
    return joined(ledger, Ledger(tuple(deals), tuple(puzzles), taken_back=ledger.taken_back))


def without_match(ledger: Ledger, started: int) -> Ledger:
    return ledger._replace(
        deals=tuple(deal for deal in ledger.deals if deal.started != started),
        puzzles=tuple(each for each in ledger.puzzles if not each["id"].startswith(f"{started}-")),
    )


def with_take_back(ledger: Ledger, started: int, number: int) -> Ledger:
    """Without the line that the player has just abandoned."""
    name = f"{started}-{number}"
    return joined(ledger, Ledger(taken_back={name: ledger.taken_back.get(name, 0) + 1}))


def joined(ours: Ledger, theirs: Ledger) -> Ledger:
    """All of both, within the limits. A deal that is in both stands as ours has it."""
    taken_back = {
        name: max(ours.taken_back.get(name, 0), theirs.taken_back.get(name, 0))
        for name in sorted({*ours.taken_back, *theirs.taken_back})[-MOST_TAKEN_BACK:]
    }
    ours, theirs = _standing(ours, taken_back), _standing(theirs, taken_back)
    deals = {deal[:2]: deal for deal in (*theirs.deals, *ours.deals)}
    solved = {*ours.solved, *theirs.solved}
    puzzles = (*filter(is_playable, theirs.puzzles), *ours.puzzles)
    return Ledger(
        deals=tuple(deals[key] for key in sorted(deals)[-MOST_DEALS:]),
        puzzles=tuple(worth_keeping(puzzle for puzzle in puzzles if puzzle["id"] not in solved)),
        solved=tuple(sorted(solved)[-MOST_SOLVED:]),
        taken_back=taken_back,
    )


def _standing(ledger: Ledger, taken_back: Mapping[str, int]) -> Ledger:
    """The ledger without the deals that have been reopened since it was written."""
    gone = {name for name, times in taken_back.items() if times > ledger.taken_back.get(name, 0)}
    return ledger._replace(
        deals=tuple(deal for deal in ledger.deals if f"{deal.started}-{deal.number}" not in gone),
        puzzles=tuple(each for each in ledger.puzzles if each["id"].rpartition("-")[0] not in gone),
    )


def _counted(note: Note) -> CountedDeal:
    bids = sum(verdict["lost"] for verdict in note["verdicts"] if verdict["isBid"])
    cards = sum(verdict["lost"] for verdict in note["verdicts"]) - bids
    kinds: Counter[str] = Counter()
    for verdict in note["verdicts"]:
        if verdict["mistake"]:
            kinds[verdict["mistake"]["kind"]] += verdict["lost"]
    # A deal that an update came in the middle of goes with the earlier ones.
    measure = min([MEASURE, *(each.get("measure", _FIRST_MEASURE) for each in note["verdicts"])])
    return CountedDeal(note["started"], note["number"], bids, cards, dict(kinds), measure)


def _read(text: str, salvage: Salvage) -> Ledger:
    stored = salvage.opened(text)
    if stored.get("version") == 1:
        rows = [(*row, _FIRST_MEASURE) for row in salvage.rows(stored.get("deals"), _RowOfVersion1)]
    else:
        rows = salvage.rows(stored.get("deals"), _Row)
    return Ledger(
        deals=tuple(map(CountedDeal._make, rows)),
        puzzles=tuple(salvage.rows(stored.get("puzzles"), Puzzle)),
        solved=tuple(salvage.rows(stored.get("solved"), PuzzleId)),
        taken_back=dict(salvage.rows(stored.get("takenBack", []), tuple[PuzzleId, int])),
    )


def _write(ledger: Ledger) -> str:
    deals, puzzles, solved, taken_back = ledger
    stored = {"version": _VERSION, "deals": deals, "puzzles": puzzles, "solved": solved}
    return write_json({**stored, "takenBack": list(taken_back.items())} if taken_back else stored)


def _summary(ledger: Ledger) -> LedgerSummary:
    return LedgerSummary(
        puzzlesDue=[puzzle["due"] for puzzle in ledger.puzzles],
        rank=rank_after(ledger.lost, LOST_BY),
        dealsLeft=deals_left(ledger.lost),
    )


LEDGER = Document(
    key="ledger",
    version=_VERSION,
    most_characters=190_000,
    empty=Ledger(),
    read=_read,
    write=_write,
    merge=joined,
    without_oldest=lambda ledger: ledger._replace(deals=ledger.deals[1:]),
    for_home=_summary,
)
