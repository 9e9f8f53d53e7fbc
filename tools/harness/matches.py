"""Plays matches through `ask`, for the scenarios and the benchmarks. It runs in Pyodide too."""

from belot.cast import CAST

NOW = 1_700_000_000_000
DEFAULT_NAMES = {
    "alone": "You",
    "people": [f"Player {number}" for number in range(1, 5)],
    "bots": {portrait: portrait.title() for portrait in CAST},
}


def chance(seed):
    """Stands in for the page's random bytes."""
    number = pow(0x9E3779B97F4A7C15, seed + 99, 2**521 - 1) % 2**512
    return {"random": list(number.to_bytes(64)), "now": NOW}


def setup(level="beginner", *, target=301, rules=(), seed=0):
    """The fields of "new_match", for one person at seat 0 and three bots."""
    seats = [{"name": "", "bot": level if seat else None} for seat in range(4)]
    return {"seats": seats, "target": target, "rules": list(rules), **chance(seed)}


def next_request(reply):
    """What the page sends next, if its player passes and plays the first legal card."""
    frame = reply["frames"][-1]
    if frame["phase"] == "step":
        return "step", {}
    if frame["phase"] in ("sheet", "redeal"):
        return "next_deal", chance(len(reply["record"]))
    hand = frame["hand"]
    legal = hand["bids"] or [card["card"] for card in hand["cards"] if card["playable"]]
    return "act", {"seat": hand["seat"], "action": legal[0]}


def replies(ask, **fields):
    """Every reply of a new match, to its end."""
    reply = ask("new_match", **fields)
    while "error" not in reply:
        yield reply
        request_type, fields = next_request(reply)
        reply = ask(request_type, reply["record"], **fields)
    assert reply["error"]["details"] == {"reason": "match_over"}, reply
