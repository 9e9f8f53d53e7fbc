import re
import subprocess
import sys

import pytest

from belot import deal_from_text
from belot.arena.contest import Contest, _batch
from belot.arena.entrants import BotFault
from tools.builder import ROOT

EXAMPLE = re.search(r"```python\n(.*?)```", (ROOT / "docs/arena.md").read_text("utf-8"), re.S)[1]
FICKLE = """import random
own = random.Random(1)
def choose(view):
    print("thinking")
    return random.choice([own.choice(view.legal), set(view.legal).pop()])
"""


@pytest.fixture
def bot_file(tmp_path):
    def write(source, encoding="utf-8"):
        path = tmp_path / "ربات من.py"
        path.write_text(source, encoding, newline="\r\n")
        return str(path)

    return write


def arena(*arguments):
    command = (sys.executable, "-c", "from belot.cli import main; main()", "arena", *arguments)
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def lead_in(done):
    assert done.returncode == 0, done.stderr
    (line,) = done.stdout.splitlines()
    return tuple(map(float, re.search(r"([+-]\d+\.\d) ± (\d+\.\d)", line).groups()))


def fault_of(path):
    with pytest.raises(BotFault) as fault:
        _batch(Contest(path, "club", 10, 0), 0)
    return str(fault.value)


def test_the_docs_bot_beats_one_that_plays_at_random(bot_file, tmp_path):
    (tmp_path / "rival.py").write_text(FICKLE)
    example = bot_file(EXAMPLE, "utf-8-sig")
    lead, error = lead_in(arena(example, "--against", tmp_path / "rival.py", "--deals", "45"))
    assert lead > 3 * error > 0


def test_a_seed_gives_one_result_whatever_the_bot_draws_or_remembers(bot_file):
    runs = [arena(bot_file(FICKLE), "--deals", "25", "--seed", seed) for seed in "112"]
    first, again, other = map(lead_in, runs)
    assert first == again != other


def test_a_bot_ties_with_itself(bot_file):
    path = bot_file(EXAMPLE)
    assert _batch(Contest(path, path, 7, 3), 0) == [0] * 7


def test_two_versions_of_a_bot_each_import_their_own_neighbours(tmp_path):
    for version, place in (("old", 0), ("new", -1)):
        (folder := tmp_path / version).mkdir()
        (folder / "bot.py").write_text("from tactics import choose")
        (folder / "tactics.py").write_text(f"def choose(view): return view.legal[{place}]")
    old, new = (tmp_path / version for version in ("old", "new"))
    direct = _batch(Contest(str(old / "tactics.py"), str(new / "tactics.py"), 5, 0), 0)
    assert any(direct)
    assert _batch(Contest(str(old / "bot.py"), str(new / "bot.py"), 5, 0), 0) == direct


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("return view.hand[0] if view.trump else view.legal[-1]", "illegal (must_"),
        ("return None", "None, which is not a string"),
        ("return view.legal[99]", "line 2, in choose"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_bad_choice_names_its_position(bot_file, body, named):
    fault = fault_of(bot_file(f"def choose(view):\n    {body}\n"))
    assert named in fault
    deal = deal_from_text(fault[fault.index("belot 1\n") :])
    assert f"seat {deal.to_act} " in fault
    assert f"from {' '.join(deal.legal_actions())}," in fault


@pytest.mark.parametrize(
    ("source", "named"),
    [("", "does not define choose"), ("def choose(", "SyntaxError"), ("import nil", "'nil'")],
)
def test_a_file_that_does_not_load_says_why(bot_file, source, named):
    assert named in fault_of(bot_file(source))


def test_the_command_refuses_in_words(bot_file):
    for arguments, named in (
        (("expret",), "The levels are beginner, club, expert"),
        (("club", "--deals", "1"), "--deals must be from 2"),
        ((bot_file("import os\nos._exit(3)"),), "ended its process"),
    ):
        done = arena(*arguments)
        assert done.returncode and named in done.stderr and "Traceback" not in done.stderr
