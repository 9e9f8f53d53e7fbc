"""When a bot speaks, and which line. The words are in locales/*/cast.json.

Only bids and played cards are read. Nothing is stored: what was said before is worked out again.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from belot.bidding import Bidding
from belot.cards import Suit, belote_pair, has_belote, points, rank_of, suit_of
from belot.record import Record, portraits_of
from belot.seats import SEATS, partner_of, seat_after, team_of
from belot.table.protocol import Speech
from belot.trick import TRICKS_IN_A_DEAL, Trick, played_by
from belot.view import View

RICH_TRICK = 20  # the eight tricks average 19 points
# A person's rivals tease, always about the cards.
BOASTS = ("dares", "boasts", "cuts", "sweeps", "escapes")
GRUMBLES = ("grumbles", "mourns")
_KIND_WORDS = ("praises", "admires", "backs", "ruff", "thanks", "belote", "comforts")
IN_SHARED_WORDS = (*_KIND_WORDS, *BOASTS, *GRUMBLES)
IN_OWN_WORDS = ("greets", "takes", "praises", "admires", "boasts", "grumbles")  # by character
WORDINGS = 3  # of each shared line

_GREETING = -1  # the contract is stage 0, and each trick's number is its stage
_STAGES_APART = 3
_A_TEN = 10
_CAPOT_IN_SIGHT = 4  # tricks, all won by the takers


class _Line(NamedTuple):
    stage: int
    seat: int
    occasion: str
    luck: int


def speech_at(record: Record, view: View) -> Speech | None:
    """The line in the air, in the record's current deal."""
    if not is_fresh(view):
        return None
    bots = [seat for seat in SEATS if record.players[seat].bot]
    tricks, earlier = finished_tricks(view), record.match.deals[:-1]
    first_bidding = earlier[0].bidding if earlier else view.bidding
    line = _greeting(first_bidding, bots) if record.is_match else None
    if view.trump is None:
        has_bid = [seat for seat, _ in view.bidding.by_seat()]
        return _worded(line, record) if line and not earlier and line.seat not in has_bid else None
    if not any(_offers(view.bidding, tricks, bots)):
        return None
    for deal in earlier:
        line = _last_line(deal.bidding, deal.tricks, bots, line)
        line = line and line._replace(stage=-_STAGES_APART)
    line = _last_line(view.bidding, tricks, bots, line)
    return _worded(line, record) if line and line.stage == len(tricks) else None


def finished_tricks(view: View) -> tuple[Trick, ...]:
    """With one that is complete and still lies on the table."""
    return view.all_tricks if len(view.open_trick.cards) == len(SEATS) else view.past_tricks


def is_fresh(view: View) -> bool:
    """A reaction to a contract or a trick lasts until the next trick has three cards."""
    return len(view.open_trick.cards) != len(SEATS) - 1


def was_ruffed(trick: Trick, trump: Suit) -> bool:
    return trick.suit_led != trump and suit_of(trick.best_card(trump)) == trump


def _greeting(bidding: Bidding, bots: list[int]) -> _Line | None:
    """From the last bot to bid, whose line has the longest to be read."""
    last_first = (seat_after(bidding.dealer, -turn) for turn in SEATS)
    return next((_Line(_GREETING, seat, "greets", 0) for seat in last_first if seat in bots), None)


def _last_line(
    bidding: Bidding, tricks: Sequence[Trick], bots: list[int], last: _Line | None
) -> _Line | None:
    """After a line comes a silence, then another subject, and another bot if there is one."""
    for stage in range(len(tricks) + 1):
        if last and stage - last.stage < _STAGES_APART:
            continue
        for line in _offers(bidding, tricks[:stage], bots):
            repeats_speaker = last and line.seat == last.seat and len(bots) > 1
            if not last or not (repeats_speaker or line.occasion == last.occasion):
                last = line
                break
    return last


def _offers(bidding: Bidding, tricks: Sequence[Trick], bots: list[int]) -> Iterator[_Line]:
    """What might be said now. Half of the everyday chances go by, and all under the sheet."""
    trump, taker = bidding.trump, bidding.taker
    if trump is None or taker is None or len(tricks) == TRICKS_IN_A_DEAL:
        return
    luck, whim = divmod(_luck(tricks[-1].cards if tricks else [bidding.turned, trump]), 4)
    causes = list(_rare_occasions(tricks, trump, taker)) if tricks else []
    if whim % 2:
        causes += _occasions(tricks, trump, bots) if tricks else _contract(taker)
    if whim == 1:  # Otherwise the kind word comes first.
        causes.sort(key=lambda cause: cause[1] in _KIND_WORDS)
    for seat, occasion in causes:
        faces_a_person = not {seat_after(seat), seat_after(seat, 3)} <= set(bots)
        if seat in bots and (faces_a_person or occasion not in (*BOASTS, *GRUMBLES)):
            yield _Line(len(tricks), seat, occasion, luck)


def _contract(taker: int) -> list[tuple[int, str]]:
    rivals = [(seat_after(taker, steps), "dares") for steps in (1, 3)]
    return [(taker, "takes"), (partner_of(taker), "backs"), *rivals]


def _rare_occasions(tricks: Sequence[Trick], trump: Suit, taker: int) -> Iterator[tuple[int, str]]:
    """A capot that looms or is stopped, and a trumped ace. No rival lets these go by."""
    trick, winner = tricks[-1], tricks[-1].winner(trump)
    to_takers = [each.winning_team(trump) == team_of(taker) for each in tricks]
    if len(tricks) >= _CAPOT_IN_SIGHT and all(to_takers):
        yield winner, "sweeps"
    elif len(tricks) > _CAPOT_IN_SIGHT and all(to_takers[:-1]):
        yield winner, "escapes"
    for seat, card in trick.plays()[: trick.cards.index(trick.best_card(trump))]:
        is_top_card = rank_of(card) == "A" and suit_of(card) == trick.suit_led
        if is_top_card and was_ruffed(trick, trump) and team_of(seat) != team_of(winner):
            yield from ((winner, "cuts"), (seat, "mourns"))


def _luck(seen: Sequence[str]) -> int:
    return crc32("".join(seen).encode())


def _occasions(tricks: Sequence[Trick], trump: Suit, bots: list[int]) -> Iterator[tuple[int, str]]:
    """Who has cause to speak of the last trick, the rarest cause first."""
    trick, pair = tricks[-1], belote_pair(trump)
    plays, winner = trick.plays(), trick.winner(trump)
    for seat, card in plays:
        if card in pair and seat not in bots and has_belote(played_by(tricks, seat), trump):
            yield from ((seat_after(seat, steps), "belote") for steps in (2, 1, 3))
    partner = partner_of(winner)
    for seat, card in plays[trick.cards.index(trick.best_card(trump)) :]:
        if seat == partner and seat not in bots and points(card, trump) >= _A_TEN:
            yield winner, "thanks"
    if was_ruffed(trick, trump) and winner not in bots:
        yield partner, "ruff"
    if trick.points(trump) >= RICH_TRICK:
        losers = [seat_after(winner), seat_after(partner)]
        if winner not in bots:
            yield partner, "praises"
            yield from ((seat, "admires") for seat in losers)
        yield from ((seat, "comforts") for seat in losers if partner_of(seat) not in bots)
        yield winner, "boasts"
        yield from ((seat, "grumbles") for seat in losers)


def _worded(line: _Line, record: Record) -> Speech:
    wording, prefers_shared = divmod(line.luck, 2)
    is_own = line.occasion in IN_OWN_WORDS and not (
        prefers_shared and line.occasion in IN_SHARED_WORDS
    )
    voice = portraits_of(record.players)[line.seat] if is_own else wording % WORDINGS
    return {"seat": line.seat, "line": f"{line.occasion}.{voice}"}
