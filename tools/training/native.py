"""Compiles the C code in table/. Standard library only, so the tests can check it."""

import ctypes
import os
import subprocess
import tempfile
from ctypes import Structure, c_int32, c_uint32
from functools import cache
from pathlib import Path

from belot.bots.features import PLANES

COMPILER = os.environ.get("CC", "cc")
CRITIC_PLANES = 21
_ENDING_WORDS = 11

_COMMANDS = {
    "cpu": f"{COMPILER} -O3 -march=native -fPIC -Wall",
    "cuda": "nvcc -O3 -arch=native -x cu -std=c++20 --extended-lambda -Xcompiler -fPIC",
}


class Setup(Structure):
    _fields_ = (
        ("hands", c_uint32 * 4),
        *((name, c_int32) for name in ("taker", "second_round", "turned")),
        *((name, c_int32) for name in ("habit_seats", "club_seats", "mannered")),
        *((name, c_int32) for name in ("head_start", "pauses_at")),
    )


class Decision(Structure):
    _fields_ = (
        ("policy", c_uint32 * PLANES),
        ("critic", c_uint32 * CRITIC_PLANES),
        ("legal", c_uint32),
        ("order", c_int32 * 4),
        *((name, c_int32) for name in ("game", "seat", "tricks_left", "lead", "choice")),
        ("ending", c_int32 * _ENDING_WORDS),
    )


class Result(Structure):
    _fields_ = (("card_points", c_int32 * 2), ("scores", c_int32 * 2), ("winners", c_int32))


@cache
def library(device: str = "cpu") -> ctypes.CDLL:
    """The functions of table/table.c. The structures above mirror its own."""
    source = Path(__file__).parent / "table" / "table.c"
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "table.so"
        files = ["-shared", str(source), "-o", str(built), "-lm"]
        subprocess.run([*_COMMANDS[device].split(), *files], check=True)
        return ctypes.CDLL(str(built))
