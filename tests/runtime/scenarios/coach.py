from tests.written_deals import MADE_100_TO_62
from tools.harness.saves import save_after, save_at


def hint_for_a_card(ask):
    save = save_at({0: "JH 9H AH TH AS 7S 8D 7C"})
    reply = ask("hint", save, seat=0)
    assert reply["data"]["action"] == reply["data"]["card"]
    assert '"assisted":true' in reply["record"]
    assert ask("hint", save, seat=1)["error"]["details"] == {"reason": "not_your_turn"}


def review_of_a_deal(ask):
    save = save_after(MADE_100_TO_62)
    review = ask("review", save, deal=0)["data"]
    judging = review["judging"]
    while judging["status"] == "working":
        judging = ask("judge", save, deal=0, judging=judging)["data"]
    assert len(review["steps"]) == 34
    assert judging["status"] == "found"
    worst = next(found for found in judging["findings"] if found["step"] == judging["costliest"])
    assert ask("explain", save, deal=0, step=worst["step"], rounds=200)["data"] == worst
    instead = {"step": worst["step"], "action": worst["advice"]["action"]}
    assert ask("review", save, deal=0, instead=instead)["data"]["line"]["scores"]
    assert ask("review", save, deal=0, seat=1)["error"]["code"] == "bad_request"
