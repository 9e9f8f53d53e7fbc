"""Requests that send a deal to a friend, open one, and compare the two results."""

from dataclasses import replace
from itertools import islice

from belot.bots.levels import GENERATION
from belot.documents import Fields
from belot.errors import IllegalAction
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.record import Player, Record, match_of_one_deal, record_to_text
from belot.rules import rule_names
from belot.seats import SEATS, seat_after
from belot.session.faces import face, sorted_hand
from belot.session.finished import chosen_person, finished_deal
from belot.session.flow import can_be_shared
from belot.session.frames import lineup
from belot.session.protocol.common import Nothing
from belot.session.protocol.sharing import (
    Attempt,
    Caveat,
    ChallengeList,
    ChallengeRequest,
    ChallengeResult,
    Comparison,
    DealAsRead,
    EarlierComparison,
    Invitation,
    ListRequest,
    ReceivedChallenge,
    Remembering,
    SharedDeal,
    ShareRequest,
    Source,
)
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.session.seating import frames_of_new_deal, turn_frame
from belot.session.sheet import deal_lines
from belot.sharing.challenge import Challenge, challenge_from, margin, verdict_on
from belot.sharing.link import challenge_from_link, challenge_to_fragment, deck_letters, is_link
from belot.sharing.memory import Past, Received, past_of, received_challenges
from belot.sharing.notation import EXAMPLE, deal_to_text
from belot.sharing.reading import Reading, piles_of, read_deal
from belot.sharing.vocabulary import SEAT_NAMES


@route
def share_deal(record: Record, request: ShareRequest) -> Reply[SharedDeal]:
    """The link and the text of a finished deal, as one person played it."""
    if not can_be_shared(record):
        raise IllegalAction("not_offered", "share")
    deal, seat = finished_deal(record, request["deal"]), chosen_person(record, request.get("seat"))
    name = request.get("name", record.players[seat].name)
    (problem,) = name_problems([name], [""])
    challenge = challenge_from(record, deal, seat, "" if problem else tidy_name(name))
    return Reply(
        data={
            "fragment": challenge_to_fragment(challenge),
            "deck": deck_letters(deal),
            "text": deal_to_text(deal),
            "seat": seat,
            "people": record.people,
            "lineup": lineup(record),
            "name": challenge.name,
            "isNameTooLong": problem is not None,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


@route
def open_challenge(_record: Record | None, request: ChallengeRequest) -> Reply[Invitation]:
    """Sits down to a link or a written deal."""
    source, challenge, reading = _asked_for(request)
    deal, now, past = challenge.deal, request["now"], past_of(challenge, request.get("memory"))
    record = _record_of(challenge, () if challenge.has_result else deal.actions, now)
    record = replace(
        record,
        origin={**record.origin, "source": source},
        assisted=past.knows_the_cards or source == "text",
    )
    trump = record.deal.bidding.trump
    hand = sorted_hand(record.deal.hand(challenge.seat), trump)
    is_own = source == "link" and _is_own(challenge, past)
    is_a_friends = source == "link" and challenge.has_result and not is_own
    caveats: dict[Caveat, bool] = {
        "botsChanged": challenge.generation != GENERATION,
        "amongPeople": challenge.among_people,
        "knowsTheCards": past.knows_the_cards and source != "text",
    }
    invitation: Invitation = {
        "source": source,
        "task": ("text" if source == "text" else "link") if challenge.has_result else "open",
        "deck": deck_letters(deal),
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
        "theirs": _result(challenge, now) if challenge.has_result else None,
        "comparison": _answer(challenge, past, now) if source == "link" else None,
        "reading": _as_read(reading) if reading else None,
        "received": challenge_to_fragment(challenge) if is_a_friends else None,
    }
    return Reply(record, frames_of_new_deal(record), invitation)


@route
def resume_challenge(record: Record, request: Remembering) -> Reply[None]:
    """A try that was left half way is assisted if the cards were seen in the meantime."""
    past = past_of(_challenge_of(record), request.get("memory"))
    went_further = past.attempt not in (None, record) and past.knows_the_cards
    if not record.is_over and (past.was_shown or went_further):
        record = replace(record, assisted=True)
    return Reply(record, [turn_frame(record)])


@route
def challenge_result(record: Record, _request: Nothing) -> Reply[ChallengeResult]:
    """The player's result beside the sender's, if the challenge came with one."""
    challenge, source = _challenge_of(record), str(record.origin.get("source"))
    mine = replace(challenge, deal=finished_deal(record, 0), assisted=record.assisted)
    return Reply(
        data={
            **_comparison(mine, challenge, source, record.started),
            "isReply": challenge.has_result and source == "link",
            "againAt": mine.seat if mine.deal.bidding.passed_out else None,
        }
    )


@route
def list_challenges(_record: Record | None, request: ListRequest) -> Reply[ChallengeList]:
    """Those that friends have sent, each with its result."""
    most = request["most"]
    found = list(islice(received_challenges(request.get("memory")), most + 1))
    challenges = [_line(received) for received in found[:most]]
    return Reply(data={"challenges": challenges, "hasMore": len(found) > most, "example": EXAMPLE})


def _line(received: Received) -> ReceivedChallenge:
    theirs, mine = received.challenge, received.answer
    lead = margin(mine.deal, mine.seat) - margin(theirs.deal, theirs.seat) if mine else 0
    return {
        "link": challenge_to_fragment(theirs),
        "name": theirs.name,
        "received": received.time,
        "verdict": verdict_on(lead) if mine else None,
        "lead": abs(lead),
        "assisted": mine is not None and mine.assisted,
    }


def _asked_for(request: ChallengeRequest) -> tuple[Source, Challenge, Reading | None]:
    text = request["text"]
    if is_link(text):
        return "link", challenge_from_link(text), None
    reading = read_deal(text)
    seat = request.get("seat", reading.deal.to_act or SEATS[0])
    return "text", Challenge(reading.deal, seat), reading


def _challenge_of(played: Record) -> Challenge:
    return challenge_from_link(Fields(dict(played.origin), BAD_REQUEST).get("challenge", str))


def _is_own(challenge: Challenge, past: Past) -> bool:
    return challenge in past.sent


def _answer(challenge: Challenge, past: Past, now: int) -> EarlierComparison | None:
    """Both results at once, for a phone that has already played this deal."""
    mine = past.own_result(challenge)
    if mine is None or not challenge.has_result or _is_own(challenge, past):
        return None
    comparison = _comparison(mine, challenge, "link", now)
    return {**comparison, "wasSent": mine in past.sent}


def _comparison(mine: Challenge, theirs: Challenge, source: str, now: int) -> Comparison:
    lead = margin(mine.deal, mine.seat)
    if theirs.has_result:
        lead -= margin(theirs.deal, theirs.seat)
    return {
        "source": source,
        "name": theirs.name,
        "warnings": [] if theirs.generation == mine.generation == GENERATION else ["botsChanged"],
        "verdict": verdict_on(lead),
        "lead": abs(lead),
        "mine": _result(mine, now),
        "theirs": _result(theirs, now) if theirs.has_result else None,
    }


def _as_read(reading: Reading) -> DealAsRead:
    deal = reading.deal
    dealer, tricks = deal.bidding.dealer, (*deal.tricks, deal.trick)
    bidders = (SEAT_NAMES[seat_after(dealer, turn + 1)] for turn in range(len(deal.bidding.bids)))
    return {
        "dealer": SEAT_NAMES[dealer],
        "namesDealer": reading.names_dealer,
        "piles": [
            (label, [face(card, None) for card in pile]) for label, pile in piles_of(deal).items()
        ],
        "bids": list(zip(bidders, deal.bidding.bids, strict=True)),
        "tricks": [[face(card, None) for card in trick.cards] for trick in tricks if trick.cards],
        "target": deal.standing.target,
        "totals": deal.standing.totals,
        "held": deal.standing.held,
        "skipped": reading.skipped,
    }


def _record_of(challenge: Challenge, actions: tuple[str, ...], now: int) -> Record:
    deal = challenge.deal
    in_turn = [Player(), *(Player(bot=level) for level in challenge.levels)]
    return Record(
        id="challenge",
        started=now,
        kind="challenge",
        players=tuple(in_turn[seat_after(seat, -challenge.seat)] for seat in SEATS),
        seed=challenge.seed,
        match=match_of_one_deal(
            deal.deck, actions, dealer=deal.bidding.dealer, rules=deal.rules, standing=deal.standing
        ),
        origin={"challenge": challenge_to_fragment(challenge), "generation": GENERATION},
    )


def _result(challenge: Challenge, now: int) -> Attempt:
    deal = challenge.deal
    record = replace(_record_of(challenge, deal.actions, now), assisted=challenge.assisted)
    return {
        **deal_lines(record)[0],
        "margin": margin(deal, challenge.seat),
        "lineup": lineup(record),
        "record": record_to_text(record),
    }
