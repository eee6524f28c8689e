"""Stopping a program as a user would, and seeing what is left of it."""

import os
import signal
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.support.server import eventually

# The first lines of a `python -c`, which give it a process group of its own that heeds Ctrl+C.
AS_IN_A_TERMINAL = (
    "import os, signal\n"
    "if hasattr(os, 'setpgrp'): os.setpgrp()\n"
    "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
)

needs_process_groups = pytest.mark.skipif(sys.platform == "win32", reason="it signals a group")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends it at once")


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


def workers_of(process):
    found = []
    for child in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


def is_importing(worker):
    """Whether Python has started, and so would raise KeyboardInterrupt, and is loading our code."""
    return worker.cpu_times().user > 0.05


def has_ended(child):
    try:
        return child.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def leaving_nothing(process):
    """Checks that the process, and all that it has started, end after the block."""
    children = psutil.Process(process.pid).children(recursive=True)
    assert children
    try:
        yield
        eventually(lambda: process.poll() is not None and all(map(has_ended, children)))
    finally:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
