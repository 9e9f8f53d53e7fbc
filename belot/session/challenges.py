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
from belot.session.frames import lineup
from belot.session.messages import BAD_REQUEST, Json, Reply, required
from belot.session.seating import frames_of_new_deal, turn_frame
from belot.session.sheet import deal_line
from belot.sharing.challenge import Challenge, challenge_from, margin
from belot.sharing.daily import TIMES, daily_challenge
from belot.sharing.link import challenge_from_link, challenge_to_fragment, deck_letters, is_link
from belot.sharing.memory import Past, past_of
from belot.sharing.notation import EXAMPLE, deal_to_text
from belot.sharing.reading import Reading, piles_of, read_deal
from belot.sharing.vocabulary import SEAT_NAMES


def share_deal(record: Record | None, request: Fields) -> Reply:
    """The link and the text of a finished "deal", as a person's "seat" played it."""
    source = required(record)
    deal, seat = (
        finished_deal(source, request.get("deal", int)),
        chosen_person(source, request.optional("seat", int)),
    )
    typed = request.optional("name", str)
    name = source.players[seat].name if typed is None else typed
    (problem,) = name_problems([name], [""])
    challenge = challenge_from(source, deal, seat, "" if problem else tidy_name(name))
    return Reply(
        data={
            "fragment": challenge_to_fragment(challenge),
            "deck": deck_letters(deal),
            "text": deal_to_text(deal),
            "seat": seat,
            "people": source.people,
            "lineup": lineup(source),
            "name": challenge.name,
            "isNameTooLong": problem is not None,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


def open_challenge(record: Record | None, request: Fields) -> Reply:
    """Sits down to the link or the deal in "text", or without one to the deal of the day.

    "memory" is what the phone remembers of challenges. With "resumes", the record is played on.
    """
    if request.optional("resumes", bool):
        return _resumed(required(record), request)
    text, now = request.optional("text", str), request.number("now", TIMES)
    reading = None
    if text is None:
        source, challenge = "daily", daily_challenge(now)
    elif is_link(text):
        source, challenge = "link", challenge_from_link(text)
    else:
        reading = read_deal(text)
        source, challenge = "text", _typed_challenge(reading.deal, request)
    deal = challenge.deal
    past = past_of(challenge, request.optional("memory", str))
    record = _record_of(challenge, () if challenge.has_result else deal.actions, now)
    record = replace(
        record,
        origin={**record.origin, "source": source},
        assisted=past.knows_the_cards or source == "text",
    )
    trump = record.deal.bidding.trump
    hand = sorted_hand(record.deal.hand(challenge.seat), trump)
    invitation = {
        "source": source,
        "deck": deck_letters(deal),
        "knowsTheCards": past.knows_the_cards,
        "isOwn": source == "link" and _is_own(challenge, past),
        "comparison": _answer(challenge, past, now) if source == "link" else None,
        "reading": _as_read(reading) if reading else None,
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
    challenge = _challenge_of(played)
    mine = replace(
        challenge, deal=finished_deal(played, request.get("deal", int)), assisted=played.assisted
    )
    return Reply(data=_comparison(mine, challenge, played.origin.get("source"), played.started))


def _challenge_of(played: Record) -> Challenge:
    return challenge_from_link(Fields(dict(played.origin), BAD_REQUEST).get("challenge", str))


def _resumed(played: Record, request: Fields) -> Reply:
    """A try that was left half way is assisted if the cards were seen in the meantime."""
    past = past_of(_challenge_of(played), request.optional("memory", str))
    went_further = past.attempt not in (None, played) and past.knows_the_cards
    if not played.is_over and (past.was_shown or went_further):
        played = replace(played, assisted=True)
    return Reply(played, [turn_frame(played)])


def _is_own(challenge: Challenge, past: Past) -> bool:
    return challenge in past.sent


def _answer(challenge: Challenge, past: Past, now: int) -> Json | None:
    """Both results at once, for a phone that has already played this deal."""
    mine = past.own_result(challenge)
    if mine is None or not challenge.has_result or _is_own(challenge, past):
        return None
    comparison = _comparison(mine, challenge, "link", now)
    return {**comparison, "wasSent": mine in past.sent}


def _comparison(mine: Challenge, theirs: Challenge, source: object, now: int) -> Json:
    lead = margin(mine.deal, mine.seat)
    if theirs.has_result:
        lead -= margin(theirs.deal, theirs.seat)
    return {
        "source": source,
        "name": theirs.name,
        "botsChanged": theirs.generation != GENERATION or mine.generation != GENERATION,
        "verdict": "ahead" if lead > 0 else "behind" if lead < 0 else "level",
        "lead": abs(lead),
        "mine": _result(mine, now),
        "theirs": _result(theirs, now) if theirs.has_result else None,
    }


def _as_read(reading: Reading) -> Json:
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
        "lineup": lineup(record),
        "record": record_to_text(record),
    }
