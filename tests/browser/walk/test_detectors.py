"""Each of the walk's detectors fails on a page that is made to be wrong, and only there."""

import pytest

from tests.browser.sizes import SIZES
from tests.browser.walk.walker import faults_at_every_size, faults_in_sight
from tools.harness.stage import PHONE

PAGE = """<!doctype html><html lang="en"><title>Trial</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; font: 16px/1.5 sans-serif"><main><h1>Trial</h1>{}</main>"""
GO = '<button data-action="go" style="font: inherit; {}">Go</button>'
OVER = "position: absolute; inset: 0"
ELLIPSIS = "overflow: hidden; white-space: nowrap; text-overflow: ellipsis"
TALL = '<p style="height: 2000px">Long</p>'

WRONG = [
    ("cut", '<p style="width: 30px; overflow: hidden">Rebelote</p>'),
    ("cut", '<p style="width: 90px; height: 30px; overflow: hidden">Jack, nine, ace, ten</p>'),
    ("cut", f'<p style="width: 60px; {ELLIPSIS}">Hearts are trump</p>'),
    ("cut", f'<p style="width: 30px; {ELLIPSIS}">Mohammadhossein</p>'),
    ("cut", '<p style="margin-left: -20px">Rebelote</p>'),
    ("spills", '<p style="width: 30px; background: gold">Rebelote</p>'),
    ("split", '<p style="width: 90px; overflow-wrap: anywhere">Mohammadhossein</p>'),
    ("split", '<p style="width: 28px; overflow-wrap: anywhere">1112</p>'),
    ("split", '<p style="width: 90px; overflow-wrap: anywhere">Then Mohammadhossein took it</p>'),
    ("split", f'<p style="width: 130px; word-break: break-all">{"jack nine ace ten " * 5}</p>'),
    ("split", '<p dir="rtl" style="width: 20px; overflow-wrap: anywhere">۱۱۱۲</p>'),
    ("overlapped", f'<p style="position: relative">Belote<b style="{OVER}">Rostam</b></p>'),
    (
        "overlapped",
        f"""<p><span style="position: relative"><b>Belote</b>
        <i style="{OVER}; background: red; pointer-events: none"></i></span></p>""",
    ),
    ("tiny", '<p style="font-size: 12px">Belote</p>'),
    ("tiny", '<p style="scale: 0.7">Belote</p>'),
    ("scrolls", '<p style="width: 400px">Belote</p>'),
    ("scrolls", f"<div data-next>{TALL}</div>"),
]
HIDDEN_CONTROLS = [
    "",
    TALL + GO.format(""),
    GO.format("visibility: hidden"),
    GO.format("") + f'<i style="{OVER}"></i>',
    f'<div style="height: 40px; overflow: auto">{TALL}{GO.format("")}</div>',
]
RIGHT = [
    '<p style="width: 90px">Jack, nine, ace and ten</p>',
    f'<p style="width: 70px; {ELLIPSIS}">Mohammadhossein</p>',
    f'<div style="height: 40px; overflow: auto">{TALL}<p>Further down</p></div>',
    TALL,
]


@pytest.fixture(scope="module")
def showing(browser):
    page = browser.new_page(**PHONE)

    def show(content):
        page.set_viewport_size(PHONE["viewport"])
        page.set_content(PAGE.format(content))
        return page

    yield show
    page.close()


def kinds(faults):
    return {fault.split(":")[0] for fault in faults}


@pytest.mark.parametrize(("kind", "content"), WRONG, ids=[kind for kind, _ in WRONG])
def test_bad_text_is_found(showing, kind, content):
    assert kinds(faults_in_sight(showing(content))) == {kind}


@pytest.mark.parametrize("content", HIDDEN_CONTROLS, ids=range(len(HIDDEN_CONTROLS)))
def test_a_main_control_out_of_sight_is_found(showing, content):
    assert kinds(faults_in_sight(showing(content), ["go"])) == {"out of sight"}


@pytest.mark.parametrize("content", RIGHT, ids=range(len(RIGHT)))
def test_a_sound_page_passes(showing, content):
    assert faults_in_sight(showing(GO.format("") + content), ["go"]) == []


def test_a_dialog_is_checked_at_every_size_with_what_lets_taps_through(showing):
    veil = f'<i style="{OVER}; background: red; pointer-events: none"></i>'
    page = showing("")
    page.evaluate(
        """(html) => {
          document.body.insertAdjacentHTML("beforeend", html);
          document.querySelector("dialog").showModal();
        }""",
        f'<dialog aria-label="Trial">{GO.format("")}{veil}</dialog>',
    )
    found = faults_at_every_size(page, ["go"])
    assert {fault.split(":")[0]: len(sizes) for fault, sizes in found.items()} == {
        "overlapped": len(SIZES)
    }


def test_axe_runs_and_a_fault_names_its_sizes(showing):
    page = showing('<button></button><p style="width: 340px">Belote</p>')
    found = faults_at_every_size(page, [])
    assert found.pop("scrolls: sideways") == ["320x568"]
    assert [fault.split()[1] for fault in found] == ["button-name"]
