from belot.lessons.script import LESSON_IDS


def every_lesson_opens(ask):
    for lesson in LESSON_IDS:
        assert ask("lesson_start", lesson=lesson)["frames"][-1]["lesson"]["id"] == lesson


def a_mistake_and_another_try(ask):
    question = ask("lesson_start", lesson="order")
    reply = ask("act", question["record"], seat=0, action="AS")
    while reply["frames"][-1]["phase"] == "step":
        reply = ask("step", reply["record"])
    assert ask("look", reply["record"])["frames"][-1]["lesson"]["say"] == "ace"
    assert ask("lesson_continue", reply["record"])["record"] == question["record"]


def an_unknown_lesson(ask):
    assert ask("lesson_start", lesson="none")["error"]["code"] == "bad_request"
