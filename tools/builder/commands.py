"""The command line of build.py.

It starts under any Python, sets up the tools, then runs again inside the project's own
environment. So the steps, which need those tools, are imported only where they are used.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from belot.cli.server import DEFAULT_PORT, CannotServe, open_server, serve_until_stopped
from tools.builder import ROOT, BuildError, output, publicity, toolchain


def main() -> int:
    options, extra = _parse()
    try:
        if options.out:
            output.check(options.out)
        if options.url is not None:
            options.url = publicity.checked_address(options.url)
        toolchain.install(_tools_for(options.command))
        if not toolchain.is_active():
            return toolchain.run_python(ROOT / "build.py", *sys.argv[1:])
        return _run(options, extra)
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parse() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description="Build, serve and check Belot.")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the static site to DIR")
    parser.add_argument("--url", metavar="ADDRESS", help="where DIR will be, for links' previews")
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build the game, serve it and print its address")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    commands.add_parser("check", help="run the quick checks, which need no browser")
    commands.add_parser("test", help="run every check; with more arguments, only pytest")
    commands.add_parser("browsers", help="play offline deals in Firefox and in WebKit")
    commands.add_parser("screenshots", help="retake the pictures in web/screenshots/")
    bench = commands.add_parser("bench", help="run tools/benchmarks/NAME.py")
    bench.add_argument("name", metavar="NAME", choices=_benchmarks(), help="one of: %(choices)s")
    bench.add_argument("arguments", nargs=argparse.REMAINDER)
    options, extra = parser.parse_known_args()
    if extra and options.command not in ("test", "browsers"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if bool(options.out) == bool(options.command):
        parser.error("give either a command or --out DIR")
    if options.url is not None and not options.out:
        parser.error("--url goes with --out DIR")
    return options, extra


def _benchmarks() -> list[str]:
    scripts = sorted((ROOT / "tools/benchmarks").glob("*.py"))
    return [path.stem for path in scripts if '"__main__"' in path.read_text("utf-8")]


def _tools_for(command: str | None) -> str:
    if command in ("check", "test", "browsers", "screenshots"):
        return "test"
    return "bench" if command == "bench" else "build"


def _run(options: argparse.Namespace, extra: list[str]) -> int:
    from tools.builder import checks, site

    if options.command == "serve":
        return _serve(options.port)
    if options.command == "check":
        return checks.run_quick()
    if options.command == "test":
        return checks.run_pytest(extra) if extra else checks.run_all()
    if options.command == "browsers":
        return checks.run_pytest(["tests/browser/other_browsers.py", "-v", *extra])
    if options.command == "screenshots":
        return toolchain.run_python("-m", "tools.harness.screenshots")
    if options.command == "bench":
        return toolchain.run_python("-m", f"tools.benchmarks.{options.name}", *options.arguments)
    site.build(options.out, options.url)
    print(f"The site is in {options.out}")
    return 0


def _serve(port: int) -> int:
    from tools.builder import site

    with tempfile.TemporaryDirectory(prefix="belot-") as folder:
        try:
            server = open_server(Path(folder), port)
        except CannotServe as error:
            raise BuildError(str(error)) from error
        with server:
            site.build(Path(folder))
            serve_until_stopped(server)
    return 0
