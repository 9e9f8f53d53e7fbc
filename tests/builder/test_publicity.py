import html
import io
import json
import re

import pytest
from PIL import Image

from tests.codes import LANGUAGES
from tools.builder import BuildError, publicity, site

ADDRESS = "https://example.org/a&b/"
# Words of the game's own guide screen, which the plain pages have no use for.
ONLY_IN_THE_GAME = ("about", "houseRules", "inStandard", "inThisMatch", "tryIt")


@pytest.fixture(scope="module")
def page():
    return site.page()


def meta(document, name):
    found = re.search(rf'(?:name|property)="{name}"\s+content="([^"]*)"', document.decode())
    return found and html.unescape(found[1])


def test_a_link_has_a_persian_preview_and_with_an_address_a_picture(page):
    bare = publicity.with_preview(page, None)["index.html"]
    for name in ("og:title", "og:description", "description"):
        assert "بلوت" in meta(bare, name)
    assert meta(bare, "og:image") is None
    picture = meta(publicity.with_preview(page, ADDRESS)["index.html"], "og:image")
    content = page[picture.removeprefix(ADDRESS)]
    assert Image.open(io.BytesIO(content)).size == publicity.PREVIEW_SIZE
    assert len(content) < 300_000  # Some messengers drop a larger one.


@pytest.mark.parametrize("address", [None, ADDRESS])
def test_the_plain_guide_has_every_sentence_and_no_script(page, address):
    pages = publicity.guide_pages(page, address)
    assert ("sitemap.xml" in pages) == bool(address)
    for language in LANGUAGES:
        source = pages[f"guide-{language}.html"].decode()
        text = html.unescape(source)
        for key, words in json.loads(page[f"locales/{language}/guide.json"]).items():
            if key.split(".")[1] not in ONLY_IN_THE_GAME:
                assert all(part in text for part in re.split(r"\{.*?\}", words)), key
        assert not re.search(r"<script|<button|\{\w+\}|undefined", source)
        paths = re.findall(r'href="(?!https:|#|\./)([^"]+)"', source)
        assert paths and set(paths) <= {*page, *pages}


def test_an_address_is_read_as_people_give_it():
    for text in ("https://x.ir/belot", " https://x.ir/belot/\n", "https://x.ir/belot/index.html"):
        assert publicity.checked_address(text) == "https://x.ir/belot/"
    for text in ("", "x.ir/belot", "ftp://x.ir", "https://", "https://x.ir/#v1", "https://[x"):
        with pytest.raises(BuildError, match="whole address"):
            publicity.checked_address(text)
