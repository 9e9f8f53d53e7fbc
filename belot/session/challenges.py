"""Requests that send a deal to a friend, open one, and compare the two results."""

from dataclasses import replace

from belot.bots.levels import GENERATION
from belot.deal import Deal
from belot.documents import Fields
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.record import Player, Record, match_of_one_deal, record_to_text
from belot.rules import rule_names
from belot.seats import SEATS, seat_after
from belot.session.faces import face, sorted_hand
from belot.session.finished import chosen_person, finished_deal
from belot.session.frames import company, frames_of_new_deal
from belot.session.messages import BAD_REQUEST, Json, Reply, required
from belot.session.sheet import deal_line
from belot.sharing.challenge import Challenge, challenge_from, margin
from belot.sharing.daily import TIMES, daily_challenge
from belot.sharing.link import challenge_from_link, challenge_to_fragment, is_link
from belot.sharing.notation import EXAMPLE, SEAT_NAMES, deal_from_text, deal_to_text


def share_deal(record: Record | None, request: Fields) -> Reply:
    """The link and the text of a finished "deal", as a person's "seat" played it."""
    source = required(record)
    deal, seat = finished_deal(source, request), chosen_person(source, request)
    typed = request.optional("name", str)
    name = source.players[seat].name if typed is None else typed
    (problem,) = name_problems([name], [""])
    challenge = challenge_from(source, deal, seat, "" if problem else tidy_name(name))
    return Reply(
        data={
            "fragment": challenge_to_fragment(challenge),
            "text": deal_to_text(deal),
            "seat": seat,
            "people": source.people,
            "company": company(source),
            "name": challenge.name,
            "isNameTooLong": problem is not None,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


def open_challenge(_record: Record | None, request: Fields) -> Reply:
    """Sits down to the link or the deal in "text", or without one to the deal of the day."""
    text, now = request.optional("text", str), request.number("now", TIMES)
    if text is None:
        source, challenge = "daily", daily_challenge(now)
    elif is_link(text):
        source, challenge = "link", challenge_from_link(text)
    else:
        source, challenge = "text", _typed_challenge(deal_from_text(text), request)
    deal = challenge.deal
    record = _record_of(challenge, () if challenge.has_result else deal.actions, now)
    record = replace(record, origin={**record.origin, "source": source})
    trump = record.deal.bidding.trump
    hand = sorted_hand(record.deal.hand(challenge.seat), trump)
    invitation = {
        "source": source,
        "name": challenge.name,
        "seat": challenge.seat,
        "seats": SEAT_NAMES,
        "hand": [face(card, trump) for card in hand],
        "levels": list(dict.fromkeys(challenge.levels)),
        "rules": rule_names(deal.rules),
        "botsChanged": challenge.generation != GENERATION,
        "amongPeople": challenge.among_people,
        "example": EXAMPLE,
        "theirs": _result(challenge, now) if challenge.has_result else None,
    }
    return Reply(record, frames_of_new_deal(record), invitation)


def challenge_result(record: Record | None, request: Fields) -> Reply:
    """The player's result beside the sender's, if the challenge came with one."""
    played = required(record)
    challenge = challenge_from_link(Fields(dict(played.origin), BAD_REQUEST).get("challenge", str))
    deal = finished_deal(played, request)
    lead = margin(deal, challenge.seat)
    if challenge.has_result:
        lead -= margin(challenge.deal, challenge.seat)
    return Reply(
        data={
            "source": played.origin.get("source"),
            "name": challenge.name,
            "botsChanged": challenge.generation != GENERATION,
            "verdict": "ahead" if lead > 0 else "behind" if lead < 0 else "level",
            "lead": abs(lead),
            "mine": _result(
                replace(challenge, deal=deal, assisted=played.assisted), played.started
            ),
            "theirs": _result(challenge, played.started) if challenge.has_result else None,
        }
    )


def _typed_challenge(deal: Deal, request: Fields) -> Challenge:
    if request.optional("seat", int) is not None:
        return Challenge(deal, request.number("seat", range(len(SEATS))))
    return Challenge(deal, deal.to_act or SEATS[0])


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


def _result(challenge: Challenge, now: int) -> Json:
    """How the challenge's deal ended, with a record of it for the review."""
    deal = challenge.deal
    record = replace(_record_of(challenge, deal.actions, now), assisted=challenge.assisted)
    return {
        **deal_line(deal),
        "margin": margin(deal, challenge.seat),
        "company": company(record),
        "record": record_to_text(record),
    }
