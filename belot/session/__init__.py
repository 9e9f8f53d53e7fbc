"""The page's door to the engine: a request, a record and stored texts in; frames and writes out.

Private.
"""

import json
from typing import NotRequired, TypedDict, cast

from belot.errors import IllegalAction, Refusal
from belot.json_text import write_json
from belot.record import Record
from belot.routing import BAD_REQUEST
from belot.session.protocol import Answer, Needs, Refused
from belot.session.routes import route_for
from belot.shapes import checked
from belot.store.store import Attached, Missing, Store
from belot.table.protocol import Frame
from belot.table.saved_match import read_record, write_record


class _Typed(TypedDict):
    type: str


class _Message(TypedDict):
    request: dict[str, object]
    record: NotRequired[str | None]
    stored: NotRequired[Attached]
    hasArchive: NotRequired[bool]


def answer(text: str) -> str:
    """`handle` as JSON text, with a refusal as an "error". This is all that the worker calls."""
    message = checked(json.loads(text), _Message, BAD_REQUEST)
    store = Store(message.get("stored", {}), has_archive=message.get("hasArchive", True))
    reply: Answer | Needs | Refused
    try:
        reply = handle(message.get("record"), message["request"], store)
    except Missing as missing:
        reply = {"needs": missing.keys}
    except Refusal as refusal:
        reply = {"error": {"code": refusal.code, "details": refusal.details}}
    except IllegalAction as illegal:
        reply = {"error": {"code": "illegal_action", "details": {"reason": illegal.reason}}}
    return write_json(reply)


def handle(record_text: str | None, request: dict[str, object], store: Store) -> Answer:
    route = route_for(checked(request, _Typed, BAD_REQUEST)["type"])
    record = None if record_text is None else read_record(record_text)
    if route.takes.get("record") is Record and record is None:
        raise Refusal(BAD_REQUEST, field="record")
    given = {
        "store": store,
        "record": record,
        "request": checked(request, route.request, BAD_REQUEST),
    }
    reply = route.answer(**{name: given[name] for name in route.takes})
    return {
        "record": record_text if reply.record is None else write_record(reply.record),
        "frames": cast(list[Frame], list(reply.frames)),
        "data": reply.data,
        "changes": store.changes(),
    }
