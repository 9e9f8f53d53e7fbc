import logging
import os
import re
import signal
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from belot import deal_from_text
from belot.arena.contest import Contest, _batch
from belot.arena.entrants import BotFault
from tools.builder import ROOT

MANUAL = (ROOT / "docs/arena.md").read_text("utf-8")
EXAMPLE, THINKER = re.findall(r"```python\n(.*?)```", MANUAL, re.S)
ARENA = (sys.executable, "-c", "from belot.cli import main; main()", "arena")
PICKS = "def choose(view): return view.legal[{}]"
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


def arena(*arguments, encoding="utf-8"):
    console = {"env": os.environ | {"PYTHONIOENCODING": encoding}, "encoding": encoding}
    return subprocess.run((*ARENA, *arguments), cwd=ROOT, capture_output=True, **console)


def leads_of(ours, theirs, deals=5):
    return [pair.lead for pair in _batch(Contest(str(ours), str(theirs), deals, 0), 0)]


def write_files(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)


def lead_in(done):
    assert done.returncode == 0, done.stderr
    line = done.stdout.splitlines()[-1]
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


def test_the_docs_second_bot_beats_the_first(tmp_path):
    write_files(tmp_path, {"first.py": EXAMPLE, "second.py": THINKER})
    done = arena(tmp_path / "second.py", "--against", tmp_path / "first.py", "--deals", "20")
    lead, error = lead_in(done)
    assert lead > 2 * error > 0


def test_a_seed_gives_one_result_whatever_the_bot_draws_or_remembers(bot_file):
    runs = [arena(bot_file(FICKLE), "--deals", "25", "--seed", seed) for seed in "112"]
    first, again, other = map(lead_in, runs)
    assert first == again != other
    assert runs[0].stdout == runs[1].stdout and "thinking" not in runs[0].stdout


def test_a_bot_ties_with_itself(bot_file):
    path = bot_file(EXAMPLE)
    assert leads_of(path, path, 7) == [0] * 7


LATE = "def choose(view):\n    from {} import choose\n    return choose(view)"
ELSEWHERE = """import pathlib, sys
sys.path.append(str(pathlib.Path(__file__).parents[1] / "lib"))
"""
RELATIVE = """import os, sys
os.chdir(os.path.dirname(__file__))
sys.path.insert(0, "lib")
"""
WAYS_TO_IMPORT = {
    "a file": ("bot/brain.py", "from brain import choose"),
    "a package": ("bot/brain/__init__.py", "from brain import choose"),
    "a bare folder": ("bot/brain/play.py", "from brain.play import choose"),
    "late": ("bot/brain/play.py", LATE.format("brain.play")),
    "a standard name": ("bot/tabnanny.py", LATE.format("tabnanny")),
    "an installed name": ("bot/pytest/__init__.py", LATE.format("pytest")),
    "another folder": ("lib/brain.py", ELSEWHERE + LATE.format("brain")),
    "a relative path": ("bot/lib/brain.py", RELATIVE + LATE.format("brain")),
}


@pytest.mark.parametrize("way", WAYS_TO_IMPORT)
def test_two_versions_of_a_bot_each_import_their_own_modules(tmp_path, way):
    helper, source = WAYS_TO_IMPORT[way]
    for version, place in (("old", 0), ("new", -1)):
        write_files(tmp_path / version, {"bot/bot.py": source, helper: PICKS.format(place)})
    old, new = tmp_path / "old", tmp_path / "new"
    usual = Path.cwd(), [*sys.path], sys.modules["pytest"]
    direct = leads_of(old / helper, new / helper)
    assert any(direct)
    assert leads_of(old / "bot/bot.py", new / "bot/bot.py") == direct
    assert (Path.cwd(), sys.path, sys.modules["pytest"]) == usual


def test_two_bots_in_one_folder_each_get_a_copy_of_their_helper(tmp_path):
    tuned = "import brain\nbrain.PLACE = {}\nchoose = brain.choose"
    files = {"a.py": tuned.format(0), "b.py": tuned.format(-1), "brain.py": PICKS.format("PLACE")}
    write_files(tmp_path, files)
    assert any(leads_of(tmp_path / "a.py", tmp_path / "b.py"))


def test_an_installed_package_is_loaded_once(tmp_path):
    source = "import iniconfig.exceptions as it\nit.loads = getattr(it, 'loads', 0) + 1\n"
    write_files(tmp_path, {"bot.py": source + PICKS.format(0)})
    for name in [name for name in sys.modules if name.startswith("iniconfig")]:
        del sys.modules[name]
    leads_of(tmp_path / "bot.py", tmp_path / "bot.py", 1)
    assert vars(sys.modules["iniconfig.exceptions"]).pop("loads") == 2


def test_a_reloaded_bot_logs_each_line_once(tmp_path):
    log = tmp_path / "log"
    source = f"""import logging
logger = logging.getLogger("reloaded bot")
logger.addHandler(logging.FileHandler({str(log)!r}))
def choose(view):
    logger.warning("a move")
    return view.legal[-1]
"""
    write_files(tmp_path, {"bot.py": source})
    lines = []
    for _ in range(3):
        leads_of(tmp_path / "bot.py", "beginner", 1)
        lines.append(len(log.read_text().splitlines()))
    logging.getLogger("reloaded bot").handlers.pop().close()
    assert lines == [lines[0], 2 * lines[0], 3 * lines[0]] != [0, 0, 0]


def test_an_earlier_copy_of_a_bot_is_let_go(tmp_path):
    table = "import atexit\nTABLE = bytes(5_000_000)\natexit.register(lambda: None)\n"
    bot = f"import brain\n{table}{PICKS.format(0)}"
    write_files(tmp_path, {"bot.py": bot, "brain/__init__.py": table})
    tracemalloc.start()
    try:
        for _ in range(2):
            leads_of(tmp_path / "bot.py", tmp_path / "bot.py", 1)
        kept, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 5_000_000 < 20_000_000 < most < 25_000_000


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_the_workers_end_with_the_arena(bot_file, ending):
    stuck = bot_file("import time\ndef choose(view):\n    print('stuck')\n    time.sleep(600)")
    command = (*ARENA, stuck, "--deals", "2")
    # A shell's background job ignores Ctrl-C, and so would its children.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    output = {"stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, cwd=ROOT, start_new_session=True, preexec_fn=hear_ctrl_c, **output
    ) as running:
        try:
            assert running.stderr.readline() == "stuck\n"
            running.send_signal(ending)
            # The pipe stays open for as long as any worker lives.
            assert "Traceback" not in running.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(running.pid, signal.SIGKILL)


def test_a_persian_name_is_printed_on_any_code_page(bot_file):
    path = bot_file(PICKS.format(0))
    assert f"{path} against club" in arena(path, "--deals", "2").stdout
    done = arena(path, "--deals", "2", encoding="cp1252")
    assert lead_in(done) and r"\u0631\u0628" in done.stdout


def test_escape_codes_in_a_name_never_reach_the_terminal(tmp_path):
    path = tmp_path / "\x1b[2J\x9b\r\u202e.py"
    for source, more in (
        ("1 is 1\n" + PICKS.format(0), ()),  # Python warns of this, by the file's name.
        (PICKS.format(99), ()),
        ("", (path,)),
    ):
        path.write_text(source)
        done = arena(path, "--deals", "2", *more)
        printed = done.stdout + done.stderr
        assert r"\x1b[2J\x9b\r\u202e.py" in printed and printed.replace("\n", "").isprintable()


def test_the_worst_deals_are_printed_as_text_that_opens(bot_file):
    path = bot_file(PICKS.format(-1))
    *texts, _ = arena(path, "--deals", "10").stdout.split("\n\n")
    plays = [deal_from_text(text) for text in texts]
    margins = [ours - theirs for ours, theirs in (deal.score().totals for deal in plays)]
    leads = [
        (first - second) / 2 for first, second in zip(margins[::2], margins[1::2], strict=True)
    ]
    assert leads == sorted(leads_of(path, "club", 10))[:3]
    ours, theirs = plays[1].score().totals[::-1]
    said = f"{-leads[0]:g} on average. As east and west, your bot scored {ours} to {theirs}."
    assert said in texts[1]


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
