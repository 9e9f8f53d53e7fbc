"""Writes the site to a folder without ever touching a file that a build did not put there."""

from pathlib import Path

from tools.builder import ROOT, BuildError, Files, folders

# Lists the files that the last build wrote, which are the only ones the next may replace.
LEDGER = ".belot-files"


def check(folder: Path) -> None:
    if any(folder.resolve().is_relative_to(ROOT / source) for source in ("web", "belot")):
        raise BuildError(f"{folder} is among the game's sources. Choose another folder.")
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder.")
    foreign = sorted(_present(folder) - _written_before(folder))
    if foreign:
        shown = ", ".join(foreign[:3]) + (", ..." if len(foreign) > 3 else "")
        raise BuildError(
            f"{folder} holds files that this build did not write ({shown}). "
            "Nothing was changed. Choose an empty or new folder."
        )


def write(folder: Path, site: Files) -> None:
    check(folder)
    stale = _present(folder) - set(site)
    try:
        # The ledger goes first, so that an interrupted build can be run again.
        folders.write(folder, _ledger(stale | set(site)) | site)
        for name in stale:
            (folder / name).unlink()
        folders.write(folder, _ledger(set(site)))
    except OSError as error:
        raise BuildError(f"could not write to {folder}: {error.strerror}.") from error


def _present(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in paths} - {LEDGER}


def _written_before(folder: Path) -> set[str]:
    ledger = folder / LEDGER
    return set(ledger.read_text("utf-8").splitlines()) if ledger.is_file() else set()


def _ledger(names: set[str]) -> Files:
    return {LEDGER: "".join(f"{name}\n" for name in sorted(names)).encode()}
