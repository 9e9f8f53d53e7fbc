"""The page's door to the engine: a record and a request in, a record and frames out. Private."""

import json

from belot.documents import Fields, write_json
from belot.errors import IllegalAction, Refusal
from belot.history.ending import is_finished_match
from belot.record import Record, record_from_text, record_to_text
from belot.seats import team_of
from belot.session.protocol.answers import Answer, MatchScore, Refused
from belot.session.routes import BAD_REQUEST, route_for
from belot.shapes import checked

# The last record seen, so that an action costs no more in the last deal than in the first.
_last_replay: dict[str, Record] = {}


def answer(message: str) -> str:
    """`handle` as JSON text, with a refusal as an "error". This is all that the worker calls."""
    fields = Fields(json.loads(message), BAD_REQUEST)
    reply: Answer | Refused
    try:
        reply = handle(fields.optional("record", str), fields.get("request", dict))
    except Refusal as refusal:
        reply = {"error": {"code": refusal.code, "details": refusal.details}}
    except IllegalAction as illegal:
        reply = {"error": {"code": "illegal_action", "details": {"reason": illegal.reason}}}
    return write_json(reply)


def handle(record_text: str | None, request: dict[str, object]) -> Answer:
    fields = Fields(request, BAD_REQUEST)
    route = route_for(fields.get("type", str))
    record = None if record_text is None else _load(record_text)
    if route.needs_record and record is None:
        raise fields.refusal("record")
    reply = route.answer(record, checked(request, route.request, BAD_REQUEST))
    if reply.record is not None:
        record = reply.record
        record_text = _remember(record_to_text(record), record)
    return {
        "record": record_text,
        "finished": record is not None and is_finished_match(record),
        "score": _score(record) if record else None,
        "frames": list(reply.frames),
        "data": reply.data,
    }


def _score(record: Record) -> MatchScore:
    totals, team = record.match.totals, team_of(record.readers[0])
    return MatchScore(ours=totals[team], theirs=totals[1 - team], isAlone=len(record.readers) == 1)


def _load(text: str) -> Record:
    if text not in _last_replay:
        _remember(text, record_from_text(text))
    return _last_replay[text]


def _remember(text: str, record: Record) -> str:
    _last_replay.clear()
    _last_replay[text] = record
    return text
