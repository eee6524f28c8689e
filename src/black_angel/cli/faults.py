"""Reports the games that a bot forfeits, with what its author needs to see them again."""

from collections import Counter
from pathlib import Path

from black_angel.cli.console import messages
from black_angel.lab.tournaments.match import Fault

# A bot that always fails would otherwise fill the screen and the disk.
MOST_FOR_A_BOT = 100


class FaultLog:
    def __init__(self, folder: Path) -> None:
        self.reports: list[dict[str, object]] = []
        self._folder = folder
        self._counts: Counter[int] = Counter()

    def add(self, fault: Fault) -> None:
        self._counts[fault.bot] += 1
        count = self._counts[fault.bot]
        if count <= MOST_FOR_A_BOT:
            self._report(fault)
        elif count == MOST_FOR_A_BOT + 1:
            messages.print(f"Further forfeits by {fault.name} are only counted.")

    def _report(self, fault: Fault) -> None:
        path = self._folder / f"{fault.seed} bot {fault.bot}.json".replace(" ", "-")
        save: str | None = str(path)
        where = f"The game that it was handed is {path}, with the traceback beside it."
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_text(fault.save, "utf-8")
            path.with_suffix(".txt").write_text(fault.trace, "utf-8", "backslashreplace")
        except OSError as error:
            save, where = None, f"Cannot write {path}: {error.strerror}"
        messages.print(
            f"{fault.name} forfeits game {fault.game} (seed {fault.seed!r}) at move {fault.move}: "
            f"{fault.error}\n  {where}"
        )
        facts = ("bot", "game", "seed", "move", "error")
        self.reports.append({**{fact: getattr(fault, fact) for fact in facts}, "save": save})
