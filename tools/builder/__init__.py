"""The steps behind build.py. Nothing here is shipped or public."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"

# A folder held in memory: each file's relative POSIX path, and its bytes.
Files = dict[str, bytes]


class BuildError(Exception):
    """A problem that the person building can fix. It is shown without a traceback."""
