"""Compiles and calls the C code in table/. Standard library only, so the tests can check it."""

import ctypes
import os
import subprocess
import tempfile
from ctypes import Structure, c_int32, c_uint32
from functools import cache
from pathlib import Path

from belot.bots.features import PLANES

COMPILER = os.environ.get("CC", "cc")
CRITIC_PLANES = 14


class Setup(Structure):
    _fields_ = (
        ("hands", c_uint32 * 4),
        *((name, c_int32) for name in ("taker", "second_round", "turned")),
        *((name, c_int32) for name in ("habit_seats", "club_seats", "mannered")),
    )


class Decision(Structure):
    _fields_ = (
        ("policy", c_uint32 * PLANES),
        ("critic", c_uint32 * CRITIC_PLANES),
        ("legal", c_uint32),
        *((name, c_int32) for name in ("game", "seat", "lead", "choice", "card")),
    )


class Result(Structure):
    _fields_ = (("card_points", c_int32 * 2), ("scores", c_int32 * 2))


@cache
def library() -> ctypes.CDLL:
    """The functions of table/table.c. The structures above mirror its own."""
    source = Path(__file__).parent / "table" / "table.c"
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "table.so"
        flags = ["-O3", "-march=native", "-shared", "-fPIC", "-Wall"]
        subprocess.run([COMPILER, *flags, str(source), "-o", str(built), "-lm"], check=True)
        return ctypes.CDLL(str(built))
