"""Serves a built site to this computer only."""

import contextlib
import errno
import functools
import signal
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Not 8000: the game's service worker would go on answering for whatever is served there next.
DEFAULT_PORT = 8162

# Stated here because the system's own table varies, and is wrong for .js on some Windows machines.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class CannotServe(Exception):
    """The port cannot be used. The message says why."""


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: a first visit is a few hundred requests."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128
    # On Windows this option would let two programs share a port.
    allow_reuse_address = sys.platform != "win32"


def open_server(site: Path, port: int) -> SiteServer:
    if not 0 <= port <= 65535:
        raise CannotServe(f"{port} is not a port. Choose one from 1 to 65535.")
    try:
        return SiteServer(("127.0.0.1", port), functools.partial(SiteHandler, directory=site))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be opened ({error.strerror})"
        raise CannotServe(f"port {port} {cause}. Choose another with --port N.") from error


def serve_until_stopped(server: SiteServer) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        print(f"Belot is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
