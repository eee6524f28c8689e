"""A server process that runs `rigged`, and the means to give its bots their orders."""

import sys

from tests.server.running import Server, Table
from tests.support.processes import AS_IN_A_TERMINAL
from tests.support.server import PATIENCE_SECONDS


class Rigged(Server):
    def __init__(self, folder, *limits):
        program = f"{AS_IN_A_TERMINAL}from tests.server.rigged import main; main()"
        command = [sys.executable, "-c", program, str(folder)]
        options = [f"--limit={limit}" for limit in (f"bot_seconds={PATIENCE_SECONDS}", *limits)]
        super().__init__(folder, *options, command=command)
        self.waiting = folder / "waiting"

    def __exit__(self, *exception):
        self.waiting.unlink(missing_ok=True)
        super().__exit__(*exception)

    def table_with(self, **orders):
        """A table at which `expert` moves first, once each bot has its orders."""
        (self.folder / "asked").write_text("")
        for kind, order in orders.items():
            (self.folder / kind).write_text(order)
        self._earlier = len(self.log)
        while True:
            table = Table.make(self.client(), "expert", "human")
            state = table.seen_by(None)
            if state["played"] or state["current_seat"] == 0:
                return table

    def asked(self):
        return (self.folder / "asked").read_text().split()

    def news(self):
        """What was logged about bots."""
        return [line for line in self.log[self._earlier :].splitlines() if "bot" in line]
