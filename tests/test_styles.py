"""The style sheets give the same page in whatever order screens load them, and share their sizes.

A sheet claims a class when one of its selectors names that class and no other, as `.race` and
`.race > button` do. `.race .icon` claims neither. Nor does a selector that holds only on one
screen or in one game, or a rule in the last layer, whose job is to overrule.
"""

import re
from collections import defaultdict
from typing import NamedTuple

import pytest

from tools.builder import ROOT

WEB = ROOT / "web"
LAYERS = ["base", "parts", "table", "features", "overrides"]
SHARED_LAYERS = {
    "shell": {"base", "parts"},
    "cards": {"parts"},
    "ui": {"parts"},
    "table": {"table"},
}
# Any other feature's only prefix is the name of its folder.
PREFIXES = {
    "coach": ("review", "open"),
    "daily": ("daily", "calendar"),
    "friends": ("way", "one-phone"),
    "history": ("history", "dealt", "stats", "luck", "backup"),
    "ladder": ("ladder", "stage"),
    "lessons": ("lesson", "course"),
    "match": ("setup", "result", "onward", "head-to-head"),
    "progress": ("loss", "puzzle", "rank", "report"),
    "sharing": ("challenge",),
}
# In pixels. A query may stand on either side of one: `max-width: 359px` or `min-width: 360px`.
BREAKPOINTS = {"width": {360, 385, 560}, "height": {340, 420, 500, 520, 545, 600, 700, 760}}
# Their letters are part of a picture, and take their size from it.
PICTURES = {
    ".card",
    ".card-points",
    ".gone .suit-disc",
    ".guide-card-order li > b",
    ".home-title p",
    ".pad-total b",
    '.pad-total b[data-digits="4"]',
}
TYPE_SIZE = r"--(?:text|fixed|relative)-\w+"
CLASS = re.compile(r"\.([a-z][\w-]*)")


class Rule(NamedTuple):
    sheet: str
    selector: str
    declarations: str
    within: tuple[str, ...]  # the at-rules round it, outermost first

    @property
    def layer(self):
        outermost = "".join(self.within[:1])
        return outermost.removeprefix("@layer ") if outermost.startswith("@layer ") else None


def rules_of(sheet, text):
    """One for each selector of each rule."""
    opened = []
    for before, mark in re.findall(r"([^{}]*)([{}])", re.sub(r"/\*.*?\*/", "", text, flags=re.S)):
        if mark == "{":
            opened.append(" ".join(before.rpartition(";")[2].split()))
            continue
        heading = opened.pop()
        if not heading.startswith("@") and not any("@keyframes" in outer for outer in opened):
            for selector in alternatives(heading):
                yield Rule(sheet, selector, before, tuple(opened))


def alternatives(selectors):
    """`a :is(b, c), d` is `a b`, `a c` and `d`."""
    for selector in re.split(r", (?![^(]*\))", selectors):
        if choice := re.search(r":is\(([^()]*)\)", selector):
            for option in choice[1].split(", "):
                yield from alternatives(selector.replace(choice[0], option, 1))
        else:
            yield selector


def classes_in(selector):
    return set(CLASS.findall(re.sub(r":not\([^)]*\)", "", selector)))


def claims(rules):
    """The sheets that claim each class."""
    claimed = defaultdict(set)
    for rule in rules:
        classes = classes_in(rule.selector)
        is_confined = rule.selector.startswith(("[data-screen=", "[data-game="))
        if len(classes) == 1 and not is_confined and rule.layer != "overrides":
            claimed[classes.pop()].add(rule.sheet)
    return claimed


def in_several(sheets_by_name):
    return {name: sheets for name, sheets in sheets_by_name.items() if len(sheets) > 1}


def folder_of(sheet):
    return sheet.partition("/")[0]


SHEETS = {path.relative_to(WEB).as_posix(): path.read_text("utf-8") for path in WEB.rglob("*.css")}
RULES = [rule for sheet, text in SHEETS.items() for rule in rules_of(sheet, text)]


def test_the_first_sheet_of_the_page_declares_the_layers_and_no_other_does():
    first = re.findall(r'href="([^"]+\.css)"', (WEB / "index.html").read_text("utf-8"))[0]
    declared = [
        (sheet, order)
        for sheet, text in SHEETS.items()
        for order in re.findall(r"@layer ([^{;]+);", text)
    ]
    assert declared == [(first, ", ".join(LAYERS))]
    assert SHEETS[first].index("@layer") == SHEETS[first].index("@layer base,")


def test_every_rule_lies_in_the_layer_of_its_folder():
    assert {rule.sheet for rule in RULES} == SHEETS.keys()
    outside = {
        (rule.selector, rule.layer)
        for rule in RULES
        if rule.layer not in {"overrides", *SHARED_LAYERS.get(folder_of(rule.sheet), {"features"})}
    }
    # A browser too old for layers must still be able to say so.
    assert outside == {(".boot-failure", None), (".boot-failure p", None)}


def test_no_two_sheets_claim_one_class():
    assert not in_several(claims(RULES))


@pytest.mark.parametrize(
    ("selector", "clashes"),
    [
        (".faces", True),
        (".other, .faces", True),
        (":is(.other, .faces) > b", True),
        ('[dir="rtl"] .faces:not(.is-pair)', True),
        (".row .faces", False),
        ('[data-screen="history"] .faces', False),
    ],
)
def test_what_counts_as_a_clash(selector, clashes):
    first = rules_of("a.css", "@layer table { .faces { gap: 1px; } }")
    second = rules_of("b.css", f"@layer features {{ @media print {{ {selector} {{ gap: 0; }} }} }}")
    assert bool(in_several(claims([*first, *second]))) == clashes


def test_no_two_sheets_of_a_layer_write_one_selector():
    writers = defaultdict(set)
    for rule in RULES:
        writers[rule.layer, rule.selector].add(rule.sheet)
    assert not in_several(writers)


def test_a_feature_claims_only_classes_with_its_prefix():
    assert not [
        (sheet, name)
        for name, sheets in claims(RULES).items()
        for sheet in sheets
        if (folder := folder_of(sheet)) not in SHARED_LAYERS
        and not name.startswith(PREFIXES.get(folder, folder))
    ]


def test_no_selector_is_made_of_states_alone():
    """Many features have an `is-done`, so `.is-done .is-now` could match on any screen."""
    assert not [
        (rule.sheet, rule.selector)
        for rule in RULES
        if (classes := classes_in(rule.selector))
        and all(name.startswith(("is-", "has-")) for name in classes)
    ]


def test_every_size_of_type_is_on_the_scale():
    scale = set(re.findall(f"({TYPE_SIZE}):", SHEETS["shell/base.css"]))
    used = {
        size
        for rule in RULES
        if rule.selector not in PICTURES
        for size in re.findall(r"\bfont(?:-size)?: ([^;]+);", rule.declarations)
    }
    assert used == {"inherit", "var(--table-text)", *(f"var({name})" for name in scale)}


def test_every_query_of_the_screen_is_at_a_breakpoint():
    """Other containers, such as a card or the carpet, measure one part for its own layout."""
    assert not [
        (rule.sheet, query)
        for rule in RULES
        for query in rule.within
        if query.startswith(("@media", "@container screen"))
        for end, side, pixels in re.findall(r"(?:(min|max)-)?(width|height)\W+(\d+)", query)
        if not {int(pixels), int(pixels) + (1 if end == "max" else -1)} & BREAKPOINTS[side]
    ]


def test_every_class_that_is_styled_is_drawn():
    sources = [*WEB.rglob("*.js"), WEB / "index.html", ROOT / "tools/builder/node/guide-pages.js"]
    source = "".join(path.read_text("utf-8") for path in sources)
    words = set(re.findall(r"[\w-]+", source))
    # Such as `suit-${suit}`.
    beginnings = tuple(re.findall(r"([a-z]+-)\$\{", source))
    styled = {name for rule in RULES for name in CLASS.findall(rule.selector)}
    assert not {name for name in styled - words if not name.startswith(beginnings)}


def test_every_custom_property_is_read():
    styles = "".join(SHEETS.values())
    assert not set(re.findall(r"(--[\w-]+):", styles)) - set(re.findall(r"var\((--[\w-]+)", styles))


def test_no_rule_is_for_one_language():
    assert not [rule.selector for rule in RULES if re.search(r":lang\(|\[lang", rule.selector)]
