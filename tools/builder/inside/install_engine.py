"""In Pyodide: install the engine's wheel with micropip, and copy it out with its code compiled."""

import py_compile
import site
from pathlib import Path

import micropip


async def main() -> None:
    wheel = next(Path.cwd().glob("belot-*.whl"))
    await micropip.install(f"emfs:{wheel}", deps=False)
    packages = Path(site.getsitepackages()[0])
    for path in sorted((packages / "belot").rglob("*.*")):
        name = path.relative_to(packages)
        copy = "installed" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".py":
            timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(
                str(path), f"{copy}c", str(name), True, optimize=2, invalidation_mode=timeless
            )
        else:
            copy.write_bytes(path.read_bytes())
