"""Keeps each result of a long run in a file of its own, so that the run can resume."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


def kept(folder: Path | None, name: str, work: Callable[[], Any]) -> Any:
    """Returns the result of the work, as JSON, from the folder if an earlier run left it there."""
    if folder is None:
        return work()
    path = folder / f"{name}.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_text(json.dumps(work()), "utf-8")
        path.with_suffix(".part").replace(path)
    return json.loads(path.read_text("utf-8"))
