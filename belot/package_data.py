"""Reads the files that come with the package."""

from pathlib import Path
from typing import Any


def read_file(path: Path) -> bytes:
    """Use this for `path.read_bytes()`, which fails in the page: there the package is a zip."""
    return bytes(__spec__.loader.get_data(str(path)))  # type: ignore[union-attr]


def files_in(folder: Path) -> list[Path]:
    if folder.is_dir():
        return sorted(folder.iterdir())
    # The public ways to list a zip would add much of the standard library to the download.
    zipped: Any = __spec__.loader
    paths = (Path(zipped.archive, name) for name in zipped._get_files())
    return sorted(path for path in paths if path.parent == folder)
