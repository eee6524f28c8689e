"""A real server process, on a port and a database of its own."""

import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from typing import Self

START_SECONDS = 60


class Server:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def start(self) -> None:
        log = self.folder / "server.log"
        command = [sys.executable, "-c", "from black_angel.cli.main import main; main()", "serve"]
        database = f"sqlite:///{self.folder / 'tables.db'}"
        options = ["--port", str(self.port), "--database", database, "--no-browser"]
        with log.open("ab") as output:
            self.process = subprocess.Popen([*command, *options], stdout=output, stderr=output)
        deadline = time.monotonic() + START_SECONDS
        while not self._is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.1)

    def stop(self) -> None:
        """Kills it without warning, since every answered move must already be stored."""
        self.process.kill()
        self.process.wait()

    def _is_ready(self) -> bool:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self.url}/healthz", timeout=2):
                return True
        except OSError:
            return False
