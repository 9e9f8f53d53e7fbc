"""Installing the game."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tools.harness.faults import QUICK_PLAY, READY, resume_a_deal, visit
from tools.harness.playing import choose_language, settle

INSTALL = '[data-action="install"]'
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def test_chromium_finds_it_installable_and_it_opens_offline_after_a_restart(
    new_page, server, tmp_path
):
    page = new_page(profile=tmp_path)
    visit(page, server.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert devtools.send("Page.getAppManifest")["errors"] == []
    page.context.close()
    server.stop()

    page = new_page(profile=tmp_path)
    visit(page, f"{server.url}index.html?from=launcher")
    page.click(QUICK_PLAY)
    page.wait_for_selector("[data-hand] [data-card]")


@pytest.mark.installed
def test_the_install_button_passes_on_the_browsers_offer_once(page, server):
    page.goto(server.url)
    page.wait_for_selector(QUICK_PLAY)
    expect(page.locator(INSTALL)).to_have_count(0)
    page.evaluate("""() => {
        const offer = new Event("beforeinstallprompt", { cancelable: true });
        dispatchEvent(Object.assign(offer, { prompt: () => { window.prompted = true } }));
    }""")
    page.click(INSTALL)
    assert page.evaluate("() => window.prompted")
    expect(page.locator(INSTALL)).to_have_count(0)


def test_an_iphone_gets_instructions_and_an_engine_that_works(new_page, server):
    page = new_page(user_agent=IPHONE)
    page.goto(server.url)
    choose_language(page, "en")
    page.wait_for_selector(READY)
    page.click(INSTALL)
    expect(page.locator("dialog[open]")).to_contain_text("Add to Home Screen")
    expect(page.locator("dialog[open]")).to_contain_text("its own storage")


def test_the_manifest_describes_its_pictures_truly(site):
    manifest = json.loads((site / "manifest.webmanifest").read_text("utf-8"))
    assert manifest["screenshots"]
    for entry in manifest["icons"] + manifest["screenshots"]:
        picture = Image.open(io.BytesIO((site / entry["src"]).read_bytes()))
        assert entry["sizes"] == "{}x{}".format(*picture.size)
        assert entry["type"] == picture.get_format_mimetype()


def test_the_maskable_icon_is_plain_and_opaque_outside_its_safe_circle(site):
    icon = Image.open(site / "app-icons/icon-maskable.png").convert("RGBA")
    centre, radius = complex(icon.width, icon.height) / 2, 0.4 * icon.width
    places = ((x, y) for x in range(1, icon.width - 1) for y in range(1, icon.height - 1))
    outside = {icon.getpixel(place) for place in places if abs(complex(*place) - centre) > radius}
    assert len(outside) == 1
    assert outside.pop()[3] == 255


@pytest.mark.installed
def test_controls_keep_clear_of_the_notch_and_the_home_bar(page, server):
    insets = {"top": 44, "bottom": 34, "left": 8, "right": 8}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    page.set_viewport_size({"width": 390, "height": 844})
    in_the_margins = """(buttons, { top, bottom, left, right }) => buttons.filter((button) => {
        const box = button.getBoundingClientRect();
        return box.width && (box.top < top || box.bottom > innerHeight - bottom
            || box.left < left || box.right > innerWidth - right);
    }).map((button) => button.outerHTML.slice(0, 120))"""
    resume_a_deal(page, server.url)
    settle(page)
    assert page.locator("button").evaluate_all(in_the_margins, insets) == []
    page.go_back()
    page.wait_for_selector(QUICK_PLAY)
    assert page.locator("button").evaluate_all(in_the_margins, insets) == []
