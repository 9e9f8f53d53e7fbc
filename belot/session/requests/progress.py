"""Requests that judge a match's choices in idle time, sum them up, and set them as puzzles."""

from belot.coach.advice import Advice
from belot.errors import IllegalAction
from belot.progress.choice import Judged, judged_within, position_of
from belot.progress.counting import deals_waiting, keep_notes
from belot.progress.ledger import LEDGER, Ledger, joined
from belot.progress.notes import NOTES, next_choice
from belot.progress.puzzles import Puzzle, after_answer, is_playable
from belot.session.hints import advice_picture
from belot.session.losses import losses_in
from belot.session.match_report import report_on
from belot.session.protocol.progress import (
    AnswerRequest,
    Count,
    CountRequest,
    Losses,
    PuzzleOutcome,
    PuzzleRequest,
    PuzzleTableRequest,
    WeighRequest,
)
from belot.session.puzzle_frames import puzzle_frames
from belot.session.routes import Reply, route
from belot.store.store import Store
from belot.table.saved_match import read_record, saved_match


@route
def weigh_choice(request: WeighRequest) -> Reply[Judged | None]:
    return Reply(data=judged_within(request["choice"], request["rounds"]))


@route
def keep_count(store: Store, request: CountRequest) -> Reply[Count]:
    shown, weighed = read_record(request["match"]) if request["match"] else None, request["weighed"]
    saved = saved_match(store)
    # The saved match may have gone on, or been taken back, since the page looked.
    is_saved = saved and (shown is None or shown.id == saved.id) and saved.own_seat is None
    record = saved if is_saved else shown
    keep_notes(store, record, (weighed["choice"], weighed["verdict"]) if weighed else None)
    notes = store[NOTES]
    report = report_on(shown, notes) if shown else None
    return Reply(data=Count(choice=next_choice(notes), waiting=deals_waiting(store), report=report))


@route
def losses(store: Store) -> Reply[Losses | None]:
    return Reply(data=losses_in(store[LEDGER].deals))


@route
def next_puzzle(store: Store, request: PuzzleRequest) -> Reply[Puzzle | None]:
    return Reply(data=_first_due(store[LEDGER], request["today"]))


@route
def puzzle_table(request: PuzzleTableRequest) -> Reply[None]:
    return Reply(frames=puzzle_frames(request["puzzle"]["choice"], request.get("shown")))


@route
def answer_puzzle(store: Store, request: AnswerRequest) -> Reply[PuzzleOutcome]:
    """Only the first answer to a puzzle that is due changes when it comes back."""
    asked, action, today = request["puzzle"], request["action"], request["today"]
    (view, made), mistake = position_of(asked["choice"]), asked["mistake"]
    if action not in view.legal:
        raise IllegalAction("not_offered", action)
    ledger, is_right = store[LEDGER], action in mistake["better"]
    puzzle = next((each for each in ledger.puzzles if each["id"] == asked["id"]), None)
    if puzzle and puzzle["due"] <= today:
        puzzle = after_answer(puzzle, is_right, today)
        news = Ledger(puzzles=(puzzle,)) if puzzle else Ledger(solved=(asked["id"],))
        ledger = store[LEDGER] = joined(ledger, news._replace(taken_back=ledger.taken_back))
    chance = None if mistake["percent"] is None else mistake["percent"] / 100
    reason = mistake["reason"], mistake["kept"], mistake["suit"], chance
    outcome = PuzzleOutcome(
        isRight=is_right,
        made=made,
        advice=advice_picture(view, Advice(mistake["better"][0], *reason)),
        days=puzzle["due"] - today if puzzle else None,
        hasNext=_first_due(ledger, today) is not None,
    )
    return Reply(frames=puzzle_frames(asked["choice"], None), data=outcome)


def _first_due(ledger: Ledger, today: int) -> Puzzle | None:
    due = (puzzle for puzzle in ledger.puzzles if puzzle["due"] <= today)
    return next(filter(is_playable, due), None)
