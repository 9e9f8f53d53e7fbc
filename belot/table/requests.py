"""Requests at the table, for every way to play. Each makes at most one action."""

from belot.record import Record
from belot.routing import Reply, route
from belot.shuffle import deck_from_number
from belot.store.store import Store
from belot.table.chance import chance_in
from belot.table.common import Random
from belot.table.game import Game, game_in
from belot.table.protocol import ActRequest, DealLine, LookRequest
from belot.table.score_sheet import deal_lines


@route
def look(store: Store, record: Record, request: LookRequest) -> Reply[None]:
    return Reply(frames=[game_in(store, record).frame_at_rest(request.get("holder"))])


@route
def resume(store: Store, record: Record) -> Reply[None]:
    return at_rest(game_in(store, record).resumed(store))


@route
def scores(record: Record) -> Reply[list[DealLine]]:
    """The deals so far. Frames leave them out, so that a move costs the same in any deal."""
    return Reply(data=deal_lines(record))


@route
def act(store: Store, record: Record, request: ActRequest) -> Reply[None]:
    return _moved(store, record, game_in(store, record).act(request["seat"], request["action"]))


@route
def step(store: Store, record: Record) -> Reply[None]:
    return _moved(store, record, game_in(store, record).step())


@route
def claim(store: Store, record: Record) -> Reply[None]:
    return _moved(store, record, game_in(store, record).claim())


@route
def next_deal(store: Store, record: Record, request: Random) -> Reply[None]:
    dealt = game_in(store, record).next_deal(deck_from_number(chance_in(request).deck_number))
    dealt.save(store, record)
    return opened(dealt)


@route
def undo(store: Store, record: Record) -> Reply[None]:
    earlier = game_in(store, record).undo()
    earlier.save(store, record)
    return at_rest(earlier)


def opened(game: Game) -> Reply[None]:
    """The reply that starts a game, with its cards being dealt."""
    return Reply(game.record, game.opening_frames())


def seated_at(game: Game) -> Reply[None]:
    """The reply that opens a deal, which may have been begun before."""
    return at_rest(game) if game.record.deal.actions else opened(game)


def at_rest(game: Game) -> Reply[None]:
    return Reply(game.record, [game.frame_at_rest()])


def _moved(store: Store, before: Record, game: Game) -> Reply[None]:
    game.save(store, before)
    return Reply(game.record, game.frames_of_move())
