"""Packs the site's Python as bytecode, since compiling it would double the time to start.

It runs in Pyodide, from web/site/engine.ts, and writes its files to /tmp.
"""

import ast
import marshal
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The larger parts of the libraries that nothing in a browser imports. Some that no Python names
# must stay, as C imports them: _pylong, _strptime and the UTF encodings, for example.
UNUSED = (
    *("_pydatetime.py", "_pydecimal.py", "_pyio.py", "_pyrepl/*", "argparse.py", "bdb.py"),
    *("configparser.py", "ctypes/*", "dbm/*", "doctest.py", "ftplib.py", "html/*"),
    *("http/*", "imaplib.py", "mailbox.py", "modulefinder.py", "multiprocessing/*", "optparse.py"),
    *("pdb.py", "pickletools.py", "plistlib.py", "poplib.py", "pstats.py", "pydoc*", "smtplib.py"),
    *("socketserver.py", "sqlite3/*", "tarfile.py", "trace.py", "unittest/*", "urllib/request.py"),
    *("wave.py", "wsgiref/*", "xml/*", "xmlrpc/*", "encodings/cp[!4]*", "encodings/iso*"),
    *("encodings/mac_*", "pydantic/v1/*", "pydantic/mypy.py", "*.dist-info/*", "*.pyi", "*.so"),
    *("pydantic/experimental/*", "pydantic/color.py", "pydantic/networks.py"),
    # importlib.metadata imports this package, but needs its modules only for a dist-info.
    *("email/[!_]*", "email/_[!_]*", "importlib/metadata/_adapters.py"),
    *("asyncio/__main__.py", "asyncio/proactor_events.py", "asyncio/tools.py", "asyncio/windows_*"),
    *("concurrent/futures/interpreter.py", "concurrent/futures/process.py"),
    *("concurrent/interpreters/*", "logging/config.py", "logging/handlers.py", "_markupbase.py"),
    *("cmd.py", "compileall.py", "filecmp.py", "fileinput.py", "getpass.py", "mimetypes.py"),
    *("netrc.py", "pty.py", "pyclbr.py", "shelve.py", "symtable.py", "tabnanny.py", "zipapp.py"),
    *("urllib/robotparser.py", "annotated_types/test_cases.py", "pyodide/console.py"),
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
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
# The flag says that there is no source to check the bytecode against.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

File = tuple[str, bytes]


def files_in(folder: Path, root: Path) -> Iterator[File]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(root).as_posix(), path.read_bytes()


def compiled(name: str, source: bytes) -> CodeType:
    """Returns a module's code. Pyodide keeps its docstrings, which it reads, and we our asserts."""
    if name.startswith("black_angel"):
        return compile(without_docstrings(source), name, "exec", dont_inherit=True, optimize=0)
    whole = name.startswith(("pyodide", "_pyodide"))
    return compile(source, name, "exec", dont_inherit=True, optimize=0 if whole else 2)


def without_docstrings(source: bytes) -> ast.Module:
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node, clean=False) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    return module


def pack(target: str, files: Iterable[File], left_out: tuple[str, ...]) -> None:
    """Writes a zip that is the same in every build, so that browsers keep their copy."""
    with ZipFile(target, "w") as archive:
        for name, content in files:
            if any(fnmatch(name, pattern) for pattern in left_out + BUILT):
                continue
            if name.endswith(".py"):
                name, content = f"{name}c", HEADER + marshal.dumps(compiled(name, content))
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
