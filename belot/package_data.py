"""Reads the files that come with the package."""

from pathlib import Path


def read_file(path: Path) -> bytes:
    """Use this for `path.read_bytes()`, which fails in the page: there the package is a zip."""
    return bytes(__spec__.loader.get_data(str(path)))  # type: ignore[union-attr]
