import json
import subprocess

import pytest

from tools.builder import BuildError, bundles, folders

# Minified, as the bundler gets them.
PAGE = {
    "a/head.js": b'import{count as c}from"./deep/part.js";export const name="head",see=()=>c;',
    "a/deep/part.js": b"export let count=0;export const name='part',bump=()=>count++,"
    b'where=import.meta.url,late=()=>import("../../late.js"),any=n=>import(`../../${n}`);',
    "late.js": b'import*as p from"./a/deep/part.js";export{name}from"./a/deep/part.js";p.bump();',
    "games.js": b'import{bump as b}from"./a/deep/part.js";b();export const styles=['
    b'"table/a","table/b","table/c","table/d","table/e","other/f"];',
    "review.js": b'export const styles=["table/b"];',
    "engine/worker.js": b'import{name as n}from"../a/deep/part.js";export const own=n;',
    **{f"table/{name}.css": name.encode() for name in "abcde"},
}
LOOK = """
const [head, part, games] = await Promise.all(
  ["a/head.js", "a/deep/part.js", "games.js"].map((path) => import(`./${path}`)));
const late = await part.late();
console.log(JSON.stringify({
  names: [head.name, part.name, late.name],
  counts: [head.see(), part.count],
  isOneLate: late === (await part.any("late.js")),
  isAtHome: part.where === new URL("a/deep/part.js", import.meta.url).href,
  styles: games.styles,
}));"""


@pytest.fixture(autouse=True)
def _small_plan(monkeypatch):
    monkeypatch.setattr(bundles, "BUNDLES", [["a/head.js"], ["games.js"]])


def test_a_bundled_module_runs_once_and_keeps_its_names_and_addresses(tmp_path):
    page, stand_ins = bundles.of(PAGE)
    assert set(stand_ins) == {"a/deep/part.js"}
    assert not any(b'part.js"' in page[name] for name in ("games.js", "late.js"))
    assert b'from"' not in page["engine/worker.js"]
    assert {name: page[name] for name in page if name.endswith(".css")} == {
        "table/joined.css": b"abcde",
        "table/b.css": b"b",
    }
    extra = {"look.js": LOOK.encode(), "package.json": b'{"type": "module"}'}
    folders.write(tmp_path, page | stand_ins | extra)
    assert json.loads(subprocess.check_output(["node", tmp_path / "look.js"])) == {
        "names": ["head", "part", "part"],
        "counts": [2, 2],
        "isOneLate": True,
        "isAtHome": True,
        "styles": ["table/joined", "other/f"],
    }


def test_a_change_to_one_bundle_changes_no_other_file_and_a_named_module_stays():
    before = bundles.of(PAGE).page
    more = b'export const added=1,screen="a/deep/part.js";'
    after = bundles.of(PAGE | {"a/head.js": more + PAGE["a/head.js"]}).page
    changed = {name for name in after if after[name] != before.get(name)}
    assert changed == {"a/head.js", "a/deep/part.js"}


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("a/deep/part.js", PAGE["a/deep/part.js"] + b"await 1;", "Top-level await"),
        ("late.js", b'import{lost}from"./a/head.js";', r"web/late\.js imports lost"),
    ],
)
def test_what_would_break_in_the_browser_breaks_the_build(path, text, cause):
    with pytest.raises(BuildError, match=cause):
        bundles.of(PAGE | {path: text})
