"""Phones with no server: they pair, lose each other, and finish a match by touch."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.breadth import amount
from tests.test_declarations import DECLARING
from tests.test_declarations import HANDS as DECLARING_HANDS
from tools.harness.faults import READY
from tools.harness.pairing import CODE, pair
from tools.harness.playing import (
    CONTINUE,
    DOUBLE_TAP_MS,
    DRUMMING_MS,
    PLAYABLE,
    RESULT,
    SHEET,
    open_game,
    saved_record,
    skip_to_the_last_deal,
    skip_tricks_on_leaving,
    tap_until_spent,
)
from tools.harness.saves import save_at

pytestmark = pytest.mark.own_network
NAMES = ["Ana", "<i>Bijan</i>", "کوروش", "Dara"]
LANGUAGES = ["en", "en", "fa", "fa"]
SEATS = [0, 2, 1, 3]  # in the order of arrival
NOTICE = '[data-notice="room-away"]'
HAS_COME_TO = """([deals, count]) => {
  const saved = JSON.parse(localStorage.getItem("belot:match")).deals;
  return saved.length > deals || saved.at(-1).actions.split(" ").filter(Boolean).length >= count;
}"""
DEALT_AGAIN = """(deal) => addEventListener("pagehide", () => {
  const match = JSON.parse(localStorage.getItem("belot:match"));
  localStorage.setItem("belot:match", JSON.stringify({ ...match, ...deal }));
})"""
# The page searches each frame for a code, also where none will be shown.
SMALL_CAMERA = """if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = () => open({ video: { width: 160, height: 120 } });
}"""
HISTORY = """async () => {
  await (await import("./match/archiving.js")).archiveFinished();
  const keys = await (await import("./match/archived.js")).archivedKeys();
  const rows = await (await import("./history/match-list.js")).loadRows(keys);
  return rows.map(({ line }) => [line.verdict, line.seating.alone]);
}"""


def tap(page, action):
    """After the pause that a new screen or dialog asks for."""
    target = action if action.startswith("[") else f'[data-action="{action}"]'
    page.wait_for_selector(target)
    page.wait_for_timeout(DRUMMING_MS + 100 if action == "confirm" else DOUBLE_TAP_MS)
    page.locator(target).last.tap()


def tap_first(page, selector):
    tap_until_spent(page, page.wait_for_selector(selector))


def choice_in(deal):
    """The first person to bid takes, so that no deal is passed out."""
    return deal.legal_actions()[-1]


class Party:
    def __init__(self, pages):
        self.pages = pages
        self.host, *self.guests = pages
        self.by_seat = dict(zip(SEATS, pages, strict=False))  # Bots have the other seats.

    @property
    def deal(self):
        return saved_record(self.host).deal

    def at_rest(self):
        """The record, once the bots have moved."""
        while True:
            record = saved_record(self.host)
            if record.deal.to_act in (None, *self.by_seat):
                return record
            self.wait_for_a_move_after(record)

    def move(self):
        before = self.at_rest()
        seat, action = before.deal.to_act, choice_in(before.deal)
        control = f'[data-bid="{action}"], {PLAYABLE}[data-card="{action}"]'
        tap_first(self.by_seat[seat], control)
        self.wait_for_a_move_after(before)

    def wait_for_a_move_after(self, record):
        place = [len(record.match.deals), len(record.deal.actions) + 1]
        self.host.wait_for_function(HAS_COME_TO, arg=place)

    def play_until_a_card_is_due(self, seat):
        """In the middle of a trick."""
        while (deal := self.at_rest().deal).to_act != seat or not deal.trick.cards:
            self.move()

    def play_the_deal_out(self):
        while len(self.at_rest().deal.tricks) < 7:
            self.move()
        for page in self.pages:
            page.wait_for_selector(SHEET)

    def expect_own_hands(self):
        deal = self.at_rest().deal
        for seat, page in self.by_seat.items():
            cards = page.locator("[data-hand] [data-card]")
            expect(cards).to_have_count(len(deal.hand(seat)))
            shown = cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
            assert set(shown) == set(deal.hand(seat))
            expect(page.locator(".seat.south")).to_have_attribute("data-seat", str(seat))

    def expect_everybody(self):
        for page in self.pages:
            expect(page.locator(f"{NOTICE}, dialog")).to_have_count(0)
        self.expect_own_hands()


@pytest.fixture
def gather(new_page, server):
    """Starts a match to 301 on so many phones. The first guest pairs by `camera`, if given."""

    def start(count, camera=None, preset=None):
        party = Party([new_page() for _ in range(count)])
        host = party.host
        for page, language in zip(party.pages, LANGUAGES, strict=False):
            if not camera:
                page.add_init_script(SMALL_CAMERA)
            open_game(page, server.url, language=language, oneTap=True, reducedMotion=True)
            page.wait_for_selector(READY)
        server.stop()
        for page, name in zip(party.pages, NAMES, strict=False):
            tap(page, "friends")
            tap(page, "host-room" if page is host else "join-room")
            if camera and page is party.guests[0]:
                pair_by_camera(host, page, camera)
            elif page is not host:
                pair(host, page)
            page.fill('[name="own-name"]', name)
            expect(host.locator(".room-teams")).to_contain_text(name)
        host.locator('label:has([name="target"][value="301"])').tap()
        if preset:
            tap(host, "house-rules")
            tap(host, f'[name="preset"][value="{preset}"]')
            tap(host, "done")
            expect(host.locator("dialog")).to_have_count(0)
        tap(host, "start")
        host.wait_for_selector("[data-hand]")
        party.expect_everybody()
        return party

    return start


def pair_by_camera(host, guest, camera):
    camera.point_at(host)
    guest.wait_for_selector(CODE)
    camera.point_at(guest)
    guest.wait_for_selector("[data-lobby]")
    camera.cover()


def reload_the_host_into_the_last_deal(party):
    before = skip_tricks_on_leaving(party.host, until=amount(6, 0))
    skip_to_the_last_deal(party.host)
    for guest in reversed(party.guests):
        pair(party.host, guest)
    party.expect_everybody()
    assert party.deal.actions == before.actions


def test_four_phones_finish_a_match_though_the_host_reloads(gather, camera):
    party = gather(4, camera)
    expect(party.guests[1].locator('[data-seat="2"] .seat-name')).to_have_text(NAMES[1])
    for page in party.pages:
        expect(page.locator('[data-action="hint"], [data-action="undo"]')).to_have_count(0)
    party.play_until_a_card_is_due(SEATS[1])
    reload_the_host_into_the_last_deal(party)

    party.play_the_deal_out()
    winner = saved_record(party.host).match.winner
    for seat, page in party.by_seat.items():
        tap_first(page, CONTINUE)
        page.wait_for_selector(RESULT)
        assert page.evaluate(HISTORY) == [["won" if seat % 2 == winner else "lost", seat]]

    tap(party.guests[0], "rematch")  # One waits in the lobby, and two are fetched from the result.
    tap(party.host, "rematch")
    party.host.wait_for_selector("[data-hand]")
    party.expect_everybody()


def deal_declarations_and_expect_only_those_that_count(party):
    host, guest = party.pages
    save = json.loads(save_at(DECLARING_HANDS, rules=DECLARING))
    host.evaluate(DEALT_AGAIN, {key: save[key] for key in ("target", "dealer", "deals")})
    host.reload()
    pair(host, guest)
    party.expect_everybody()
    while not party.at_rest().deal.tricks:
        party.move()
    expect(guest.locator("[data-bonus]")).to_have_text("+50")
    tap(guest, "house-rules")
    expect(guest.locator("dialog .card")).to_have_count(4)
    expect(guest.locator('dialog [data-declared="cinquante"] .card.suit-C')).to_have_count(4)
    tap(guest, "close")


def test_a_guest_hears_declarations_plays_while_the_network_is_down_and_deals_on(gather, network):
    party = gather(2, preset="french_declarations")
    host, guest = party.pages
    deal_declarations_and_expect_only_those_that_count(party)
    for seconds in (5, 40):
        party.play_until_a_card_is_due(SEATS[1])
        before = saved_record(host)
        played = guest.get_attribute(PLAYABLE, "data-card")
        with network.cut():
            ends = time.monotonic() + seconds
            tap(guest, f'[data-hand] [data-card="{played}"]')
            for page, words in ((host, NAMES[1]), (guest, re.compile("Reconnecting|is lost"))):
                expect(page.locator(NOTICE)).to_contain_text(words)
            guest.wait_for_timeout(1000 * max(0, ends - time.monotonic()))
            assert party.deal == before.deal
        party.wait_for_a_move_after(before)
        party.expect_everybody()
        deal = party.deal
        assert deal.actions[: len(before.deal.actions) + 1] == (*before.deal.actions, played)
        assert len(deal.hand(SEATS[1])) == len(before.deal.hand(SEATS[1])) - 1

    party.play_the_deal_out()
    ended = saved_record(host)
    expect(guest.locator("[data-scored]")).to_contain_text(list(map(str, ended.match.totals)))
    tap_first(guest, CONTINUE)
    party.wait_for_a_move_after(ended)
    tap_first(host, f"{SHEET} {CONTINUE}")  # Each keeps the sheet until they have read it.
    party.expect_everybody()


def test_guests_wander_reload_and_leave_and_the_rest_share_one_phone(gather):
    party = gather(3)
    host, first, last = party.pages
    party.play_until_a_card_is_due(SEATS[2])
    before = saved_record(host)

    first.go_back()
    expect(last.locator(NOTICE)).to_contain_text(NAMES[1])
    tap(first, "to-room")
    party.expect_everybody()

    last.reload()
    pair(host, last)
    party.expect_everybody()
    assert party.deal == before.deal

    for action in ("room-players", "leave-room", "confirm"):
        tap(last, action)
    tap(host, "room-players")
    tap(host, f'[data-seat-change="stand_in {SEATS[2]}"]')
    expect(first.locator(NOTICE)).to_contain_text("A bot plays for")
    party.wait_for_a_move_after(before)
    tap(host, "share-phone")
    tap(host, f'[name="to-bot-{SEATS[2]}"]')
    tap(host, "confirm")
    host.wait_for_selector('[data-screen="table"] [data-cover]')
    assert saved_record(host).people_here == [0, 2]
    expect(first.locator("[data-room-ended]")).to_contain_text("one phone")
