"""Round one phone, a friend who comes late takes a bot's seat."""

import pytest

from belot.record import Player, portraits_of, record_from_text
from belot.replay import moments_of
from belot.table.sitters import had_substitutes
from tests.phones import notes_in, phone_with
from tests.progress.player import Judge
from tests.written_deals import MADE_100_TO_62
from tools.harness.matches import DEFAULT_NAMES, chance
from tools.harness.phone import RefusedError
from tools.harness.saves import ALONE, FOUR_PEOPLE, HANDS, cards_short, save_after, save_at

TWO = (Player("Ana"), Player(bot="club"), Player(), Player(bot="club"))


def sit(phone, seat, name):
    return phone.ask("seat_latecomer", seat=seat, name=name, defaultNames=DEFAULT_NAMES)


def saved(phone):
    return record_from_text(phone.stored["match"])


def resting(phone):
    return phone.send("resume_match")["frames"][-1]


def play_to_the_end(phone):
    while not saved(phone).is_over:
        frame, record = resting(phone), phone.stored["match"]
        if frame["phase"] == "cover":
            action = saved(phone).deal.legal_actions()[-1]
            phone.ask("act", record, seat=frame["viewer"], action=action)
        elif frame["phase"] == "step":
            phone.ask("step", record)
        else:
            phone.ask("next_deal", record, **chance(len(record)))


def test_the_latecomer_gets_the_bots_cards_and_face_under_a_cover():
    phone = phone_with(match=save_at(HANDS, HANDS[0].split()[0], players=TWO))
    before = saved(phone)
    assert resting(phone)["phase"] == "step"
    assert sit(phone, 1, " Dara ") is None
    after, frame = saved(phone), resting(phone)
    assert (after.match, after.players[1][:2]) == (before.match, ("Dara", None))
    assert portraits_of(after.players) == portraits_of(before.players)
    assert (frame["phase"], frame["viewer"], frame["hand"]) == ("cover", 1, None)
    assert phone.ask("vacancies")["seats"] == [{"seat": 3, "partner": 1}]


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("ana", "name_taken"),
        (DEFAULT_NAMES["people"][2], "name_taken"),
        ("n" * 17, "name_too_long"),
    ],
)
def test_a_name_that_will_not_do_changes_nothing(name, problem):
    phone = phone_with(match=(save := save_at(HANDS, players=TWO)))
    assert (sit(phone, 1, name), phone.stored["match"]) == (problem, save)


@pytest.mark.parametrize(("players", "seat"), [(TWO, 0), (ALONE, 1), (FOUR_PEOPLE, 1)])
def test_only_a_bots_seat_among_several_people_is_free(players, seat):
    phone = phone_with(match=save_at(HANDS, players=players))
    assert resting(phone)["may"]["join"] == (players == TWO)
    with pytest.raises(RefusedError, match="changed_elsewhere"):
        sit(phone, seat, "Dara")


@pytest.mark.parametrize("is_late", [False, True])
def test_the_head_to_head_counts_only_those_who_were_there_for_the_first_deal(is_late):
    save = (
        save_after(MADE_100_TO_62, players=TWO)
        if is_late
        else save_at(HANDS, players=TWO, target=301)
    )
    phone = phone_with(match=save)
    sit(phone, 3, "Dara")
    play_to_the_end(phone)
    assert had_substitutes(saved(phone)) == is_late
    assert not resting(phone)["may"]["join"]


def test_one_who_comes_too_late_to_choose_a_card_is_not_in_the_head_to_head():
    phone = phone_with(match=cards_short(save_after(None, MADE_100_TO_62, players=TWO), 5))
    sit(phone, 3, "Dara")
    assert had_substitutes(saved(phone))


@pytest.mark.parametrize("cards_left", [0, 18])
def test_the_latecomer_is_judged_on_none_of_the_bots_moves(cards_left):
    save = save_after(MADE_100_TO_62, players=TWO, target=301)
    phone = phone_with(match=cards_short(save, cards_left) if cards_left else save)
    sat_down = (0, len(saved(phone).deal.actions))
    sit(phone, 1, "Dara")
    play_to_the_end(phone)
    judge = Judge(each_loses=0)
    judge.judge(phone.stored["match"])
    judged = {(note["number"], it["place"]) for note in judge.notes for it in note["verdicts"]}
    choices = {
        (number, place)
        for number, deal in enumerate(saved(phone).match.deals)
        for place, before in enumerate(moments_of(deal)[:-1])
        if before.to_act == 1 and len(before.legal_actions()) > 1
    }
    review = phone.ask("review", phone.stored["match"], deal=0, seat=1)
    reviewed = {(0, step - 1) for step in review["judging"]["pending"]}
    assert reviewed == {choice for choice in judged & choices if choice[0] == 0}
    assert choices > judged & choices == {choice for choice in choices if choice >= sat_down}


def test_a_bot_gives_up_a_name_that_the_latecomer_has():
    phone = phone_with(match=save_at(HANDS, players=(TWO[0], Player("Ali", "club"), *TWO[2:])))
    assert sit(phone, 3, "ali") is None
    assert [player.name for player in saved(phone).players] == ["Ana", "", "", "ali"]


def test_a_backup_brings_a_latecomer_who_has_yet_to_move():
    one, other = (phone_with(match=save_at(HANDS, players=TWO)) for _ in range(2))
    before = one.export()
    sit(one, 1, "Dara")
    assert notes_in(other.restore(one.export())) == ["liveAdvanced"]
    other.restore(before)
    assert saved(other).players[1].name == "Dara"
