"""One more language needs only its files."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.codes import LANGUAGES, described
from tools.builder import site as site_builder
from tools.harness.faults import each, packs_of, packs_sent, wait_for_first_bid
from tools.harness.playing import choose_language

ARABIC = {
    "language": {
        "name": "العربية",
        "direction": "rtl",
        "indices": {"J": "B"},
        "grammar": {"a": [["[aeiou]", "an "], ["", "a "]]},
    },
    "common": {
        "common.deals": "{count|one:صفقة|two:صفقتان|few:صفقات|other:صفقةً}",
        "common.one": "{A card}, {a card}",
    },
}
WORD = """async ([key, name, values]) => {
    const { loadStrings, t } = await import("./shell/i18n.js");
    await loadStrings(key.split(".")[0]);
    return values.map((value) => t(key, { [name]: value }));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("one-more-language")
    web = shutil.copytree(site_builder.WEB, scratch / "web")
    folder = shutil.copytree(web / "locales/en", web / "locales/ar")
    for file in folder.iterdir():  # All are written anew, or they would share English's packs.
        file.write_text(json.dumps(json.loads(file.read_bytes()) | ARABIC.get(file.stem, {})))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_builder, "WEB", web)
        site_builder.build(scratch / "site")
    return scratch / "site"


def expect_language(page, code, direction):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("html")).to_have_attribute("dir", direction)


def test_another_language_is_guessed_offered_kept_and_has_its_own_ways(new_page, server, site):
    for speaks_unaided in ("index.html", "shell/boot.js", "service-worker.js"):
        assert "<p lang=ar dir=rtl>" in (site / speaks_unaided).read_text("utf-8")
    page = new_page(locale="ar-EG", timezone_id="Africa/Cairo")
    page.goto(server.url)
    expect(page.locator('[data-action="language"]')).to_contain_text("العربية")
    manifest = page.get_attribute('[rel="manifest"]', "href")
    assert json.loads((site / manifest).read_bytes())["lang"] == "ar"
    deals = page.evaluate(WORD, ["common.deals", "count", [1, 2, 3, 11]])
    assert deals == ["صفقة", "صفقتان", "صفقات", "صفقةً"]
    cards = page.evaluate(WORD, ["common.one", "card", ["ace", "ten"]])
    assert cards == ["An ace, an ace", "A ten, a ten"]

    choose_language(page, "en")
    expect_language(page, "en", "ltr")
    leads = page.evaluate(WORD, ["sharing.lead", "lead", [1, 2]])
    assert leads == ["by 1 point", "by 2 points"]
    page.locator('[data-action="settings"]').press("Enter")
    others = [described(code)["name"] for code in LANGUAGES if code != "fa"]
    expect(page.locator('label:has([name="language"])')).to_have_text(["فارسی", "العربية", *others])
    page.get_by_label("فارسی").press("Space")
    expect_language(page, "fa", "rtl")
    page.reload()
    page.wait_for_selector("[data-screen]")
    expect_language(page, "fa", "rtl")


def test_a_phone_plays_with_its_own_strings_and_then_keeps_them_all(new_page, server, site):
    the_rest = packs_of(site, "weights", "later", language="ar")
    server.fault = each(the_rest, held_at=0)
    page = new_page(locale="ar-EG", timezone_id="Africa/Cairo")
    page.goto(server.url)
    page.click('[data-action="quick-play"]')
    wait_for_first_bid(page)
    assert set(packs_sent(server)) - the_rest == packs_of(site, "table", "python", language="ar")
    by_name = [reply.path for reply in server.log if reply.path.startswith(("locales", "opening"))]
    assert by_name == ["opening-ar.wasm"]
    expect(page.locator(".trump-order dt").first).to_have_text("B")

    server.let_go()
    page.wait_for_selector('html[data-offline="ready"]')
    server.stop()
    page.click('[data-action="menu"]')
    page.click('[data-action="settings"]')
    page.get_by_label("فارسی").press("Space")
    expect_language(page, "fa", "rtl")
