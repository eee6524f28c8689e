"""A server process that is quick to start: a fork of one that has done nothing but its imports."""

import gc
import multiprocessing
import os
import sys

from tests.support.server import BLACK_ANGEL, ROOT, Server


class ForkedServer(Server):
    """With a `command` or a `cwd` of its own, or off Linux, it starts as any program does."""

    def _launch(self, arguments):
        if sys.platform != "linux" or (tuple(self._command), self._cwd) != (BLACK_ANGEL, ROOT):
            return super()._launch(arguments)
        return _Fork(arguments, dict(self._env or os.environ), self._log)


class _Fork:
    """Runs `black-angel`, and offers what the tests use of a `Popen`."""

    def __init__(self, arguments, env, log):
        context = multiprocessing.get_context("forkserver")
        # No module here may keep what it finds in the environment, or in its standard streams.
        context.set_forkserver_preload(["black_angel.server.serving", "rich.console", "typer"])
        self._process = context.Process(target=_run, args=(arguments, env, log))
        self._process.start()
        self.pid = self._process.pid
        self.kill = self._process.kill
        self.terminate = self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, f"it is still running after {timeout} s"
        return self.poll()


def _run(arguments, env, log):
    # A collection would copy every page that the fork shares.
    gc.freeze()
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    os.chdir(ROOT)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments

    from black_angel.cli.main import main

    main()
