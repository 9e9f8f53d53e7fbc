"""about.json and the licence of everything that the site ships."""

import json
import tomllib

from tools.builder import NODE_MODULES, ROOT, Files, stock
from tools.builder.fact_shapes import About, Licence

# npm package: the name that people know it by, and its licence file.
PACKAGES = {
    "lit-html": ("lit-html", "LICENSE"),
    "idb-keyval": ("idb-keyval", "LICENCE"),
    "qr": ("qr", "LICENSE-MIT"),
    "lucide-static": ("Lucide", "LICENSE"),
    "vazirmatn": ("Vazirmatn", "OFL.txt"),
}
# Licence texts that the npm packages lack: their own, or of what is compiled into them.
KEPT_HERE = ROOT / "tools/builder/licences"


def files() -> Files:
    emscripten = stock.info()["platform"].removeprefix("emscripten_").replace("_", ".")
    works = [
        ("Pyodide", *_version_and_licence("pyodide"), KEPT_HERE / "pyodide.txt"),
        ("CPython", stock.info()["python"], "PSF-2.0", KEPT_HERE / "cpython.txt"),
        (
            "CPython libraries",
            stock.info()["python"],
            "MIT, BSD, Zlib",
            KEPT_HERE / "libraries.txt",
        ),
        ("Emscripten", emscripten, "MIT", KEPT_HERE / "emscripten.txt"),
        ("xz-decompress", *_version_and_licence("xz-decompress"), KEPT_HERE / "xz-decompress.txt"),
        *(
            (name, *_version_and_licence(package), NODE_MODULES / package / text)
            for package, (name, text) in PACKAGES.items()
        ),
    ]
    texts = {}
    licences: list[Licence] = []
    for name, version, licence, source in works:
        path = f"licences/{name.lower().replace(' ', '-')}.txt"
        texts[path] = source.read_bytes()
        licences.append(
            {"name": name, "version": version, "licence": licence, "file": f"generated/{path}"}
        )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    about: About = {"version": project["version"], "licences": licences}
    return texts | {"about.json": json.dumps(about).encode()}


def _version_and_licence(package: str) -> tuple[str, str]:
    details = json.loads((NODE_MODULES / package / "package.json").read_bytes())
    return details["version"], details["license"].strip("()")
