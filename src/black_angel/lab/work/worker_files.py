"""The files that a tournament's bots need on another computer: their code and their weights."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from pathlib import Path

from black_angel.bots.plugins import find_class, is_plugin
from black_angel.bots.roster import Entry, read_entry

_NOT_COPIED = shutil.ignore_patterns("__pycache__", ".*")


def _worker_path(weights: str) -> Path:
    """Returns the path at which a worker finds its copy of a weights file."""
    digest = blake2b(os.fsencode(weights), digest_size=8).hexdigest()
    return Path("black-angel-weights", digest, Path(weights).name)


def worker_entry(entry: str) -> Entry:
    """Returns the entry, with the copy of its weights if this is a worker that was sent one."""
    read = read_entry(entry)
    if read.weights is not None and _worker_path(read.weights).exists():
        return read._replace(weights=str(_worker_path(read.weights)))
    return read


def copy_bot_files(entries: Iterable[str], folder: Path) -> None:
    """Fills the folder in which the workers will run."""
    bots = [read_entry(entry) for entry in entries]
    for weights in {bot.weights for bot in bots}:
        if weights is not None and Path(weights).exists():
            _copy(Path(weights), folder / _worker_path(weights))
    if [find_class(bot.name) for bot in bots if is_plugin(bot.name)]:
        for path in set(_local_code()):
            _copy(path, folder / path.relative_to(Path.cwd()))


def _local_code() -> Iterator[Path]:
    """Yields the modules that were imported from the current directory, and whole packages."""
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if not isinstance(file, str) or name.partition(".")[0] == "black_angel":
            continue
        path = Path(file)
        place = Path.cwd().joinpath(*name.split("."))
        if path.parent == place:
            yield place
        elif path.parent == place.parent and path.name.startswith(f"{place.name}."):
            yield path


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=_NOT_COPIED, dirs_exist_ok=True)
    else:
        shutil.copyfile(source, target)
