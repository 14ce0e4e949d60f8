"""The part of mark1 that goes into a site. Every visitor waits for most of it, so it holds just what the panel uses."""

import ast
import functools
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from ...config.experiment import built_ins, load_settings
from ...files.resources import ASSETS, CONFIGS, LESSONS, PACKAGE
from .runtime import Files
from .trimming import matches

FIRST_MODULES = ("mark1.hosts.browser.host", "mark1.hosts.browser.held_back")  # the page's scripts import these
# Functions import these only on a desktop, since they need numba, Pillow or Babel.
DESKTOP_ONLY = (
    "*.compiled",
    "*.compiled.*",
    "*.compiled_*",
    "mark1.data.generated.pillow_drawing",
    "mark1.data.images.decoding",
    "mark1.i18n.po_files",
    "mark1.speed.code_cache",
)
# These packages' own files only gather names for users, and would bring in the tagger and the parser. They go in empty.
EMPTIED = ("mark1.structured",)
NEEDED_ASSETS = ("glyphs/*", "mnist-sample/*", "language/lesson-reader.mark1", "language/words.txt", "locale/*.mo")


def program_files() -> Files:
    """Laid out as an installed copy is."""
    files = _modules().copy()
    files |= {f"mark1/configs/{task}.yaml": (CONFIGS / f"{task}.yaml").read_bytes() for task in browser_tasks()}
    files |= {f"mark1/configs/lessons/{name}": content for name, content in files_under(LESSONS).items()}
    return files | {f"mark1/assets/{name}": content for name, content in files_under(ASSETS, NEEDED_ASSETS).items()}


def is_for_later(file: str) -> bool:
    """Whether only a late import leads to this module. The first screen does without it, so a site holds it back."""
    return file.endswith(".py") and file not in _modules(late_imports=False)


def browser_tasks() -> list[str]:
    """The built-in experiments that can run without the compiler."""
    return [task for task in built_ins() if not load_settings(task).needs_compiler]


def files_under(folder: Path, patterns: tuple[str, ...] = ("*",)) -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if matches(name, patterns)}


@functools.cache
def _modules(late_imports: bool = True) -> Files:
    """The first modules, and all that they lead to."""
    files = {}
    met = set()
    waiting = list(FIRST_MODULES)
    while waiting:
        module = waiting.pop()
        if module not in met and (path := _file_of(module)):
            source = b"" if module in EMPTIED else path.read_bytes()
            files[path.relative_to(PACKAGE.parent).as_posix()] = source
            package = module if path.stem == "__init__" else module.rpartition(".")[0]
            only_at_top = module == package or not late_imports
            waiting += [module.rpartition(".")[0], *_imports(source, package, only_at_top)]
        met.add(module)
    return files


def _file_of(name: str) -> Path | None:
    """None for a name that is not a module of mark1."""
    top, *rest = name.split(".")
    place = PACKAGE.joinpath(*rest)
    candidates = [place / "__init__.py", place.with_suffix(".py")] if top == "mark1" else []
    # The name of a class may differ from its file's only in capitals, which some systems overlook.
    return next((path for path in candidates if name.islower() and path.is_file()), None)


def _imports(source: bytes, package: str, only_at_top: bool) -> Iterator[str]:
    """A package's own file also imports for the type checker, and for users who ask. The panel needs neither."""
    tree = ast.parse(source)
    for node in tree.body if only_at_top else ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            names = [origin, *(f"{origin}.{alias.name}" for alias in node.names)]
            yield from (name for name in names if node in tree.body or not matches(name, DESKTOP_ONLY))
