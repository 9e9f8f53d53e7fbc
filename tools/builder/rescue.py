"""The two scripts that a phone takes from the host, whatever release it runs (docs/hosting.md)."""

import tempfile
from pathlib import Path

from tools.builder import ROOT, Files, cache, folders, toolchain, vendor

SCRIPT = "offline/rescue.js"
WORKER = "service-worker.js"
RELEASE_MARK = b"BELOT_RELEASE_ID"
BUNDLER = "tools/builder/node/rescue.js"


def worker_source() -> bytes:
    return (ROOT / WORKER).read_bytes()


def files(worker: bytes, release_id: str) -> Files:
    """The worker names its release, so that every release makes the browser renew it."""
    written = (
        folders.under("offline", folders.read(ROOT / "web/offline"))
        | folders.under("vendor", {"xz.js": vendor.libraries()["xz.js"]})
        | {WORKER: worker}
    )

    def bundle(out: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            folders.write(Path(source), written)
            toolchain.run("bundle the rescue script", "node", BUNDLER, source, out)

    made = cache.cached("rescue", written | cache.sources(BUNDLER), bundle)
    return {SCRIPT: made[SCRIPT], WORKER: made[WORKER].replace(RELEASE_MARK, release_id.encode())}
