"""Packs the site's Python as bytecode, since compiling it would double the time to start.

It runs in Pyodide, from web/site/engine.ts, and writes its files to /tmp.
"""

import marshal
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The larger parts of the standard library that nothing in a browser imports.
UNUSED = (
    *("_pydatetime.py", "_pydecimal.py", "_pyio.py", "_pyrepl/*", "argparse.py", "bdb.py"),
    *("configparser.py", "ctypes/*", "dbm/*", "doctest.py", "ftplib.py", "html/*"),
    *("http/*", "imaplib.py", "mailbox.py", "modulefinder.py", "multiprocessing/*", "optparse.py"),
    *("pdb.py", "pickletools.py", "plistlib.py", "poplib.py", "pstats.py", "pydoc*", "smtplib.py"),
    *("socketserver.py", "sqlite3/*", "tarfile.py", "trace.py", "unittest/*", "urllib/request.py"),
    *("wave.py", "wsgiref/*", "xml/*", "xmlrpc/*", "encodings/cp[!4]*", "encodings/iso*"),
    *("encodings/mac_*", "pydantic/v1/*", "pydantic/mypy.py", "*.dist-info/*", "*.pyi", "*.so"),
    *("pydantic/experimental/*", "pydantic/color.py", "email/mime/*"),
)
# Of the package, what only a server, a researcher or the command line uses.
NOT_IN_THE_SITE = tuple(
    f"black_angel/{part}"
    for part in (
        *("__main__.py", "cli/*", "lab/*", "locales/*", "present/render/*", "processes.py"),
        *("coach/puzzles/mining/*", "engine/observations/*", "server/*"),
    )
)
BUILT = ("*/__pycache__/*", "*.so", "*.pyd")
# The flag says that there is no source to check the bytecode against.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

File = tuple[str, bytes]


def files_in(folder: Path, root: Path) -> Iterator[File]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(root).as_posix(), path.read_bytes()


def pack(target: str, files: Iterable[File], left_out: tuple[str, ...]) -> None:
    """Writes a zip that is the same in every build, so that browsers keep their copy."""
    with ZipFile(target, "w") as archive:
        for name, content in files:
            if any(fnmatch(name, pattern) for pattern in left_out + BUILT):
                continue
            if name.endswith(".py"):
                # Pyodide reads its own docstrings, and our code keeps its assertions.
                whole = name.startswith(("pyodide", "_pyodide", "black_angel"))
                code = compile(content, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def main() -> None:
    libraries, source = Path("/libraries"), Path("/project/src")
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        standard = [(name, stdlib.read(name)) for name in stdlib.namelist() if name[-1] != "/"]
    pack("/tmp/libraries.zip", [*standard, *files_in(libraries, libraries)], UNUSED)
    pack("/tmp/game.zip", files_in(source / "black_angel", source), NOT_IN_THE_SITE)
    (core,) = libraries.glob("pydantic_core/*.so")
    Path("/tmp/core.so").write_bytes(core.read_bytes())


if __name__ == "__main__":
    main()
