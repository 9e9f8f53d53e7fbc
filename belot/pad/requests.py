"""Requests of the score pad. None touches the match in play."""

from contextlib import suppress
from dataclasses import replace

from belot.errors import Refusal
from belot.history.archive import remove_entry
from belot.history.protocol import ArchiveKey
from belot.match_setup import checked_setup, players_of
from belot.pad import keeping
from belot.pad.deal import PadDeal
from belot.pad.declared import MOST_ENTERED, WORTHS
from belot.pad.draft import draft_of, read
from belot.pad.editing import after_tap, is_blank
from belot.pad.keeping import PAD_IN_HAND, WAITING_PADS, key_for
from belot.pad.pad import Pad
from belot.pad.picture import can_add, cards_worth_points, draft_score, pad_picture, version_of
from belot.pad.protocol import (
    DraftToCheck,
    DraftVerdict,
    OpenPad,
    PadChange,
    PadPlace,
    PadSheet,
    PadWarning,
    SetUpPad,
)
from belot.routing import BAD_REQUEST, Reply, route
from belot.rules import rules_named
from belot.scoring import DEAL_POINTS
from belot.seats import seat_after
from belot.store.store import Store
from belot.table.chance import chance_in


@route
def set_up_pad(store: Store, request: SetUpPad) -> Reply[PadWarning | None]:
    """Where there is a warning, nothing changes until the player says that it `isMeant`."""
    setup, dealer = checked_setup(request["setup"], BAD_REQUEST), request["setup"]["dealer"]
    players, rules = players_of(setup["seats"]), rules_named(setup["rules"])
    if any(player.bot for player in players):
        raise Refusal(BAD_REQUEST, field="seats")
    pad = Pad(chance_in(request).id, request["now"], players, setup["target"], rules, dealer)
    old = _in_hand(store, request["pad"])
    warning: PadWarning | None = None
    if old and request["isNew"]:
        warning = "abandons" if keeping.is_only_copy(store, old) else None
    elif old:
        first_dealer = seat_after(dealer, -len(old.scored))
        pad = old.changed_to(replace(pad, first_dealer=first_dealer, deals=old.deals))
        warning = "undoesWin" if old.is_over and not pad.is_over else None
    if warning and not request.get("isMeant"):
        return Reply(data=warning)
    store[PAD_IN_HAND] = pad
    return Reply(data=None)


@route
def file_pad(store: Store) -> Reply[None]:
    keeping.archive_pad(store)
    return Reply()


@route
def open_pad(store: Store, request: OpenPad) -> Reply[PadSheet | None]:
    key = request.get("key")
    if key and not _is_in_hand(store, key):
        archived = keeping.archived_pad(store, key)
        if archived is None:
            raise Refusal("match_gone")
        return Reply(data=pad_picture(archived, is_in_hand=False, waiting=()))
    pad, waiting = store[PAD_IN_HAND], keeping.waiting_pads(store)
    if pad is None and waiting:
        keeping.take_in_hand(store, waiting[0])
        pad, waiting = waiting[0], waiting[1:]
    return Reply(data=pad_picture(pad, is_in_hand=True, waiting=waiting) if pad else None)


@route
def take_up_pad(store: Store, request: ArchiveKey) -> Reply[None]:
    """Makes a pad that waits, or one in the history, the one in hand."""
    waiting = (pad for pad in store[WAITING_PADS] if key_for(pad) == request["key"])
    if not _is_in_hand(store, request["key"]):
        pad = next(waiting, None) or keeping.archived_pad(store, request["key"])
        if pad is None:
            raise Refusal("match_gone")
        keeping.take_in_hand(store, pad)
    return Reply()


@route
def delete_pad(store: Store, request: ArchiveKey) -> Reply[None]:
    if _is_in_hand(store, request["key"]):
        store[PAD_IN_HAND] = None
    remove_entry(store, request["key"])
    return Reply()


@route
def set_pad_aside(store: Store) -> Reply[None]:
    """Lets a newer release's pad make way for a new one."""
    try:
        store[PAD_IN_HAND]
    except Refusal:
        store.set_aside(PAD_IN_HAND.key, "newer")
    return Reply()


@route
def check_pad_deal(store: Store, request: DraftToCheck) -> Reply[DraftVerdict]:
    pad, place = _pad_with_place(store, request), request["place"]
    draft = request["draft"] or draft_of(pad.deals[place] if place < len(pad.deals) else None)
    draft = after_tap(draft, request.get("tap", {}))
    deal, won, problems = read(draft)
    held = replace(pad, deals=pad.deals[:place]).standing.held
    verdict = DraftVerdict(
        draft=draft,
        isBlank=is_blank(draft),
        problems=problems,
        won=won,
        score=draft_score(deal, pad.rules, held) if deal else None,
        cards=cards_worth_points(draft["trump"]) if draft["trump"] else [],
        dealPoints=DEAL_POINTS,
        worths=WORTHS,
        mostDeclared=MOST_ENTERED,
    )
    return Reply(data=verdict)


@route
def change_pad(store: Store, request: PadChange) -> Reply[None]:
    pad, change = _pad_with_place(store, request), request["change"]
    deals: list[PadDeal | None] = []
    if change == "throw_in":
        deals = [None]
    elif change != "remove":
        deals = [read(change).deal]
        if deals == [None]:
            raise Refusal(BAD_REQUEST, field="change")
    store[PAD_IN_HAND] = pad.with_at(request["place"], deals)
    return Reply()


def _is_in_hand(store: Store, key: str) -> bool:
    with suppress(Refusal):
        return (pad := store[PAD_IN_HAND]) is not None and key_for(pad) == key
    return False


def _in_hand(store: Store, seen: str | None) -> Pad | None:
    """A form that was opened on another pad, or before a change to this one, is refused."""
    pad = store[PAD_IN_HAND]
    if seen != (pad and version_of(pad)):
        raise Refusal("pad_changed")
    return pad


def _pad_with_place(store: Store, request: PadPlace) -> Pad:
    pad = _in_hand(store, request["pad"])
    assert pad
    if request["place"] >= len(pad.deals) + can_add(pad):
        raise Refusal(BAD_REQUEST, field="place")
    return pad
