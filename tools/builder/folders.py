"""Moves folders between the disk and memory."""

import os
import threading
from pathlib import Path

from tools.builder import Files


def read(folder: Path) -> Files:
    """Every file under `folder`, in a fixed order, without hidden files and bytecode caches."""
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    kept = (name for name in names if not any(map(_is_litter, name.parts)))
    return {name: (folder / name).read_bytes() for name in sorted(map(Path.as_posix, kept))}


def write(folder: Path, files: Files) -> None:
    """Write the files that differ, in order. A reader never sees half of one."""
    for name, content in files.items():
        path = folder / name
        if path.is_file() and path.read_bytes() == content:
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def under(prefix: str, files: Files) -> Files:
    return {f"{prefix}/{name}": content for name, content in files.items()}


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"
