"""The check that keeps the game within its oldest browsers."""

import re
import subprocess

from tools.builder import ROOT

TOO_NEW = {
    "has.css": "a:has(b) { color: red }",
    "prefix.css": "a { user-select: none }",
    "property.css": "a { anchor-name: --a }",
    "keyword.css": "a { word-break: auto-phrase }",
    "function.css": "a { --x: light-dark(red, blue) }",
    "relative.css": "a { color: rgb(from red r g b) }",
    "unit.css": "a { height: 2lh }",
    "at-rule.css": "@starting-style { a { color: red } }",
    "media.css": "@media (scripting: none) { a { color: red } }",
    "nesting.css": "a { & b { color: red } }",
    "bare-nesting.css": "a { .b { color: red } }",
    "other-excuse.css": "/* floor-ok lh: harmless */ a:has(b) { color: red }",
    "static.js": "Promise.withResolvers();",
    "web-static.js": "AbortSignal.any([]);",
    "segmenter.js": "new Intl.Segmenter();",
    "global.js": "requestIdleCallback(() => {});",
    "navigator.js": "navigator.wakeLock.request();",
    "method.js": "export const both = (a, b) => a.isSubsetOf(b);",
    "selector.js": "document.querySelector('a:has(b)');",
    "syntax.js": "/[a]/v;",
}
SAFE = {
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "supports.css": "@supports selector(:has(*)) { a:has(b) { color: red } }",
    "excused.css": "/* floor-ok :has: only adds colour */ a:has(b) { color: red }",
    "container.css": "@container (width > 1px) { a { height: 1cqh } }",
    "tested.js": "if ('Segmenter' in Intl) new Intl.Segmenter();",
    "optional.js": "navigator.wakeLock?.request();",
    "boolean.js": "export const canBuzz = Boolean(navigator.vibrate);",
    "local.js": "export const run = (scheduler) => scheduler.at(-1);",
}


def check(folder, files):
    """Runs the check on a project of these files. Returns its result and the files it names."""
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)
    command = ["node", ROOT / "tools/builder/floor/check.js"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert not done.stderr
    return done, set(re.findall(r"^(\S+?):", done.stdout, re.MULTILINE))


def test_it_finds_every_file_that_is_too_new_and_no_other(tmp_path):
    too_new = {f"web/any/folder/{name}": source for name, source in TOO_NEW.items()}
    too_new["service-worker.js"] = TOO_NEW["static.js"]
    safe = {f"web/{name}": source for name, source in SAFE.items()}
    done, named = check(tmp_path, too_new | safe | {"web/vendor/a.js": TOO_NEW["static.js"]})
    assert named == set(too_new)
    assert "has.css:1: :has is missing from Firefox 115" in done.stdout
    assert done.returncode == 1


def test_guarded_features_pass(tmp_path):
    done, _ = check(tmp_path, {f"web/{name}": source for name, source in SAFE.items()})
    assert (done.returncode, done.stdout) == (0, "")
