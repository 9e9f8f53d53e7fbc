"""A player of the masters' series. It runs in the shipped runtime too."""

import json

from tests.ladder.climbs import progress_of
from tests.phones import phone_with
from tools.harness.matches import chance, next_request


def climber(masters=None):
    """A phone on which the last stage has been won."""
    return phone_with(ladder=progress_of([7]), masters=masters)


def stored_series(*leads):
    """A series for each list of leads, with no plays."""
    rows = [
        {"id": f"s{n}", "begun": n, "moves": [], "expert": [], "leads": each}
        for n, each in enumerate(leads)
    ]
    return json.dumps({"version": 1, "series": rows})


def play_deal(phone, actions=40, seed=1):
    """Passes, and plays the first legal card. It begins a series if none is in play."""
    phone.ask("masters_series")
    reply = phone.send("open_series", **phone.ask("begin_series", **chance(seed)))
    for _ in range(actions):
        if reply["frames"][-1]["phase"] == "sheet":
            break
        request_type, fields = next_request(reply)
        reply = phone.send(request_type, reply["record"], **fields)
    return reply
