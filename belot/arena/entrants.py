"""A level or a programmer's file as a player, and what to say when the file goes wrong."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from belot.arena.duplicate import Player
from belot.bots.levels import LEVELS, make_bot
from belot.deal import Deal
from belot.errors import IllegalAction
from belot.sharing.notation import deal_to_text
from belot.sharing.vocabulary import SEAT_NAMES
from belot.view import View


class BotFault(Exception):
    """Its text is for the bot's author."""


def entrant(name: str, seed: int) -> Player:
    """`name` is a level, or a file that defines `choose(view)`."""
    choose = make_bot(name, seed=seed).choose if name in LEVELS else _choose_in(Path(name))

    def play(deal: Deal) -> str:
        assert deal.to_act is not None
        try:
            action = choose(deal.view(deal.to_act))
        except (Exception, SystemExit) as error:
            raise BotFault(f"{name} raised {_told(error)}{_position(deal)}") from None
        if not isinstance(action, str):
            raise BotFault(f"{name} chose {action!r}, which is not a string.\n{_position(deal)}")
        try:
            deal.apply(action)
        except IllegalAction as error:
            fault = f"{name} chose {action!r}, which is illegal ({error.reason})."
            raise BotFault(f"{fault}\n{_position(deal)}") from None
        return action

    return play


def _choose_in(path: Path) -> Callable[[View], object]:
    try:
        source = path.read_bytes()
    except OSError as error:
        levels = ", ".join(LEVELS)
        raise BotFault(f"cannot read {path}: {error.strerror}. The levels are {levels}.") from None
    module = ModuleType(f"belot_entrant_{len(sys.modules)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    folder, loaded = path.resolve().parent, set(sys.modules)
    sys.path.insert(0, str(folder))  # It may import the files beside it.
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise BotFault(f"while loading, {path} raised {_told(error)}") from None
    _forget_neighbours(folder, sys.modules.keys() - loaded)
    choose: Callable[[View], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise BotFault(f"{path} does not define choose(view).")
    return choose


def _forget_neighbours(folder: Path, imported: set[str]) -> None:
    """So that two versions of a bot each get their own `helpers.py`, and get it afresh."""
    for name in imported:
        if getattr(sys.modules[name], "__file__", None) == str(folder / f"{name}.py"):
            del sys.modules[name]


def _told(error: BaseException) -> str:
    """The exception and its traceback, from the bot's own code on."""
    inside = error.__traceback__ and error.__traceback__.tb_next
    lines = traceback.format_exception(type(error), error, inside)
    return f"{type(error).__name__}.\n\n{''.join(lines)}"


def _position(deal: Deal) -> str:
    assert deal.to_act is not None
    turn = f"seat {deal.to_act} ({SEAT_NAMES[deal.to_act]})"
    legal = " ".join(deal.legal_actions())
    return f"\nIt was {turn}, and could choose from {legal}, in this deal:\n\n{deal_to_text(deal)}"
