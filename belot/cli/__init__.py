"""The `belot` command. It is no part of the engine, and the page leaves it out."""

import argparse
import io
import sys
from pathlib import Path
from typing import NoReturn

from belot.arena.terminal import harmless
from belot.cli import arena
from belot.cli.server import DEFAULT_PORT, CannotServe, open_server, serve_until_stopped

SITE = Path(__file__).parent / "site"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))  # It may quote a file's name.


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A code page may lack a name's letters.
    parser = _Parser(prog="belot", description="Belote, offline, in a browser.")
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="serve the game and print its address")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    arena.add_arguments(commands.add_parser("arena", help="play your bot against another"))
    options = parser.parse_args()
    if options.command == "arena":
        arena.run(parser, options)
    else:
        _serve(parser, options.port)


def _serve(parser: argparse.ArgumentParser, port: int) -> None:
    if not SITE.is_dir():
        parser.exit(1, "error: this copy has no built site. Run `python3 build.py serve`.\n")
    try:
        server = open_server(SITE, port)
    except CannotServe as error:
        parser.exit(1, f"error: {error}\n")
    with server:
        serve_until_stopped(server)
