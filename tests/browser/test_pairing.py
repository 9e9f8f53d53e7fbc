"""Pairing as it goes wrong. test_room.py has the match, and the links that drop."""

import pytest
from playwright.sync_api import expect

from tools.harness.pairing import CODE, code_on, open_pairing, paste
from tools.harness.playing import axe_violations, open_game

PROBLEM = "[data-pair-problem]"
HELP = "[data-pair-help]"
# Notes every camera that is opened.
WATCH = """{
  const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  window.cameras = [];
  if (open) navigator.mediaDevices.getUserMedia = async (asked) => {
    const stream = await open(asked);
    cameras.push([asked.video.facingMode, stream]);
    return stream;
  };
}"""
CAMERAS = "() => cameras.map(([facing, stream]) => [facing, stream.active])"


def expect_problem(page, text, words):
    paste(page, text)
    expect(page.locator(PROBLEM)).to_contain_text(words)
    expect(page.locator(PROBLEM)).to_be_in_viewport()


def wait_for_help(page):
    """The checklist comes once a pairing has taken too long."""
    for _ in range(100):
        if page.query_selector(HELP):
            return
        page.clock.fast_forward(5000)
        page.wait_for_timeout(200)


@pytest.mark.own_network
def test_every_mishap_has_a_next_step_and_the_phones_pair_in_the_end(
    new_page, server, camera, network
):
    host, guest = new_page(), new_page(permissions=[])
    for page, side in ((host, "host"), (guest, "join")):
        page.clock.install()
        page.add_init_script(WATCH)
        open_game(page, server.url, hurry=False, language="en")
        open_pairing(page, side)

    expect(guest.locator('[data-camera="refused"]')).to_contain_text("Paste the other")
    first = code_on(host)
    expect_problem(guest, "https://example.org/menu", "not a code")
    expect_problem(guest, first[:-20], "missing or changed")
    expect_problem(guest, first.replace("BELOT1", "BELOT2"), "releases")
    expect_problem(host, first, "own code")

    # The host reads the advice, and joins the right Wi-Fi with its code already on show.
    network.join_another_wifi()
    expect(host.locator(CODE)).not_to_have_attribute("data-pair-code", first)

    with network.cut():
        paste(guest, code_on(host))
        unheard = code_on(guest)
        paste(host, unheard)
        host.wait_for_selector(CODE, state="detached")  # Or the clock outruns the engine.
        for page in (host, guest):
            wait_for_help(page)
            expect(page.locator(HELP)).to_contain_text("Turn VPN off")
            assert axe_violations(page) == []
        expect(host.locator(f"{HELP} h2")).to_be_in_viewport()
        host.tap(f"{HELP} summary")
        assert "this phone: 192.168.78.2" in host.input_value('[name="details"]')
        for page in (host, guest):
            page.tap('[data-action="pair-again"]')
        # A reply to a code that an earlier visit showed.
        guest.wait_for_selector(CODE, state="detached")
        host.tap('[data-action="back"]')
        host.tap('[data-action="host-room"]')
    expect_problem(host, unheard, "out of date")

    host.tap('[data-action="turn-camera"]')
    paste(guest, code_on(host))
    camera.point_at(guest)
    guest.wait_for_selector("[data-lobby]")
    host.wait_for_selector('[data-action="start"]:enabled')
    expect(host.locator(PROBLEM)).to_be_empty()
    assert host.evaluate(CAMERAS) == [["environment", False]] * 2 + [["user", True]]


@pytest.mark.installed
def test_a_browser_without_webrtc_says_so_and_leads_to_one_phone(page, server):
    page.add_init_script("addEventListener('DOMContentLoaded', () => { RTCPeerConnection = null })")
    open_game(page, server.url, language="en")
    open_pairing(page, "host")
    expect(page.locator(HELP)).to_contain_text("This browser cannot connect")
    page.tap('[data-action="pair-one-phone"]')
    page.wait_for_selector('[data-screen="one-phone"]')
