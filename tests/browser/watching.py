"""Notes what no page of the game may do."""

import os
import re

from tools.harness import network

PATIENCE_MS = int(os.environ.get("BELOT_PATIENCE_MS", 90_000))
NO_PEER_CONNECTIONS = """window.RTCPeerConnection = window.webkitRTCPeerConnection = class {
  constructor() {
    console.error("Only a test that is marked `own_network` may make a peer connection.");
    throw new Error("No peer connection");
  }
};"""


def watch(context, host, tolerate=None, *, hears_requests=True):
    """A list that grows when a tab of this profile logs an error or asks another origin.

    Errors that match `tolerate`, a regular expression, are left out. Hearing every request is
    dear. Without it, the page's own policy still logs an error for one to another origin.
    """
    faults = []
    ours = re.compile(rf"(blob:)?http://(127\.0\.0\.1|lan\.test):{host.port}/")

    def report(text):
        if not (tolerate and re.search(tolerate, text)):
            faults.append(text)

    def on_console(message):
        if message.type == "error":
            report(f"{message.text} ({message.location['url']})")

    def on_request(request):
        if not ours.match(request.url):
            faults.append(f"Request to another origin: {request.url}")

    if not network.is_inside():
        context.add_init_script(NO_PEER_CONNECTIONS)
    context.set_default_timeout(PATIENCE_MS)
    context.on("console", on_console)
    context.on("weberror", lambda event: report(event.error.stack or event.error.message))
    if hears_requests:
        context.on("request", on_request)
    return faults
