"""Adds the built site to the wheel that people install, so `belot serve` needs no Node."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig


class SiteHook(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.TemporaryDirectory(prefix="belot-")
        if version == "editable":  # In a checkout, `build.py serve` runs the game.
            return
        command = [sys.executable, str(Path(self.root) / "build.py"), "--out", self._site.name]
        if subprocess.call(command):
            sys.exit("The game's site could not be built; the reason is above.")
        build_data["force_include"][self._site.name] = "belot/cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
