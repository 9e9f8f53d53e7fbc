"""Every refusal that a player can cause here has its sentence."""

import json
import re

from belot.bots.levels import LEVELS
from belot.history.entry import MIXED_LEVELS
from belot.sharing.vocabulary import SEAT_NAMES
from tools.builder import ROOT


def found_in(pattern, *globs):
    paths = [path for glob in globs for path in (ROOT / "belot").glob(glob)]
    return {code for path in paths for code in re.findall(pattern, path.read_text("utf-8"))}


def test_every_code_has_words():
    files = (ROOT / "web/locales/en").glob("*.json")
    strings = {key for file in files for key in json.loads(file.read_bytes())}
    codes = found_in(r'(?:Refusal\(\s*|_DAMAGED = )"(\w+)"', "sharing/*.py", "history/*.py")
    reasons = found_in(r'"(must_\w+)"', "trick.py")
    reasons |= found_in(r'(?:return|else|action\),) "(\w+_\w+)"', "deal.py")
    assert len(codes) > 20
    assert len(reasons) > 10
    needed = {
        *(f"error.{code}" for code in codes),
        *(f"sharing.reason.{reason}" for reason in reasons),
        *(f"sharing.level.{level}" for level in (*LEVELS, MIXED_LEVELS)),
        *(f"sharing.seat.{name}" for name in SEAT_NAMES),
    }
    assert needed - strings == set()
