"""A static host on loopback that compresses nothing, and misbehaves when a test tells it to."""

import contextlib
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import urlsplit

from belot.cli.server import MEDIA_TYPES, SiteServer

# Every test runs under a sub-path, so an absolute URL in the page cannot go unnoticed.
SUB_PATH = "/games/belot/"


@dataclass
class Reply:
    """What the host is about to send. A fault changes it."""

    path: str
    body: bytes
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut_at: int | None = None  # The connection drops after this many bytes of the body.
    held_at: int | None = None  # The body pauses here until `Host.let_go`.
    is_folder: bool = False  # The address names the folder, and not index.html in it.


class SlowLink:
    """One narrow line that every connection shares, with a round trip before each reply."""

    PACKET_BYTES = 1460

    def __init__(self, bits_a_second: int, round_trip_seconds: float):
        self.round_trip_seconds = round_trip_seconds
        self._seconds_a_byte = 8 / bits_a_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def send(self, write: Callable[[bytes], object], content: bytes) -> None:
        ready_at = time.monotonic()
        for start in range(0, len(content), self.PACKET_BYTES):
            packet = content[start : start + self.PACKET_BYTES]
            with self._lock:
                ready_at = max(ready_at, self._free_at) + len(packet) * self._seconds_a_byte
                self._free_at = ready_at
            time.sleep(max(0, ready_at - time.monotonic()))
            write(packet)


class Host:
    def __init__(self, site: Path):
        self.site = site
        self.fault: Callable[[Reply], object] | None = None
        self.link: SlowLink | None = None
        self.log = []  # Every Reply that was sent to its end.
        self.port = 0
        self._let_go = threading.Event()
        self._connections = set()
        self._server = None
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + SUB_PATH

    @property
    def insecure_url(self):
        return f"http://lan.test:{self.port}{SUB_PATH}"

    def start(self):
        """After `stop`, this comes back at the same address."""
        self._server = SiteServer(("127.0.0.1", self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Close the port and every open connection."""
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        for connection in list(self._connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.let_go()

    def let_go(self):
        self._let_go.set()

    def reply_to(self, url):
        address = urlsplit(url).path
        path = address.removeprefix(SUB_PATH) or "index.html"
        file = self.site / path
        if address.startswith(SUB_PATH) and file.is_file():
            media_type = MEDIA_TYPES.get(file.suffix, "application/octet-stream")
            reply = Reply(path, file.read_bytes(), headers={"Content-Type": media_type})
        else:
            reply = Reply(path, b"Not found", 404)
        reply.is_folder = address == SUB_PATH
        if self.fault:
            self.fault(reply)
        return reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.host._connections.add(self.connection)
        with contextlib.suppress(OSError):
            super().handle()
        self.server.host._connections.discard(self.connection)

    def do_GET(self):
        host = self.server.host
        reply = host.reply_to(self.path)
        if host.link:
            time.sleep(host.link.round_trip_seconds)
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(reply.body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if reply.cut_at is not None:
            self.wfile.write(reply.body[: reply.cut_at])
            self.close_connection = True
            return
        if reply.held_at is not None:
            self.wfile.write(reply.body[: reply.held_at])
            host._let_go.wait()
        host.log.append(reply)
        if host.link:
            host.link.send(self.wfile.write, reply.body[reply.held_at :])
        else:
            self.wfile.write(reply.body[reply.held_at :])

    def log_message(self, *_):
        pass
