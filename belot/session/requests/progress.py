"""Requests that judge a match's choices in idle time, sum them up, and set them as puzzles."""

from contextlib import suppress
from functools import lru_cache, reduce

from belot.coach.advice import Advice
from belot.documents import write_json
from belot.errors import IllegalAction, Refusal
from belot.progress.choice import Judged, judged_within, position_of
from belot.progress.ledger import EMPTY, Ledger, joined, own_ledger, with_deal, without_match
from belot.progress.notes import (
    Note,
    brought_up_to,
    is_complete,
    next_choice,
    notes_from_text,
    notes_to_text,
    with_verdict,
)
from belot.progress.puzzles import Puzzle, after_answer, is_playable
from belot.record import Record, record_from_text
from belot.session.hints import advice_picture
from belot.session.losses import losses_in
from belot.session.match_report import report_on
from belot.session.protocol.progress import (
    AnswerRequest,
    Count,
    CountRequest,
    ForgetRequest,
    Forgotten,
    LedgerRequest,
    Losses,
    PuzzleOutcome,
    PuzzleRequest,
    PuzzleTableRequest,
    WeighRequest,
)
from belot.session.puzzle_frames import puzzle_frames
from belot.session.routes import Reply, route

_read_match = lru_cache(maxsize=1)(record_from_text)


@route
def weigh_choice(_record: Record | None, request: WeighRequest) -> Reply[Judged | None]:
    return Reply(data=judged_within(request["choice"], request["rounds"]))


@route
def keep_count(_record: Record | None, request: CountRequest) -> Reply[Count]:
    try:
        return Reply(data=_count(list(notes_from_text(request["notes"])), request))
    except Refusal:  # A note's record is damaged.
        return Reply(data=_count([], request))


@route
def forget_match(_record: Record | None, request: ForgetRequest) -> Reply[Forgotten]:
    """Its notes go too, or the judge would count what it has yet to finish."""
    notes, started = notes_from_text(request["notes"]), request["started"]
    others = [note for note in notes if note["started"] != started]
    ledger = None
    with suppress(Refusal):  # A newer release's ledger is left as it is.
        before = own_ledger(request["ledger"])
        if (after := without_match(before, started)) != before:
            ledger = write_json(after)
    kept = notes_to_text(others) if len(others) < len(notes) else None
    return Reply(data=Forgotten(notes=kept, ledger=ledger))


@route
def losses(_record: Record | None, request: LedgerRequest) -> Reply[Losses | None]:
    return Reply(data=losses_in(own_ledger(request["ledger"])["deals"]))


@route
def next_puzzle(_record: Record | None, request: PuzzleRequest) -> Reply[Puzzle | None]:
    return Reply(data=_first_due(own_ledger(request["ledger"]), request["today"]))


@route
def puzzle_table(_record: Record | None, request: PuzzleTableRequest) -> Reply[None]:
    return Reply(frames=puzzle_frames(request["puzzle"]["choice"], request.get("shown")))


@route
def answer_puzzle(_record: Record | None, request: AnswerRequest) -> Reply[PuzzleOutcome]:
    """Only the first answer to a puzzle that is due changes when it comes back."""
    asked, action, today = request["puzzle"], request["action"], request["today"]
    (view, made), mistake = position_of(asked["choice"]), asked["mistake"]
    if action not in view.legal:
        raise IllegalAction("not_offered", action)
    ledger, is_right = own_ledger(request["ledger"]), action in mistake["better"]
    puzzle = next((each for each in ledger["puzzles"] if each["id"] == asked["id"]), None)
    if puzzle and puzzle["due"] <= today:
        puzzle = after_answer(puzzle, is_right, today)
        news: Ledger = (
            {**EMPTY, "puzzles": [puzzle]} if puzzle else {**EMPTY, "solved": [asked["id"]]}
        )
        ledger = joined(ledger, news)
    chance = None if mistake["percent"] is None else mistake["percent"] / 100
    reason = mistake["reason"], mistake["kept"], mistake["suit"], chance
    outcome = PuzzleOutcome(
        ledger=write_json(ledger),
        isRight=is_right,
        made=made,
        advice=advice_picture(view, Advice(mistake["better"][0], *reason)),
        days=puzzle["due"] - today if puzzle else None,
        hasNext=_first_due(ledger, today) is not None,
    )
    return Reply(frames=puzzle_frames(asked["choice"], None), data=outcome)


def _count(notes: list[Note], request: CountRequest) -> Count:
    if weighed := request["weighed"]:
        notes = with_verdict(notes, weighed["choice"], weighed["verdict"])
    record = _read_match(request["match"]) if request["match"] else None
    if record:
        notes = brought_up_to(notes, record)
    ledger = None
    if finished := [note for note in notes if is_complete(note) and not note["isCounted"]]:
        with suppress(Refusal):  # A newer release's ledger is left as it is.
            ledger = write_json(reduce(with_deal, finished, own_ledger(request["ledger"])))
    return Count(
        notes=notes_to_text([{**note, "isCounted": is_complete(note)} for note in notes]),
        ledger=ledger,
        choice=next_choice(notes),
        report=report_on(record, notes) if record else None,
    )


def _first_due(ledger: Ledger, today: int) -> Puzzle | None:
    due = (puzzle for puzzle in ledger["puzzles"] if puzzle["due"] <= today)
    return next(filter(is_playable, due), None)
