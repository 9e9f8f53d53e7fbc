"""Setting a match up, and its rematch."""

from tools.harness.matches import DEFAULT_NAMES, chance, replies, setup


def names(ask):
    seats = [{"name": name, "bot": None} for name in ("علی", "علي", "x" * 17, "")]
    verdict = ask("check_setup", seats=seats, rules=[], defaultNames=DEFAULT_NAMES)["data"]
    assert verdict["nameProblems"] == [None, "name_taken", "name_too_long", None]


def quick_play_from_a_damaged_setup(ask):
    reply = ask("quick_play", stored={"target": 301}, defaultNames=DEFAULT_NAMES, **chance(0))
    assert reply["frames"][-1]["table"]["target"] == 301


def a_rematch(ask):
    *_, last = replies(ask, **setup(rules=["litige"]))
    rematch = ask("ending", last["record"])["data"]["rematch"]
    portraits = [seat.pop("portrait") for seat in rematch["seats"]]
    assert portraits == ["simurgh", "rostam", "shirin", "bahram"]
    assert rematch | chance(0) == setup(rules=["litige"])
