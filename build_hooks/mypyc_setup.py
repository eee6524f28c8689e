"""Compiles the modules named on the command line into ./lib.

With none, it compiles an empty extension: a quick way to learn whether the compiler works.
"""

import os
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


def compile_modules(modules: list[str]) -> None:
    extensions = mypycify(
        # No configuration file, so that the builder's own mypy settings cannot interfere.
        ["--config-file=", "--follow-imports=silent", *modules],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        # One library, so that calls between modules are native.
        group_name="black_angel._native",
    )
    for extension in extensions:
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if os.name != "nt":
            # Fused arithmetic rounds differently from Python's, and seeded bots would diverge.
            flags.append("-ffp-contract=off")
        if sys.platform == "linux":
            # Otherwise each call between the library's own functions goes through a table.
            flags.append("-fno-semantic-interposition")
        extension.extra_compile_args = flags
    _build(extensions, "lib")


def probe() -> None:
    Path("probe.c").write_text(PROBE, "ascii")
    _build([Extension("probe", ["probe.c"])], "probe")


def _build(extensions: list[Extension], folder: str) -> None:
    options = ["--build-lib", folder, "--build-temp", "objects", "--parallel", "2"]
    setup(packages=[], ext_modules=extensions, script_args=["--quiet", "build_ext", *options])


if __name__ == "__main__":
    if sys.argv[1:]:
        compile_modules(sys.argv[1:])
    else:
        probe()
