"""Child processes that leave Ctrl+C to their parent, and never outlive it."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnProcess

_PR_SET_PDEATHSIG = 1


class ChildProcess(SpawnProcess):
    """A process that ignores Ctrl+C and ends with its parent.

    Start it from a thread that outlasts it: on Linux, it dies with that thread.
    """

    def start(self) -> None:
        with _ctrl_c_withheld():
            super().start()

    def run(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if sys.platform == "linux":
            # The thread below cannot run while a bot is inside one long call into C.
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
        threading.Thread(target=_exit_with_parent, daemon=True).start()
        super().run()


@contextmanager
def _ctrl_c_withheld() -> Iterator[None]:
    """Keeps Ctrl+C from the processes started in the block, from their first instruction.

    A terminal sends it to them all, and a child can ignore it only once its imports are done.
    """
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        # The first child would start this helper, which unblocks the signal.
        resource_tracker.ensure_running()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
