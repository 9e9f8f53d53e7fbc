"""An evening across phones: people come late, lock their phones, read slowly and go home."""

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import look_out_for
from tests.browser.test_hosting import press
from tests.browser.walk import rooms
from tests.browser.walk.stops import call
from tests.room.phones import finished_by_a_late_friend, started
from tools.harness.pairing import CODE, INPUT, code_on, pair
from tools.harness.playing import CONTINUE, RESULT, SHEET, open_game, saved_record

NOTICE = '[data-notice="room-away"]'
VIEWFINDER = ".pairing-viewfinder"
OLD_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
# Notes each connection and camera, and lets the page be hidden.
WATCH = """{
  Object.assign(window, { peers: [], cameras: [], isLocked: false });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) { peers.push(super(options)); }
  };
  const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (open) navigator.mediaDevices.getUserMedia = async (asked) => {
    cameras.push(await open({ video: { ...asked.video, width: 160, height: 120 } }));
    return cameras.at(-1);
  };
  Object.defineProperty(document, "hidden", { get: () => isLocked });
}"""
# As on iOS, the page is not told that its connections have ended.
LOCK = """() => {
  isLocked = true;
  document.dispatchEvent(new Event("visibilitychange"));
  for (const peer of peers) peer.close();
}"""
UNLOCK = "() => { isLocked = false; document.dispatchEvent(new Event('visibilitychange')); }"
BLANK_CAMERA = """navigator.mediaDevices.getUserMedia = async () =>
  document.createElement("canvas").captureStream(0);"""
GIVES_THE_SEAT_AWAY = """async (greeting) => {
  const [near, far] = (await import("./room/own-link.js")).ownLink();
  host.add(near);
  far.send(JSON.stringify({ ...greeting, token: "9".repeat(32), name: "Bijan" }));
  while (!host.hosting.changes[2].includes("newcomer")) await host.guest.say({});
  await host.changeSeat(2, "newcomer");
}"""
HEARS_AN_OLD_HOST = """async () =>
  (await import("./room/current.js")).currentRoom().guest.link.onMessage('{"protocol":1}')"""
LINK_BECOMES = """async (state) => {
  const { link } = (await import("./room/current.js")).currentRoom().guest;
  Object.assign(link, { state, isLost: true }).onState(state);
}"""
START_SO_THAT_THE_GUEST_BIDS_FIRST_IN_DEAL_TWO = """() => {
  const shuffle = crypto.getRandomValues;
  crypto.getRandomValues = (numbers) => numbers.fill(4);
  const asked = host.start();
  crypto.getRandomValues = shuffle;
  return asked;
}"""
HAND = "(cards) => cards.map((card) => card.dataset.card)"


def lock_and_unlock(page, network):
    """The network is down meanwhile, so that no goodbye reaches the other phone."""
    with network.cut():
        page.evaluate(LOCK)
        page.wait_for_timeout(1000)
    page.evaluate(UNLOCK)


def expect_hand(guest, host, seat):
    expect(guest.locator(".seat.south")).to_have_attribute("data-seat", str(seat))
    cards, dealt = guest.locator("[data-hand] [data-card]"), saved_record(host).deal.hand(seat)
    expect(cards).to_have_count(len(dealt))
    assert set(cards.evaluate_all(HAND)) == set(dealt)


def expect_one_pairing_screen(host):
    for part in (CODE, VIEWFINDER, ".room-teams"):
        expect(host.locator(part)).to_be_in_viewport(ratio=1)


def expect_farewell(guest, words):
    expect(guest.locator("[data-room-ended]")).to_contain_text(words)
    assert not guest.evaluate("() => cameras.some((camera) => camera.active)")


def confirm(page, words):
    expect(page.locator("dialog").last).to_contain_text(words)
    page.locator('dialog [data-action="confirm"]').press("Enter")


def go_to(page, screen):
    page.evaluate(call("shell/router.js", f"go('{screen}')"))


@pytest.mark.own_network
def test_a_late_friend_with_an_iphone_stays_until_each_way_of_ending(new_page, server, network):
    host, guest = new_page(), new_page(user_agent=OLD_IPHONE)
    guest.add_init_script("navigator.standalone = true")
    for page, screen in ((host, "host-room"), (guest, "join-room")):
        page.add_init_script(WATCH)
        open_game(page, server.url, language="en")
        go_to(page, screen)
    expect(guest.locator("[data-auto-lock]")).to_contain_text("Auto-Lock")
    expect_one_pairing_screen(host)
    expect(host.locator("[data-auto-lock]")).to_have_count(0)
    host.evaluate(rooms.as_host(["Ana", "Bijan"], start=True))

    # Dara comes late, watches, and is given a bot's seat.
    press(host, "room-players")
    pair(host, guest)
    guest.fill('[data-place="waiting"] [name="own-name"]', "Dara")
    expect(guest.locator("[data-total]")).to_have_count(2)
    expect(guest.locator("[data-hand]")).to_have_count(0)
    expect(host.locator("dialog")).to_contain_text("Dara\u2069 is waiting for a seat")
    press(host, "take-seat")
    expect(host.locator('[data-seat="3"] .seat-name')).to_have_text("Dara")
    expect(host.locator("dialog")).to_have_count(0)
    expect_hand(guest, host, 3)

    # Each phone is locked in turn. Both then offer to pair, with no tap on either.
    lock_and_unlock(guest, network)
    expect_one_pairing_screen(host)
    expect(guest.get_by_text("Your seat is kept")).to_be_in_viewport()
    dead = code_on(host)
    lock_and_unlock(host, network)
    expect(host.locator(CODE)).not_to_have_attribute("data-pair-code", dead)
    pair(host, guest)
    expect(host.locator("dialog")).to_have_count(0)
    expect_hand(guest, host, 3)
    lock_and_unlock(host, network)
    guest.wait_for_selector(INPUT)
    pair(host, guest)
    expect(host.locator("dialog")).to_have_count(0)
    expect(guest.locator("dialog")).to_have_count(0)
    expect_hand(guest, host, 3)

    # Dara leaves for a match of her own, and thinks better of it.
    go_to(guest, "home")
    press(guest, "quick-play")
    confirm(guest, "at a table with friends")
    expect(host.locator(NOTICE)).to_contain_text("Left the table")
    guest.wait_for_selector('[data-screen="table"] [data-hand]')
    go_to(guest, "join-room")
    press(host, "room-players")
    pair(host, guest)
    expect(host.locator("dialog")).to_have_count(0)

    press(host, "room-players", "leave-room")
    confirm(host, "stays saved")
    expect_farewell(guest, "The host has closed the table.")

    press(host, "friends", "host-room")
    expect(host.get_by_text("unfinished match")).to_be_visible()
    press(host, "confirm")
    expect_one_pairing_screen(host)
    press(guest, "rejoin")
    pair(host, guest)
    expect_hand(guest, host, 3)
    press(host, "share-phone")
    host.locator('[name="to-bot-2"]').press("Space")
    confirm(host, "Should a bot take")
    expect_farewell(guest, "one phone")
    host.wait_for_selector('[data-screen="table"] [data-cover]')
    assert saved_record(host).people_here == [0, 3]

    for screen, action, farewell in [
        ("home", "quick-play", "to start another match"),
        ("settings", "delete-everything", "The host has closed the table."),
    ]:
        go_to(host, "host-room")
        press(guest, "rejoin")
        pair(host, guest)
        expect(host.locator(".room-teams")).to_contain_text("Dara")
        go_to(host, screen)
        expect_it_done = look_out_for(host, "[data-hand], .toast")
        press(host, action)
        confirm(host, "Dara")
        expect_farewell(guest, farewell)
        expect_it_done()


@pytest.mark.installed
def test_a_guest_reads_slowly_reloads_and_is_told_of_each_turn_of_events(page, server):
    open_game(page, server.url, language="en")
    go_to(page, "join-room")
    page.evaluate(rooms.as_guest(["Dara", "Ana"]))
    faces = page.locator(".room-seat .portrait")
    expect(faces).to_have_count(4)
    page.locator('[name="face"]').press("Enter")
    hosts_face = page.evaluate("() => host.guest.lobby.portrait")
    expect(page.locator('[data-pick][aria-pressed="true"]')).to_have_count(1)
    expect(page.locator(f'[data-pick="{hosts_face}"]')).to_have_count(0)
    press(page, "close")

    page.evaluate(START_SO_THAT_THE_GUEST_BIDS_FIRST_IN_DEAL_TWO)
    page.evaluate(rooms.PLAY_THE_DEAL)
    page.wait_for_selector(SHEET)
    page.evaluate(rooms.HOST_DEALS)
    expect(page.locator(".room-next")).to_contain_text("The next deal has begun.")
    page.wait_for_function("() => host.guest.lobby.presence[2] === 'reading'")
    page.evaluate("() => host.guest.say({ isReading: true })")
    page.locator(CONTINUE).press("Enter")
    expect(page.locator(".prompt")).to_contain_text("Still reading the score: \u2068Ana")
    page.wait_for_function("() => host.guest.lobby.presence[2] === 'here'")

    page.evaluate("() => host.arrange({ isAbandoned: true })")
    expect(page.locator("[data-lobby]")).to_contain_text("The host has ended that match")

    page.add_init_script(BLANK_CAMERA)
    page.reload()
    expect(page.get_by_text("Your seat is kept")).to_be_in_viewport()
    expect(page.locator('[data-camera="blank"]')).to_contain_text("shows no picture")
    expect(page.locator('[data-action="retry-camera"]')).to_be_in_viewport()

    page.evaluate(rooms.as_guest(["Dara", "Ana"]))
    page.evaluate("() => host.start()")
    page.wait_for_selector("[data-hand]")
    go_to(page, "home")
    page.evaluate(GIVES_THE_SEAT_AWAY, rooms.GREETING)
    expect(page.locator('[data-notice="room"]')).to_contain_text("gave your seat")
    press(page, "to-room")
    expect(page.locator('[data-place="replaced"]')).to_contain_text("You are watching")
    expect(page.locator("[data-hand]")).to_have_count(0)

    page.evaluate(HEARS_AN_OLD_HOST)
    expect(page.locator("[data-room-ended]")).to_contain_text("cannot play together")


@pytest.mark.installed
def test_a_host_sees_who_wants_another_and_the_history_says_whose_part_was_whose(page, server):
    room, (early,) = started(1)
    early.say(name="Bijan")
    late = finished_by_a_late_friend(room, "Dara")
    deals = len(room.match.match.deals)
    assert deals > 2

    open_game(page, server.url, language="en")
    page.evaluate("(match) => localStorage.setItem('belot:pending:1', match)", late.archive[0])
    page.evaluate(call("match/archiving.js", "archiveFinished()"))
    go_to(page, "history")
    row = page.locator('[data-action="open-match"]')
    expect(row).to_contain_text("Dara")
    expect(row).to_contain_text(f"You played deals 2 to {deals} of {deals}.")

    page.evaluate(rooms.NO_NETWORK)
    go_to(page, "host-room")
    page.wait_for_selector(CODE)
    page.evaluate(rooms.joined_by("Old", protocol=1))
    expect(page.locator(rooms.PROBLEM)).to_contain_text("cannot play together")
    expect(page.locator(rooms.PROBLEM)).to_be_in_viewport(ratio=1)
    expect_one_pairing_screen(page)
    page.evaluate(rooms.as_host(["Ana", "Bijan"], start=True))
    page.wait_for_selector("[data-hand]")
    showing = "go('result', { record, room: 'host-room' })"
    page.evaluate(
        f"async (record) => (await import('./shell/router.js')).{showing}", early.archive[0]
    )
    page.evaluate(rooms.joined_by("Bijan", 0, wantsAnother=saved_record(page).id))
    expect(page.locator(RESULT)).to_contain_text("Bijan\u2069 wants another match.")


@pytest.mark.installed
def test_a_guest_names_themselves_late_and_is_shown_the_way_back_from_anywhere(page, server):
    open_game(page, server.url, language="en")
    page.evaluate(rooms.NO_NETWORK)
    go_to(page, "join-room")
    page.evaluate(rooms.as_guest(["", "Ana"], start=True))
    press(page, "menu", "room-players")
    page.locator('[name="own-name"]').press_sequentially("Dara")
    page.keyboard.press("Enter")
    expect(page.locator('[data-room-seat="2"] .seat-name')).to_have_text("Dara")
    press(page, "close")
    expect(page.locator("dialog")).to_have_count(0)

    press(page, "menu")
    page.evaluate(LINK_BECOMES, "away")
    expect(page.locator(NOTICE)).to_contain_text("is lost")
    press(page, "close")
    expect(page.locator("dialog")).to_contain_text("Your seat is kept")

    go_to(page, "home")
    page.evaluate(LINK_BECOMES, "closed")
    expect(page.locator('[data-notice="room-lost"]')).to_contain_text("Your seat is kept")
    press(page, "to-room")
    expect(page.locator('[data-screen="join-room"]')).to_contain_text("Your seat is kept")
    expect(page.locator('[data-notice="room-lost"]')).to_have_count(0)

    # The match that this page's other half hosted is still saved, and a new table has a guest.
    page.evaluate("() => host.end('closed')")
    go_to(page, "host-room")
    press(page, "new-table")
    page.wait_for_selector("[data-lobby]")
    page.evaluate(rooms.joined_by("Bijan"))
    expect(page.locator(".room-teams")).to_contain_text("Bijan")
    go_to(page, "home")
    press(page, "resume")
    expect_hand(page, page, 0)


@pytest.mark.installed
def test_a_friend_who_comes_between_two_deals_is_told_to_wait_and_asked_their_name(page, server):
    open_game(page, server.url, language="en")
    page.evaluate(rooms.NO_NETWORK)
    go_to(page, "join-room")
    for step in (rooms.as_guest(["Dara", "Ana"], start=True), rooms.PLAY_THE_DEAL, rooms.COME_LATE):
        page.evaluate(step)
    expect(page.locator(f'{SHEET} [data-place="waiting"] input')).to_be_editable()
    expect(page.locator(CONTINUE)).to_be_hidden()

    page.wait_for_function("() => host.maySeatNewcomer")
    page.evaluate("() => host.changeSeat(1, 'newcomer')")
    name = page.locator('dialog [name="own-name"]')
    for typed in ("Cy", "Cyrus"):
        name.fill(typed)
        name.press("Enter")
        expect(page.locator('[data-room-seat="1"] .seat-name')).to_have_text(typed)
    press(page, "close")
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(CONTINUE).press("Enter")  # Once, though the new name has sent the sheet again.
    expect(page.locator("[data-hand] [data-card]").first).to_be_visible()
    expect(page.locator(SHEET)).to_have_count(0)

    go_to(page, "pad-setup")
    for seat, name in enumerate(["Ana", "Cyrus", "Dara", ""]):
        expect(page.locator(f'[name="name-{seat}"]')).to_have_value(name)


@pytest.mark.installed
def test_deleting_everything_forgets_names_that_were_typed_and_never_saved(page, server):
    open_game(page, server.url, language="en")
    name = page.locator('[data-screen="pad-setup"] input.text-field').first
    go_to(page, "pad-setup")
    name.fill("Dara")
    go_to(page, "home")
    go_to(page, "pad-setup")
    expect(name).to_have_value("Dara")
    go_to(page, "settings")
    press(page, "delete-everything")
    confirm(page, "Delete")
    page.wait_for_selector(".toast")
    go_to(page, "pad-setup")
    expect(name).to_have_value("")
