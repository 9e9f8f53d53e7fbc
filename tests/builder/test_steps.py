import gzip
import hashlib
import io
import json
import lzma
import re
import zipfile

import pytest
from fontTools.ttLib import TTFont

from tools.builder import (
    BuildError,
    art,
    folders,
    font,
    languages,
    release,
    runtime,
    site,
    stdlib,
    vendor,
)

PAGE = {"index.html": b"<head></head>", "main.js": b"1", "other.js": b"2", "screenshots/a.png": b""}


def test_the_stdlib_follows_late_imports_and_named_codecs():
    source = b"""
import json
from . import cards
from belot.deal import Deal

def rarely(data):
    from urllib import parse
    import datetime
    return datetime.datetime.strptime(data.decode("windows-1256"), "%Y")
"""
    needs = stdlib.needs({"rare.py": source, "data.json": b"{"})
    assert set(needs["modules"]) - stdlib.LATE_IMPORTS == {
        "json",
        "urllib",
        "datetime",
        "_strptime",
    }
    assert needs["members"] == ["urllib.parse"]
    assert set(needs["codecs"]) - stdlib.LATE_CODECS == {"cp1256"}


def test_a_syntax_error_in_the_engine_is_named():
    with pytest.raises(BuildError, match=r"belot/bad\.py, line 2"):
        stdlib.needs({"bad.py": b"\ndef"})


def test_the_engine_is_one_timeless_zip_whose_weights_outlast_a_change_of_code():
    package = {"belot/a.pyc": b"code", "belot/z.bin": b"weights"}
    parts = runtime.zip_in_two(package)
    archive = zipfile.ZipFile(io.BytesIO(parts["weights"] + parts["engine"]))
    assert {name: archive.read(name) for name in archive.namelist()} == package
    assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert runtime.zip_in_two(dict(reversed(package.items()))) == parts
    assert parts["weights"].endswith(b"weights")
    assert runtime.zip_in_two(package | {"belot/a.pyc": b"longer"})["weights"] == parts["weights"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, r"language\.json is missing"), (b"{}", 'lacks "name"'), (b"{", "not JSON")],
)
def test_a_language_that_does_not_describe_itself_is_refused(text, cause):
    page = {"locales/de/language.json": text} if text else {"locales/de/table.json": b"{}"}
    with pytest.raises(BuildError, match=cause):
        languages.modules(page)


def test_each_court_wears_its_suits_colour():
    courts = art.courts()
    assert len(set(courts.values())) == 12
    assert b'color="#0b57d0"' in courts["courts/QD.svg"]
    styles = (site.WEB / "cards/cards.css").read_bytes()
    assert all(coat in styles for suit, coat in art.COATS.items() if suit != "S")


def test_only_the_icons_in_use_are_shipped():
    page = {"home/a.js": b'icon("x")', "b.js": b'icon("x") icon("zap")', "c.css": b'icon("house")'}
    shipped = {
        name: re.findall(rb'"(\w+)":svg`<path', module)
        for name, module in vendor.icons(page).items()
    }
    assert shipped == {"icons.js": [b"x"], "more-icons.js": [b"zap"]}
    with pytest.raises(BuildError, match=r'web/a\.js asks for the icon "no-such-icon"'):
        vendor.icons({"a.js": b'icon("no-such-icon")'})


@pytest.mark.parametrize(
    ("script", "letters", "shaping"),
    [("persian", "پچژگکی۰۹آۀ،؟", {"tnum", "init", "medi", "fina"}), ("latin", "Az", set())],
)
def test_the_font_keeps_each_script_and_tabular_figures(script, letters, shaping):
    shipped = TTFont(io.BytesIO(font.files(folders.read(site.WEB))[f"vazirmatn-{script}.woff2"]))
    assert set(map(ord, letters + "«» \u200c09")) <= set(shipped.getBestCmap())
    features = {record.FeatureTag for record in shipped["GSUB"].table.FeatureList.FeatureRecord}
    assert shaping <= features
    assert len({shipped["hmtx"][shipped.getBestCmap()[ord(d)]][0] for d in "0123456789"}) == 1


def test_every_pack_unpacks_to_the_hash_that_names_it():
    wasm = bytes(range(256)) * 5000
    published = release.publish(PAGE, {"wasm": wasm})
    listing = json.loads(published["release.json"])
    contents = {}
    for path, file in listing["files"].items():
        pack = published[f"packs/{file['hash']}.wasm"]
        contents[path] = (lzma if file["pack"] == "xz" else gzip).decompress(pack)
        assert hashlib.sha256(contents[path]).hexdigest() == file["hash"]
        assert (len(contents[path]), len(pack)) == (file["size"], file["packed"])
    pieces = listing["runtime"]["wasm"]
    assert set(contents) == {"index.html", "main.js", "other.js", *pieces}
    assert len(pieces) == 2
    assert b"".join(contents[path] for path in pieces) == wasm
    assert listing["id"].encode() in contents["index.html"]
    assert listing["id"].encode() in published["service-worker.js"]
    assert all(name.endswith(".wasm") for name in published if name.startswith("packs/"))


@pytest.mark.slow
def test_the_site_keeps_to_its_download_budget_and_ships_its_licences():
    page = site.page()
    published = site.released(page, runtime.files())
    files = json.loads(published["release.json"])["files"]
    # Room is left for what Home fetches by name before the download begins.
    assert sum(file["packed"] for file in files.values()) < 4_500_000
    groups = {path: file["group"] for path, file in files.items()}
    assert groups["home/home.css"] == "opening"
    assert groups["locales/en/device.json"] == "opening-en"
    assert groups[languages.described(page)["fa"]["logo"]] == "opening-fa"
    assert groups["vendor/courts/KH.svg"] == groups["table/joined.css"] == "table"
    assert groups["games.js"] == "table"
    assert groups["locales/fa/table.json"] == "table-fa"
    assert groups["vendor/qr-decode.js"] == groups["locales/en/lessons.json"] == "later"
    assert len(published) <= 1000, "itch.io takes no more files"
    licences = json.loads(page["generated/about.json"])["licences"]
    assert {"Pyodide", "CPython", "Vazirmatn"} <= {work["name"] for work in licences}
    assert all(len(page[work["file"]]) > 400 for work in licences)
