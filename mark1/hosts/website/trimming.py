"""Which files of Python and its libraries go into the site. Every visitor waits for them, so unused ones stay out."""

from fnmatch import fnmatchcase
from pathlib import PurePosixPath

UNUSED_MODULES = {
    "_pyio",
    "_pydatetime",
    "_pyrepl",
    "bdb",
    "doctest",
    "ftplib",
    "http",
    "imaplib",
    "mailbox",
    "modulefinder",
    "multiprocessing",
    "optparse",
    "pdb",
    "pickletools",
    "poplib",
    "profile",
    "pstats",
    "pydoc",
    "smtplib",
    "socketserver",
    "sqlite3",
    "tarfile",
    "trace",
    "unittest",
    "wave",
    "wsgiref",
    "xmlrpc",
}
# Python's own start needs the first few. Names in a zip are in cp437.
ENCODINGS = ("__init__", "aliases", "ascii", "latin_1", "utf_*", "*unicode_escape", "idna", "cp437")
UNUSED_IN_LIBRARIES = (
    "*/tests/*",
    "*_tests.*",
    "*/include/*",
    "*/_examples/*",
    "*.pyi",
    "*.a",
    "*.pxd",
    "*-linux-gnu.so",
    "numpy/f2py/*",
    "numpy/fft/*",
    "numpy/polynomial/*",
    "numpy/testing/*",
    "numpy/linalg/lapack_lite.*",
    "pydantic/v1/*",
    "pydantic/mypy.py",
    "*.dist-info/RECORD",
    "*.dist-info/sboms/*",
)
# Neither Pyodide nor the first screen imports these. They are fetched later, or at once if something does.
SELDOM_USED = (
    "*.dist-info/licenses/*",
    "_ast_unparse.py",
    "_pylong.py",
    "_strptime.py",
    "argparse.py",
    "asyncio/proactor_events.py",
    "asyncio/tools.py",
    "asyncio/windows_*",
    "calendar.py",
    "cmd.py",
    "compileall.py",
    "concurrent/futures/process.py",
    "concurrent/interpreters/*",
    "configparser.py",
    "ctypes/macholib/*",
    "ctypes/util.py",
    "email/[!_]*",
    "email/_[!_]*",
    "fileinput.py",
    "html/parser.py",
    "logging/[ch]*",
    "mimetypes.py",
    "numpy/ctypeslib/*",
    "numpy/lib/recfunctions.py",
    "numpy/ma/mrecords.py",
    "numpy/ma/testutils.py",
    "numpy/random/*",
    "pprint.py",
    "pydantic/color.py",
    "pydantic/deprecated/*",
    "pydantic/experimental/*",
    "pydantic/networks.py",
    "pyodide/console.py",
    "stringprep.py",
    "symtable.py",
    "tomllib/*",
    "tracemalloc.py",
    "urllib/r*",
    "xml/dom/*",
    "xml/etree/*",
    "xml/sax/*",
)


def needed_from_python(name: str) -> bool:
    """`name` is a file of the standard library."""
    path = PurePosixPath(name)
    if path.parts[0] == "encodings":
        return matches(path.stem, ENCODINGS)
    return path.parts[0].removesuffix(".py") not in UNUSED_MODULES


def needed_from_a_library(name: str) -> bool:
    """Licences stay."""
    return not matches(name, UNUSED_IN_LIBRARIES)


def matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
