"""Requests that judge a match's choices in idle time, sum them up, and set them as puzzles."""

from belot.coach.advice import Advice
from belot.coach.wording import advice_picture
from belot.errors import IllegalAction, Refusal
from belot.progress.choice import Judged, judged_within, position_of
from belot.progress.counting import deals_waiting, keep_notes
from belot.progress.ledger import LEDGER, Ledger
from belot.progress.losses import losses_in
from belot.progress.match_report import report_on
from belot.progress.notes import NOTES, next_choice
from belot.progress.protocol import (
    Count,
    CountRequest,
    Losses,
    LossesRequest,
    PuzzleOutcome,
    PuzzleRequest,
    RankPicture,
    WeighRequest,
)
from belot.progress.puzzle_game import PuzzleGame
from belot.progress.puzzles import Puzzle, is_playable
from belot.progress.rank_picture import rank_picture
from belot.progress.scale import MEASURE
from belot.record import Record
from belot.routing import Reply, route
from belot.store.store import Store
from belot.table.requests import at_rest, opened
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
def losses(store: Store, request: LossesRequest) -> Reply[Losses | None]:
    ledger = store[LEDGER]
    earlier = max((deal.measure for deal in ledger.deals if deal.measure < MEASURE), default=0)
    return Reply(data=losses_in(ledger.priced_by(earlier if request.get("isEarlier") else MEASURE)))


@route
def rank(store: Store) -> Reply[RankPicture]:
    return Reply(data=rank_picture(store[LEDGER]))


@route
def start_puzzle(store: Store, request: PuzzleRequest) -> Reply[None]:
    puzzle = _first_due(store[LEDGER], request["today"])
    if puzzle is None:
        raise Refusal("no_puzzle")
    return opened(PuzzleGame.asking(puzzle, request["today"]))


@route
def watch_puzzle(record: Record) -> Reply[None]:
    """Shows the deal from its start, up to the choice."""
    return at_rest(PuzzleGame(record).from_the_start())


@route
def puzzle_outcome(store: Store, record: Record) -> Reply[PuzzleOutcome]:
    game, ledger = PuzzleGame(record), store[LEDGER]
    asked, today, answer = game.origin["puzzle"], game.origin["today"], game.origin["answer"]
    if answer is None:
        raise IllegalAction("deal_in_progress", "show")
    (view, made), mistake = position_of(asked["choice"]), asked["mistake"]
    chance = None if mistake["percent"] is None else mistake["percent"] / 100
    reason = mistake["reason"], mistake["kept"], mistake["suit"], chance
    waits = (puzzle["due"] - today for puzzle in ledger.puzzles if puzzle["id"] == asked["id"])
    outcome = PuzzleOutcome(
        isRight=game.is_right,
        answer=answer,
        lost=asked["lost"],
        made=made,
        advice=advice_picture(view, Advice(mistake["better"][0], *reason)),
        days=next(waits, None),
        hasNext=_first_due(ledger, today) is not None,
    )
    return Reply(data=outcome)


def _first_due(ledger: Ledger, today: int) -> Puzzle | None:
    due = (puzzle for puzzle in ledger.puzzles if puzzle["due"] <= today)
    return next(filter(is_playable, due), None)
