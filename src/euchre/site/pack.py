"""Packs Python for the browser. It runs on Pyodide, in the folders that `pack.mjs` mounts.

What the game imports goes as bytecode, because compiling it would take seconds at every start.
Any other module goes as bare source, which is smaller, unless it is known to be of no use.
"""

import ast
import marshal
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

LIBRARIES, GAME, OUTPUT = Path("/libraries"), Path("/game"), Path("/output")

LATE_IMPORTS = (
    "encodings.cp437",
    "sqlalchemy.dialects.sqlite",
    "euchre.master",
    "euchre.coach.judging",
    "euchre.coach.quick_look",
    "euchre.site.outbox",
)
"""What the game imports only when it is first needed."""

UNUSED = re.compile(
    r"""
    (_pyrepl|ctypes|multiprocessing|unittest|wsgiref|xml|xmlrpc|zoneinfo|bin)/
    | (_pydatetime|_pyio|bdb|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|plistlib
      |poplib|profile|pstats|pydoc|smtplib|socketserver|tarfile|trace|wave)\.py
    | http/(cookiejar|server) | logging/(config|handlers) | urllib/request
    | encodings/(?!ascii|cp437|cp1252|latin_1|utf_|.*unicode_escape)
    | anyio/ | starlette/testclient
    | (alembic|sqlalchemy)/(orm|templates|testing)/ | (mako|sqlalchemy)/ext/(?!__init__|compiler)
    | euchre/(arena|cli|club|night|site|web|server/(clubs|feed|hosting|nights|store/postgres))/
    | euchre/table/night\.py | euchre/master/(imitations|networks)/
    | .*(\.dist-info/|__pycache__/|\.pyi$|\.typed$|-linux-gnu\.so$)
    """,
    re.VERBOSE,
)
"""These are left out, unless the game imports them after all."""

READ_AS_TEXT = {"anyio/__init__.py", "anyio/abc/__init__.py"}
"""Without their own sources, these import the whole of their package at once."""

SITE_CUSTOMIZE = """
import functools, gc, zipimport
gc.disable()
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
"""
"""Python runs this as it starts. Imports make little garbage, so collecting waits until they are
done, and without the cache each module would be read from its zip file twice."""

_PYC_HEADER = MAGIC_NUMBER + bytes(12)

Files = Iterator[tuple[str, bytes]]


def imported_files() -> set[str]:
    sys.path += [str(LIBRARIES), str(GAME)]
    from euchre.server.http.features import SOLO_FEATURES

    for module in ("euchre.site.server", *SOLO_FEATURES, *LATE_IMPORTS):
        import_module(module)
    return {file for module in sys.modules.values() if (file := getattr(module, "__file__", None))}


def packed(files: Files, root: str, imported: set[str]) -> Files:
    for name, contents in files:
        is_imported = f"{root}/{name}" in imported
        if is_imported and name.endswith(".py") and name not in READ_AS_TEXT:
            # Ours keep their assertions, and the rest lose those and their docstrings.
            optimize = 0 if name.startswith("euchre/") else 2
            code = compile(contents, name, "exec", dont_inherit=True, optimize=optimize)
            yield f"{name}c", _PYC_HEADER + marshal.dumps(code)
        elif is_imported:
            yield name, contents
        elif not UNUSED.match(name):
            yield name, without_prose(contents) if name.endswith(".py") else contents


def without_prose(source: bytes) -> bytes:
    """Comments and docstrings are nearly half of a library, compressed."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree).encode()


def files_in(folder: Path) -> Files:
    for path in folder.rglob("*"):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def zipped(files: dict[str, bytes], method: int) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path], method, compresslevel=9)
    return file.getvalue()


def take(files: dict[str, bytes], packages: set[str]) -> dict[str, bytes]:
    """Removes the files of these top-level packages and modules, and returns them."""
    names = [name for name in files if re.split("[./]", name)[0] in packages]
    return {name: files.pop(name) for name in names}


def main() -> None:
    zstd = import_module("compression.zstd")
    at_start = {name.partition(".")[0] for name in sys.modules}
    imported = imported_files()
    stdlib_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(stdlib_path) as stdlib:
        sources = ((name, stdlib.read(name)) for name in stdlib.namelist() if name[-1] != "/")
        libraries = dict(packed(sources, stdlib_path, imported))
    libraries |= packed(files_in(LIBRARIES), str(LIBRARIES), imported)
    game = dict(packed(files_in(GAME), str(GAME), imported))

    # Pyodide starts from an ordinary zip file, and compiled code has to be unpacked from one.
    first = take(libraries, at_start) | {"sitecustomize.py": SITE_CUSTOMIZE.encode()}
    (OUTPUT / "python.zip").write_bytes(zipped(first, ZIP_DEFLATED))
    (OUTPUT / "compiled.zip").write_bytes(zipped(take(libraries, {"msgspec"}), ZIP_DEFLATED))
    # The rest is compressed as a whole, which makes it nearly half the size.
    for name, files in ("libraries", libraries), ("game", game):
        (OUTPUT / f"{name}.zip.zst").write_bytes(zstd.compress(zipped(files, ZIP_STORED), 19))


if __name__ == "__main__":
    main()
