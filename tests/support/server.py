"""A real server process, for tests, benchmarks and scripts."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self, TypeVar

T = TypeVar("T")

ROOT = Path(__file__).parents[2]
BLACK_ANGEL = (sys.executable, "-m", "black_angel")
PATIENCE_SECONDS = 90
# What Python itself prints in a new worker, if the server is killed before it has sent it anything.
_ORPHANED_WORKER = re.compile(
    r'Traceback .*\n  File "<string>".*\n(?:  File ".*spawn.py".*\n|    .*\n)+EOFError: .*\n'
)


def eventually(look: Callable[[], T | None]) -> T:
    """What `look` returns, as soon as that is something true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        began = time.monotonic()
        if found := look():
            return found
        now = time.monotonic()
        assert now < deadline, "it never happened"
        # A costly look is repeated less often, or it would slow the work that it waits for.
        time.sleep(min(max(0.02, 3 * (now - began)), 0.3))


class Server:
    """It takes any free port, and the same one again after a restart.

    Its database is in `folder`, unless one is named. With `bare`, it is given neither.
    """

    def __init__(
        self,
        folder: Path,
        *options: str,
        database: str | None = None,
        bare: bool = False,
        command: Sequence[str] = BLACK_ANGEL,
        env: Mapping[str, str] | None = None,
        cwd: Path = ROOT,
    ) -> None:
        self.folder = folder
        self.database = database or f"sqlite:///{folder / 'games.sqlite'}"
        self.port = 0
        self._command = command
        self._options = options
        self._bare = bare
        self._env = env
        self._cwd = cwd
        self._log = folder / "server.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return self._log.read_text("utf-8", "replace")

    @property
    def own_log(self) -> str:
        """The log, without what Python prints for a worker that a kill caught as it started."""
        return _ORPHANED_WORKER.sub("", self.log)

    def start(self) -> None:
        place = [] if self._bare else ["--port", str(self.port), "--database", self.database]
        self._log.touch()
        earlier = len(self.log)
        self.process = self._launch(["serve", "--no-browser", *self._options, *place])

        def announcement() -> re.Match[str] | None:
            assert self.process.poll() is None, self.log
            return re.search(r"is at http://\S+:(\d+)/ ", self.log[earlier:])

        try:
            self.port = int(eventually(announcement)[1])
        except BaseException:
            self.stop()
            raise

    def _launch(self, arguments: list[str]) -> subprocess.Popen[bytes]:
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [*self._command, *arguments], stdout=log, stderr=log, env=self._env, cwd=self._cwd
            )

    def stop(self) -> None:
        """Kills it without warning, since every answered move must already be stored."""
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()
