"""Requests about finished matches. The page stores entries unread, and sends them in batches."""

from collections import Counter

from belot.deal import Deal
from belot.documents import Fields
from belot.history.ending import played_out
from belot.history.entry import Summary, entry_for, level_faced, read_summary
from belot.history.statistics import report
from belot.record import Record, people_among
from belot.seats import SEATS
from belot.session.faces import face, sorted_hand
from belot.session.finished import finished_deal
from belot.session.frames import seating
from belot.session.messages import BAD_REQUEST, Json, Reply, required
from belot.session.protocol.common import Face
from belot.trick import played_by


def archive_entry(record: Record | None, _request: Fields) -> Reply:
    return Reply(data=entry_for(played_out(required(record)))._asdict())


def list_matches(_record: Record | None, request: Fields) -> Reply:
    """A row for each of the "summaries", or None for one that cannot be read."""
    summaries = map(read_summary, request.list_of("summaries", str))
    return Reply(data=[summary and _row(summary) for summary in summaries])


def tally(_record: Record | None, request: Fields) -> Reply:
    """Adds the "summaries" to the "counts" of the batches before them."""
    counts = _counts(request)
    for summary in filter(None, map(read_summary, request.list_of("summaries", str))):
        counts.update(summary.counts)
    return Reply(data=counts)


def statistics(_record: Record | None, request: Fields) -> Reply:
    return Reply(data=report(_counts(request)))


def show_hands(record: Record | None, request: Fields) -> Reply:
    """What each seat held in a finished "deal"."""
    deal = finished_deal(required(record), request.get("deal", int))
    return Reply(
        data={"taker": deal.bidding.taker, "hands": [_dealt_hand(deal, seat) for seat in SEATS]}
    )


def _counts(request: Fields) -> Counter[str]:
    counts = Fields(request.get("counts", dict), BAD_REQUEST)
    return Counter({name: counts.get(name, int) for name in counts.data})


def _row(summary: Summary) -> Json:
    people = people_among(summary.players)
    alone = people[0] if len(people) == 1 else None
    return {
        "started": summary.started,
        "target": summary.target,
        "totals": summary.totals,
        "winner": summary.winner,
        "level": None if alone is None else level_faced(summary.players, alone),
        "lineup": {**seating(summary.players), "assisted": summary.assisted},
    }


def _dealt_hand(deal: Deal, seat: int) -> list[Face]:
    trump = deal.bidding.trump
    played = played_by(deal.tricks, seat)
    return [face(card, trump) for card in sorted_hand(played or deal.hand(seat), trump)]
