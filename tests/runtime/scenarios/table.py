import json

from belot import IllegalAction, Match
from tests.written_deals import MADE_82_TO_80
from tools.harness.saves import ALONE, save_after, save_at

RANDOM = list(range(64))


def a_deal_at_each_level(ask):
    for level in ask("options")["data"]["levels"]:
        seats = [{"name": "نیلوفر", "bot": None}] + [{"name": "", "bot": level}] * 3
        reply = ask("new_match", seats=seats, target=301, rules=["litige"], random=RANDOM, now=1)
        while (frame := reply["frames"][-1])["phase"] != "sheet":
            if frame["phase"] == "step":
                reply = ask("step", reply["record"])
                continue
            cards = [card["card"] for card in frame["hand"]["cards"] if card["playable"]]
            reply = ask("act", reply["record"], seat=0, action=(cards or frame["hand"]["bids"])[-1])
        assert sum(frame["sheet"]["points"]) in (162, 182)
        dealt = ask("next_deal", reply["record"], random=RANDOM)
        assert len(ask("scores", dealt["record"])["data"]) == 1
        assert dealt["frames"][0]["event"] == {"type": "dealt"}


def undo_and_practice(ask):
    assert ask("undo", save_at({0: "AS"}, "AS"))["frames"][-1]["phase"] == "person"
    practice = ask("practise", save_after(MADE_82_TO_80), deal=0, seat=1, kept=0)
    assert practice["frames"][-1]["lineup"]["alone"] == 1


def the_rest_are_mine(ask):
    save = save_at({0: "JH 9H AH TH AS TS AD AC"})
    assert ask("look", save)["frames"][-1]["may"]["claim"]
    assert ask("resume_match", save)["record"] == ask("resume", save)["record"]
    assert ask("claim", save)["frames"][0]["event"]["card"] == "JH"


def refusals(ask):
    save = save_at({0: "AS", 1: "KS"})
    assert ask("act", save, seat=0, action="KS")["error"]["details"] == {"reason": "not_in_hand"}
    assert ask("ping")["data"] == "pong"
    assert ask("look", save)["frames"][0]["phase"] == "person"
    early = ask("next_deal", save, random=RANDOM)
    assert early["error"]["details"] == {"reason": "deal_in_progress"}
    fresh = save_at({}, players=ALONE[::-1])
    assert ask("undo", fresh)["error"]["details"] == {"reason": "nothing_to_undo"}
    challenge = json.dumps(json.loads(save) | {"kind": "challenge"})
    assert ask("hint", challenge, seat=0)["error"]["details"] == {"reason": "not_offered"}
    assert ask("nothing")["error"]["code"] == "bad_request"
    assert ask("look", save[:-9])["error"]["code"] == "record_damaged"
    assert ask("look", "[" * 100_000)["error"]["details"] == {"field": "depth"}
    for change, code in [({"version": 99}, "record_newer"), ({"rules": ["x"]}, "unknown_rule")]:
        assert ask("look", json.dumps(json.loads(save) | change))["error"]["code"] == code


def an_action_before_the_first_deal(ask):
    try:
        Match.start().apply("pass")
    except IllegalAction as error:
        assert error.reason == "not_dealt"
    else:
        raise AssertionError("a match with no deal took a bid")
