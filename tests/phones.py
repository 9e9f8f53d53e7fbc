"""Phones for a test to start from, and what it reads of them. It runs in Pyodide too."""

import json

from belot.json_text import write_json
from tools.harness.phone import DISPLAY, Phone, RefusedError, phone_playing


def ask_engine(request_type, record=None, /, **fields):
    """The whole reply, from a phone that has nothing but this game."""
    return phone_playing(record).send(request_type, record, **fields)


def data_of(reply):
    if "error" in reply:
        raise RefusedError(reply["error"])
    return reply["data"]


def refusal(action, /, *arguments, **fields):
    """Its code, or for an illegal action its reason. None if there was no refusal."""
    try:
        action(*arguments, **fields)
    except RefusedError as refused:
        return refused.details.get("reason", refused.code)
    return None


def phone_with(finished=(), **stored):
    """With these matches in its history, and these texts under their keys."""
    waiting = {f"pending:{number}": record for number, record in enumerate(finished, 1)}
    phone = Phone(waiting)
    phone.ask("file_matches")
    phone.stored.pop("judging", None)  # Filing leaves notes for the judge.
    phone.stored |= {key.replace("_", "-"): text for key, text in stored.items() if text}
    return phone


def chosen(**settings):
    """The stored settings of a player who has changed these."""
    return write_json({**DISPLAY["defaults"], **settings})


def kept(phone, key):
    return json.loads(phone.stored.get(key, "null"))


def archived(phone, part="record"):
    """The text of each "record" or "summary", by key."""
    return {key: phone.stored.get(f"archive/{part}/{key}") for key in phone.archived_keys()}


def set_aside(phone):
    """Each copy that the player has been told of, with what it is a copy of."""
    return [(notice["of"], phone.stored[notice["key"]]) for notice in phone.set_aside]


def with_parts(file, **parts):
    return json.dumps(json.loads(file) | parts).encode()


def notes_in(report):
    return [note["code"] for note in report["notes"]]
