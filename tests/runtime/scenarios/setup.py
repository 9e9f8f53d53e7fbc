"""Setting a match up."""

from tools.harness.matches import DEFAULT_NAMES, chance


def names(ask):
    seats = [{"name": name, "bot": None} for name in ("علی", "علي", "x" * 17, "")]
    verdict = ask("check_setup", seats=seats, rules=[], defaultNames=DEFAULT_NAMES)["data"]
    assert verdict["nameProblems"] == [None, "name_taken", "name_too_long", None]


def quick_play_from_a_damaged_setup(ask):
    reply = ask("quick_play", stored={"target": 301}, defaultNames=DEFAULT_NAMES, **chance(0))
    assert reply["frames"][-1]["table"]["target"] == 301
