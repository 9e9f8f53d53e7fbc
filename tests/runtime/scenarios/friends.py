"""One phone's group, and the head-to-head."""

from belot.record import Player, seats_of
from tests.phones import (
    phone_with,
)
from tools.harness.matches import DEFAULT_NAMES
from tools.harness.records import finished
from tools.harness.saves import FOUR_PEOPLE, HANDS, save_at


def a_remembered_group(ask):
    group = {"seats": seats_of([Player("Ana"), Player(), Player("علی"), Player()])}
    options = ask("group_options", group=group, stored=None, defaultNames=DEFAULT_NAMES)["data"]
    assert [seat["bot"] is None for seat in options["setup"]["seats"]] == [True, False] * 2


def a_head_to_head(ask):
    players = tuple(map(Player, ["Ana", "Bijan", "علی", "Dara"]))
    phone = phone_with([finished(1, players=players)])
    assert phone.ask("count_history") is None
    assert phone.ask("head_to_head", seats=seats_of(players))["matches"] == 1


def a_change_of_face(ask):
    phone = phone_with(match=save_at(HANDS, players=FOUR_PEOPLE))
    face = phone.ask("free_faces", seat=1)[0]
    group = phone.ask("change_face", seat=1, portrait=face, group={"seats": seats_of(FOUR_PEOPLE)})
    assert group["seats"][1]["portrait"] == face


def a_latecomer(ask):
    phone = phone_with(match=save_at(HANDS, players=(*FOUR_PEOPLE[:3], Player(bot="club"))))
    assert phone.ask("vacancies")["seats"] == [{"seat": 3, "partner": 1}]
    assert phone.ask("seat_latecomer", seat=3, name="مهسا", defaultNames=DEFAULT_NAMES) is None
