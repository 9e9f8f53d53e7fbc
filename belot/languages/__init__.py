"""What the engine must recognise in each language, from the files here. It never shows them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from belot.package_data import files_in, read_file


@cache
def in_each_language(part: str) -> list[Any]:
    files = (path for path in files_in(Path(__file__).parent) if path.suffix == ".json")
    return [json.loads(read_file(path))[part] for path in files]
