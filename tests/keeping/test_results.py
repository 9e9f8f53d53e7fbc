"""A result, once reached, stands."""

from belot.record import record_from_text
from tests.pad.pads import entered, holding, new_pad, set_up, sheet_on
from tests.phones import archived
from tests.sharing.test_challenges import opened, played_out, result_of, shared
from tools.harness.matches import next_request
from tools.harness.phone import Phone
from tools.harness.records import HOUR, NOW, finished

SENT = finished(3)  # A friend leads it by 8 with `played_out`, and by 22 with `played_otherwise`.


def lines_on(phone):
    lines = phone.ask("list_challenges", most=10)["challenges"]
    return [(line["name"], line["verdict"], line["lead"]) for line in lines]


def played_otherwise(reply, phone):
    """With the last legal card each time, where `played_out` takes the first."""
    while (frame := reply["frames"][-1])["phase"] != "sheet":
        request_type, fields = next_request(reply)
        if request_type == "act" and not frame["hand"]["bids"]:
            fields["action"] = [
                card["card"] for card in frame["hand"]["cards"] if card["playable"]
            ][-1]
        reply = phone.send(request_type, reply["record"], **fields)
    return reply["record"]


def exchange():
    """A sender and a friend, each with the other's link, and the two links."""
    sender, friend = Phone(), Phone()
    link = shared(SENT, phone=sender, name="Sara")["fragment"]
    played = played_out(opened(link, friend), friend)
    reply = shared(played, phone=friend, now=NOW + HOUR, name="Nima")["fragment"]
    sender.ask("open_challenge", text=reply, now=NOW + HOUR)
    return sender, friend, link, reply


def test_a_replay_that_is_opened_in_share_changes_neither_sides_verdict():
    sender, friend, link, reply = exchange()
    for phone, theirs in ((sender, reply), (friend, link)):
        (first,) = lines_on(phone)
        replay = played_otherwise(opened(theirs, phone, NOW + 2 * HOUR), phone)
        assert (result_of(replay)["verdict"], result_of(replay)["lead"]) != first[1:]
        shared(replay, phone=phone, now=NOW + 3 * HOUR)
        assert lines_on(phone) == [first]
        comparison = phone.ask("open_challenge", text=theirs, now=NOW + 4 * HOUR)["comparison"]
        assert (comparison["verdict"], comparison["lead"]) == first[1:]


def test_a_practised_deal_that_is_opened_in_share_changes_no_verdict():
    sender, *_ = exchange()
    before = lines_on(sender)
    practice = played_otherwise(sender.send("practise", SENT, deal=0, seat=0, kept=0), sender)
    assert record_from_text(practice).deal != record_from_text(SENT).match.deals[0]
    shared(practice, phone=sender, now=NOW + 2 * HOUR)
    assert lines_on(sender) == before


def test_every_link_that_a_phone_made_stays_its_own():
    phone = Phone()
    names = ("Sara", "", "Sara K")
    links = [shared(SENT, phone=phone, now=NOW + n, name=name) for n, name in enumerate(names)]
    for link in links:
        assert phone.ask("open_challenge", text=link["fragment"], now=NOW + HOUR)["isOwn"]
    assert lines_on(phone) == []


def test_a_nameless_reply_with_the_same_moves_is_a_friends():
    sender, friend = Phone(), Phone()
    deal = played_out(opened(shared(SENT)["fragment"]))
    link = shared(deal, phone=sender)["fragment"]
    reply = shared(played_out(opened(link, friend), friend), phone=friend, now=NOW + HOUR)[
        "fragment"
    ]
    assert link.partition(".by")[0] == reply.partition(".by")[0]
    assert not sender.ask("open_challenge", text=reply, now=NOW + HOUR)["isOwn"]
    assert lines_on(sender) == lines_on(friend) == [("", "level", 0)]


def test_the_name_is_remembered_and_so_is_having_none():
    phone = Phone()
    for name in ("Sara", ""):
        shared(SENT, phone=phone, name=name)
        assert shared(finished(8), phone=phone)["name"] == name


def test_an_interrupted_first_try_goes_on_unassisted():
    phone, link = Phone(), shared(SENT)["fragment"]
    reply = opened(link, phone)
    while len(record_from_text(reply["record"]).deal.tricks) < 2:
        request_type, fields = next_request(reply)
        reply = phone.send(request_type, reply["record"], **fields)
    opened(shared(finished(8))["fragment"], phone, NOW + HOUR)
    again = opened(link, phone, NOW + 2 * HOUR)
    assert (again["data"]["isBegun"], again["record"]) == (True, reply["record"])
    assert not record_from_text(played_out(again, phone)).assisted


def test_a_higher_target_takes_a_won_pad_out_of_the_history_only_if_that_is_meant():
    won = entered(new_pad(), {"capot": 0}, {"capot": 0})
    phone = holding(won)
    assert set_up(phone, target=1001) == "undoesWin"
    phone.file_everything()
    assert (sheet_on(phone), archived(phone)) == (won, {won["key"]: won["text"]})
    assert set_up(phone, target=1001, is_meant=True) is None
    phone.file_everything()
    assert (sheet_on(phone)["winner"], archived(phone)) == (None, {})
