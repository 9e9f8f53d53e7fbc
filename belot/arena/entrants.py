"""A level or a programmer's file as a player, and what to say when the file goes wrong."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from types import ModuleType

from belot.arena.duplicate import Player
from belot.arena.imports import OwnImports
from belot.arena.logs import drop_repeated_handlers
from belot.bots.levels import LEVELS, make_bot
from belot.deal import Deal
from belot.errors import IllegalAction
from belot.sharing.notation import deal_to_text
from belot.sharing.vocabulary import SEAT_NAMES
from belot.view import View


class BotFault(Exception):
    """Its text is for the bot's author."""


@contextmanager
def entrant(name: str, seed: int) -> Iterator[Player]:
    """`name` is a level, or a file that defines `choose(view)`. A file is unloaded afterwards."""
    if name in LEVELS:
        yield _refereed(name, make_bot(name, seed=seed).choose)
        return
    path = Path(name)
    source = _read(path)
    imports = OwnImports(path.resolve().parent)
    with imports.turn():
        choose = _load(path, source)
    drop_repeated_handlers()
    yield _refereed(name, choose, imports.turn)
    imports.unload()


def _refereed(
    name: str,
    choose: Callable[[View], object],
    turn: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> Player:
    def play(deal: Deal) -> str:
        assert deal.to_act is not None
        with turn():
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
        return str.__str__(action)  # A subclass of the bot's own could not be sent back.

    return play


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        levels = ", ".join(LEVELS)
        raise BotFault(f"cannot read {path}: {error.strerror}. The levels are {levels}.") from None


def _load(path: Path, source: bytes) -> Callable[[View], object]:
    module = sys.modules["belot_entrant"] = ModuleType("belot_entrant")
    module.__file__ = str(path.resolve())
    try:
        exec(compile(source, module.__file__, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise BotFault(f"while loading, {path} raised {_told(error)}") from None
    choose: Callable[[View], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise BotFault(f"{path} does not define choose(view).")
    return choose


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
