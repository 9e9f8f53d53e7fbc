"""Requests that send a deal to a friend, open one, and compare the two results."""

from dataclasses import replace
from itertools import islice

from belot.bots.levels import GENERATION
from belot.errors import IllegalAction
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.record import Record
from belot.routing import Reply, route
from belot.rules import rule_names
from belot.seats import SEATS, seat_after
from belot.sharing.challenge import Challenge, challenge_from
from belot.sharing.comparison import compared, earlier_comparison, list_row, result_of
from belot.sharing.earlier_play import (
    begin_try,
    earlier_play_of,
    note_received,
    note_sent,
    note_shown,
    received_challenges,
)
from belot.sharing.game import challenge_in
from belot.sharing.link import challenge_from_link, challenge_to_fragment, is_link, mark_in, marked
from belot.sharing.notation import deal_to_text
from belot.sharing.parsing import ParsedDeal, piles_of, read_deal
from belot.sharing.protocol import (
    Caveat,
    ChallengeList,
    ChallengeRequest,
    ChallengeResult,
    DealAsRead,
    Invitation,
    ListRequest,
    SharedDeal,
    ShareRequest,
    Source,
)
from belot.sharing.sender import SENDER
from belot.sharing.tries import try_at
from belot.sharing.vocabulary import SEAT_NAMES
from belot.store.store import Store
from belot.table.faces import face, sorted_hand
from belot.table.frames import lineup
from belot.table.game import game_in, game_of
from belot.table.requests import seated_at
from belot.table.revisiting import chosen_person, finished_deal


@route
def share_deal(store: Store, record: Record, request: ShareRequest) -> Reply[SharedDeal]:
    """The link and the text of a finished deal, as one person played it.

    Its QR code may be scanned from now on, so it counts as sent.
    """
    if not game_of(record).offers.share:
        raise IllegalAction("not_offered", "share")
    deal, seat = finished_deal(record, request["deal"]), chosen_person(record, request.get("seat"))
    last_sent = store[SENDER] if len(record.people_here) == 1 else None
    name = request.get("name", record.players[seat].name if last_sent is None else last_sent)
    (problem,) = name_problems([name], [""])
    challenge = challenge_from(record, deal, seat, "" if problem else tidy_name(name))
    if "name" in request and not problem and len(record.people_here) == 1:
        store[SENDER] = challenge.name
    return Reply(
        data={
            "fragment": note_sent(store, challenge, request["now"]),
            "text": deal_to_text(deal),
            "seat": seat,
            "people": record.people,
            "lineup": lineup(game_of(record)),
            "name": challenge.name,
            "isNameTooLong": problem is not None,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


@route
def open_challenge(store: Store, request: ChallengeRequest) -> Reply[Invitation]:
    """The invitation to a link or a written deal. A friend's link is kept."""
    source, challenge, parsed = _asked_for(request)
    deal, now, earlier = challenge.deal, request["now"], earlier_play_of(store, challenge)
    record, is_begun = try_at(challenge, source, earlier, now)
    trump = record.deal.bidding.trump
    hand = sorted_hand(record.deal.hand(challenge.seat), trump)
    link = marked(challenge_to_fragment(challenge), mark_in(request["text"])) if not parsed else ""
    is_own = bool(link) and earlier.is_own(link)
    if parsed:
        note_shown(store, challenge, now)
    elif challenge.has_result and not is_own:
        note_received(store, challenge, link, now)
    caveats: dict[Caveat, bool] = {
        "botsChanged": challenge.generation != GENERATION,
        "amongPeople": challenge.among_people,
        "knowsTheCards": record.assisted and source != "text",
    }
    invitation: Invitation = {
        "source": source,
        "task": ("text" if source == "text" else "link") if challenge.has_result else "open",
        "isBegun": is_begun,
        "name": challenge.name,
        "isOwn": is_own,
        "seat": challenge.seat,
        "seats": SEAT_NAMES if source == "text" else (),
        "hand": [face(card, trump) for card in hand],
        "levels": list(dict.fromkeys(challenge.levels)),
        "rules": rule_names(deal.rules),
        "warnings": [caveat for caveat, applies in caveats.items() if applies],
        "mayPeek": challenge.has_result and not is_own,
        "peekCosts": challenge.has_result and not record.assisted,
        "theirs": result_of(challenge, now) if challenge.has_result else None,
        "comparison": earlier_comparison(challenge, earlier, now) if link and not is_own else None,
        "reading": _as_read(parsed) if parsed else None,
    }
    return Reply(data=invitation)


@route
def check_challenge(request: ChallengeRequest) -> Reply[None]:
    """Refuses a text that would not open, and keeps nothing."""
    _asked_for(request)
    return Reply()


@route
def peek_at_challenge(store: Store, request: ChallengeRequest) -> Reply[None]:
    note_shown(store, _asked_for(request)[1], request["now"])
    return Reply()


@route
def play_challenge(store: Store, request: ChallengeRequest) -> Reply[None]:
    source, challenge, _ = _asked_for(request)
    record, _ = try_at(challenge, source, earlier_play_of(store, challenge), request["now"])
    begin_try(store, record)
    return seated_at(game_in(store, record))


@route
def challenge_result(record: Record) -> Reply[ChallengeResult]:
    """The player's result beside the sender's, if the challenge came with one."""
    challenge, source = challenge_in(record), str(record.origin.get("source"))
    mine = replace(challenge, deal=finished_deal(record, 0), assisted=record.assisted)
    return Reply(
        data={
            **compared(mine, challenge, source, record.started),
            "isReply": challenge.has_result and source == "link",
            "againAt": mine.seat if mine.deal.bidding.passed_out else None,
        }
    )


@route
def list_challenges(store: Store, request: ListRequest) -> Reply[ChallengeList]:
    """Those that friends have sent, each with its result."""
    most = request["most"]
    found = list(islice(received_challenges(store), most + 1))
    challenges = [list_row(received) for received in found[:most]]
    return Reply(data={"challenges": challenges, "hasMore": len(found) > most})


def _asked_for(request: ChallengeRequest) -> tuple[Source, Challenge, ParsedDeal | None]:
    text = request["text"]
    if is_link(text):
        return "link", challenge_from_link(text), None
    parsed = read_deal(text)
    seat = request.get("seat", parsed.deal.to_act or SEATS[0])
    return "text", Challenge(parsed.deal, seat), parsed


def _as_read(parsed: ParsedDeal) -> DealAsRead:
    deal = parsed.deal
    dealer, tricks = deal.bidding.dealer, (*deal.tricks, deal.trick)
    bidders = (SEAT_NAMES[seat_after(dealer, turn + 1)] for turn in range(len(deal.bidding.bids)))
    return {
        "dealer": SEAT_NAMES[dealer],
        "namesDealer": parsed.names_dealer,
        "piles": [
            (label, [face(card, None) for card in pile]) for label, pile in piles_of(deal).items()
        ],
        "bids": list(zip(bidders, deal.bidding.bids, strict=True)),
        "tricks": [[face(card, None) for card in trick.cards] for trick in tricks if trick.cards],
        "target": deal.standing.target,
        "totals": deal.standing.totals,
        "held": deal.standing.held,
        "skipped": parsed.skipped,
    }
