"""A third language needs only its folder in web/locales/."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tools.builder import site as site_builder

SWITCH = '[data-action="language"]'
ARABIC = {
    "common.languageName": "العربية",
    "common.languageDirection": "rtl",
    "common.deals": "{count|one:صفقة|two:صفقتان|few:صفقات|other:صفقةً}",
}
WORD = """async ([key, name, counts]) => {
    const { loadStrings, t } = await import("./shell/i18n.js");
    await loadStrings(key.split(".")[0]);
    return counts.map((count) => t(key, { [name]: count }));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("three-languages")
    web = shutil.copytree(site_builder.WEB, scratch / "web")
    common = shutil.copytree(web / "locales/en", web / "locales/ar") / "common.json"
    common.write_text(json.dumps(json.loads(common.read_bytes()) | ARABIC))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_builder, "WEB", web)
        site_builder.build(scratch / "site")
    return scratch / "site"


def expect_language(page, code, direction):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("html")).to_have_attribute("dir", direction)


def test_a_third_language_is_offered_kept_and_counts_in_its_own_way(page, server):
    page.goto(server.url)
    for name, code, direction in [
        ("العربية", "ar", "rtl"),
        ("English", "en", "ltr"),
        ("فارسی", "fa", "rtl"),
    ]:
        expect(page.locator(SWITCH)).to_have_text(name)
        page.locator(SWITCH).press("Enter")
        expect_language(page, code, direction)

    expect(page.locator(SWITCH)).to_have_text("العربية")
    page.locator('[data-action="settings"]').press("Enter")
    expect(page.locator('label:has([name="language"])')).to_have_text(
        ["فارسی", "العربية", "English"]
    )
    page.get_by_label("English").press("Space")
    expect_language(page, "en", "ltr")
    leads = page.evaluate(WORD, ["sharing.lead", "lead", [1, 2]])
    assert leads == ["by 1 point", "by 2 points"]

    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    page.get_by_label("العربية").press("Space")
    expect_language(page, "ar", "rtl")
    page.reload()
    page.wait_for_selector("[data-screen]")
    expect_language(page, "ar", "rtl")
    deals = page.evaluate(WORD, ["common.deals", "count", [1, 2, 3, 11]])
    assert deals == ["صفقة", "صفقتان", "صفقات", "صفقةً"]
