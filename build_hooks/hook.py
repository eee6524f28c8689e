"""The build hook that hatchling loads. It allows a project only one of its own."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# hatchling loads this file by its path, which leaves its neighbours out of reach.
sys.path.insert(0, str(Path(__file__).parents[1]))

from build_hooks.native import build_native, modules_to_compile
from build_hooks.page import build_page

PAGE = "black_angel/server/page"


class Hook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        self._scratch = tempfile.TemporaryDirectory(
            prefix="black-angel-", ignore_cleanup_errors=True
        )
        scratch = Path(self._scratch.name).resolve()

        page = build_page(root / "web", scratch / "web")
        if version == "editable":
            # Compiled modules would hide every later edit, so there are none.
            shutil.rmtree(root / "src" / PAGE, ignore_errors=True)
            shutil.copytree(page, root / "src" / PAGE, dirs_exist_ok=True)
            return
        build_data["force_include"][str(page)] = PAGE

        package = root / "src" / "black_angel"
        modules = modules_to_compile(package, self.config["compile"], self.config["do-not-compile"])
        if native := build_native(package, modules, scratch / "native"):
            build_data["force_include"][str(native)] = package.name
            build_data["pure_python"] = False
            build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
