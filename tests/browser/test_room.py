"""Four phones, no server: they pair, lose each other, and finish a match by touch."""

import time

import pytest
from playwright.sync_api import expect

from belot.bots import make_bot
from tools.harness.faults import READY
from tools.harness.pairing import CODE, INPUT, pair
from tools.harness.playing import (
    CONTINUE,
    DOUBLE_TAP_MS,
    DRUMMING_MS,
    PLAYABLE,
    RESULT,
    SHEET,
    open_game,
    saved_record,
    tap_until_spent,
)

pytestmark = pytest.mark.own_network
NAMES = ["Ana", "<i>Bijan</i>", "کوروش", "Dara"]
LANGUAGES = ["en", "en", "fa", "fa"]
SEATS = [0, 2, 1, 3]  # in the order of arrival
NOTICE = '[data-notice="room-away"]'
HAS_COME_TO = """([deals, count]) => {
  const saved = JSON.parse(localStorage.getItem("belot:match")).deals;
  return saved.length > deals || saved.at(-1).actions.split(" ").filter(Boolean).length >= count;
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


def one_sided_choice(deal):
    """The host's team plays well, and the others take anything and play badly: a short match."""
    view, legal = deal.view(deal.to_act), deal.legal_actions()
    is_hosts_team = deal.to_act % 2 == 0
    if "pass" in legal:
        return "pass" if is_hosts_team else legal[-1]
    good = make_bot("club", seed=1).choose(view)
    return good if is_hosts_team else next((card for card in legal if card != good), good)


class Party:
    def __init__(self, pages):
        self.pages = pages
        self.host, *self.guests = pages
        self.by_seat = dict(zip(SEATS, pages, strict=True))

    @property
    def deal(self):
        return saved_record(self.host).deal

    def move(self):
        before = saved_record(self.host)
        seat, action = before.deal.to_act, one_sided_choice(before.deal)
        control = f'[data-bid="{action}"], {PLAYABLE}[data-card="{action}"]'
        tap_first(self.by_seat[seat], control)
        self.wait_for_a_move_after(before)

    def wait_for_a_move_after(self, record):
        place = [len(record.match.deals), len(record.deal.actions) + 1]
        self.host.wait_for_function(HAS_COME_TO, arg=place)

    def play_into_a_trick(self):
        while len(self.deal.trick.cards) not in (1, 2):
            self.move()

    def play_the_deal_out(self):
        while len(self.deal.tricks) < 7:
            self.move()
        for page in self.pages:
            page.wait_for_selector(SHEET)

    def expect_own_hands(self):
        deal = self.deal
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


def gather(party, camera):
    host, first = party.host, party.guests[0]
    for page, name in zip(party.pages, NAMES, strict=True):
        tap(page, "friends")
        tap(page, "host-room" if page is host else "join-room")
        if page is first:
            camera.point_at(host)
            page.wait_for_selector(CODE)
            camera.point_at(page)
            page.wait_for_selector("[data-lobby]")
            camera.cover()
        elif page is not host:
            pair(host, page)
        page.fill('[name="own-name"]', name)
        expect(host.locator(".room-teams")).to_contain_text(name)
    host.locator('label:has([name="target"][value="301"])').tap()
    tap(host, "start")
    expect(party.guests[1].locator('[data-seat="2"] .seat-name')).to_have_text(NAMES[1])
    party.expect_everybody()
    for page in party.pages:
        expect(page.locator('[data-action="hint"], [data-action="undo"]')).to_have_count(0)


def drop(party, network, seconds):
    """A card that a guest plays while the network is down arrives once, when it is back."""
    while party.deal.to_act == 0 or len(party.deal.trick.cards) not in (1, 2):
        party.move()
    before = saved_record(party.host)
    player = party.by_seat[before.deal.to_act]
    card = player.wait_for_selector(PLAYABLE)
    played = card.get_attribute("data-card")
    with network.cut():
        ends = time.monotonic() + seconds
        for page, words in ((party.host, "Dara"), (party.guests[0], "Reconnecting")):
            expect(page.locator(NOTICE)).to_contain_text(words)
        tap(player, f'[data-hand] [data-card="{played}"]')
        player.wait_for_timeout(1000 * max(0, ends - time.monotonic()))
        assert party.deal == before.deal
    party.wait_for_a_move_after(before)
    party.expect_everybody()
    assert party.deal.actions == (*before.deal.actions, played)


def wander_and_reload(party):
    host, (wanderer, _, last) = party.host, party.guests
    party.play_into_a_trick()
    before = party.deal

    wanderer.go_back()
    expect(last.locator(NOTICE)).to_contain_text(NAMES[1])
    tap(wanderer, "to-room")
    party.expect_everybody()

    last.reload()
    tap(host, "room-players")
    pair(host, last)
    party.expect_everybody()

    host.reload()
    for guest in reversed(party.guests):
        # A browser may or may not tell the others that its page has gone.
        guest.wait_for_selector(f"{NOTICE}, {INPUT}")
        if not guest.query_selector(INPUT):
            tap(guest, "room-players")
            tap(guest, "rejoin")
        pair(host, guest)
    party.expect_everybody()
    assert party.deal == before


def finish(party):
    party.play_the_deal_out()
    while not saved_record(party.host).is_over:
        # A guest deals on, and the others keep their sheets until they have read them.
        for page in reversed(party.pages):
            tap_first(page, CONTINUE)
        party.play_the_deal_out()
    winner = saved_record(party.host).match.winner
    for seat, page in party.by_seat.items():
        tap_first(page, CONTINUE)
        page.wait_for_selector(RESULT)
        assert page.evaluate(HISTORY) == [["won" if seat % 2 == winner else "lost", seat]]


def break_up(party):
    """A bot takes one seat, and then the rest share the host's phone."""
    host, (first, _, last) = party.host, party.guests
    while party.deal.to_act != SEATS[-1]:
        party.move()
    before = saved_record(host)
    for action in ("menu", "room-players", "leave-room", "confirm"):
        tap(last, action)
    tap(host, "room-players")
    tap(host, '[data-seat-change="stand_in 3"]')
    expect(first.locator(NOTICE)).to_contain_text("A bot plays for")
    party.wait_for_a_move_after(before)
    tap(host, "share-phone")
    tap(host, "confirm")
    host.wait_for_selector('[data-screen="table"] [data-cover]')
    assert saved_record(host).people_here == [0, 1, 2]
    first.wait_for_selector(INPUT)


def test_four_phones_finish_a_match_through_drops_and_reloads(new_page, server, camera, network):
    party = Party([new_page() for _ in NAMES])
    for page, language in zip(party.pages, LANGUAGES, strict=True):
        open_game(page, server.url, language=language, oneTap=True, reducedMotion=True)
        page.wait_for_selector(READY)
    server.stop()

    gather(party, camera)
    drop(party, network, seconds=5)
    drop(party, network, seconds=40)
    wander_and_reload(party)
    finish(party)

    tap(party.guests[0], "rematch")  # One waits in the lobby, and two are fetched from the result.
    tap(party.host, "rematch")
    party.host.wait_for_selector("[data-hand]")
    party.expect_everybody()
    break_up(party)
