"""The shape of the package: which way imports go, and what each part may know."""

import ast
import graphlib
import importlib.util
import subprocess
import sys
from collections import Counter

import pytest
from helpers import ROOT

# Each part imports only those before it.
ORDER = [
    "hardware",
    "errors",
    "files",
    "i18n",
    "html_pages",
    "speed",
    "config",
    "camera",
    "data",
    "statistics",
    "answering",
    "training",
    "hosts.notebook",
    "parts",
    "rules",
    "structured",
    "console",
    "lessons",
    "panel",
    "hosts.desktop",
    "hosts.browser",
    "hosts.widget",
    "machine",
    "learners",
    "experiments",
    "figures",
    "exports",
    "hosts.website",
    "classroom",
    "cli",
]
# These stand above or between the parts.
ROOFS = {"mark1", "mark1.__main__", "mark1.hosts"}
# gettext's customary name, and names that the manuals of Python and IPython document.
PUBLIC_DESPITE_THE_UNDERSCORE = {"_", "_asdict", "_exit", "_fields", "_replace", "_repr_mimebundle_", "_thread"}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


PATHS = {module_name(path): path for path in sorted((ROOT / "mark1").rglob("*.py"))}
TREES = {module: ast.parse(path.read_text("utf-8")) for module, path in PATHS.items()}


def imported_names(module):
    """Every dotted name that a module imports: at its top, inside a function, or only for the type checker."""
    package = ".".join(PATHS[module].parent.relative_to(ROOT).parts)
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


IMPORTS = {module: set(imported_names(module)) for module in PATHS}


def own_modules_imported_by(module):
    names = {name for name in IMPORTS[module] if name.startswith("mark1.")} - {"mark1.__version__"}
    return {name if name in PATHS else name.rpartition(".")[0] for name in names}


def libraries_imported_by(module):
    return {name.partition(".")[0] for name in IMPORTS[module]} - {"mark1"} - sys.stdlib_module_names


def part_of(module):
    return max((part for part in ORDER if f"{module}.".startswith(f"mark1.{part}.")), key=len)


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in PUBLIC_DESPITE_THE_UNDERSCORE


def test_imports_go_one_way():
    upward = [
        f"{module} imports {imported}"
        for module in PATHS.keys() - ROOFS
        for imported in own_modules_imported_by(module)
        if ORDER.index(part_of(imported)) > ORDER.index(part_of(module))
    ]
    assert not upward


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: own_modules_imported_by(module) - {module} for module in PATHS}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(PATHS)


@pytest.mark.parametrize("part", ["hardware", "rules", "panel"])
def test_a_part_that_knows_only_numpy(part):
    modules = [module for module in PATHS.keys() - ROOFS if part_of(module) == part]
    assert set().union(*map(libraries_imported_by, modules)) == {"numpy"}


def test_only_the_desktop_knows_pygame():
    assert {part_of(module) for module in PATHS if "pygame" in libraries_imported_by(module)} == {"hosts.desktop"}


def test_nothing_imports_pickle():
    assert not [module for module in PATHS if any(name.partition(".")[0] == "pickle" for name in IMPORTS[module])]


def test_nothing_imports_a_private_name():
    private = [name for names in IMPORTS.values() for name in names if any(map(is_private, name.split(".")))]
    assert not private


def test_every_private_attribute_in_use_is_one_of_our_own():
    """Any other would belong to a library, which may change it without notice."""
    defined = set()
    used = set()
    for tree in TREES.values():
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                defined.add(node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined.add(node.id)
            elif isinstance(node, ast.Attribute):
                on_self = ast.unparse(node.value) == "self"
                (defined if on_self and isinstance(node.ctx, ast.Store) else used).add(node.attr)
    assert not set(filter(is_private, used - defined))


def test_every_folder_of_the_package_has_its_tests_in_the_same_place():
    folders = {path.parent.relative_to(ROOT / "mark1") for path in PATHS.values()}
    parts = [folder for folder in folders if ".".join(folder.parts) in ORDER]
    assert not [folder for folder in parts if not any((ROOT / "tests" / folder).rglob("test_*.py"))]


def test_no_module_sets_a_constant_twice():
    twice = []
    for module, tree in TREES.items():
        assignments = [node for node in tree.body if isinstance(node, ast.Assign)]
        counts = Counter(ast.unparse(target) for node in assignments for target in node.targets)
        twice += [f"{module}.{name}" for name, count in counts.items() if count > 1]
    assert not twice


def test_no_two_test_files_share_a_name():
    counts = Counter(path.name for path in (ROOT / "tests").rglob("test_*.py"))
    assert not [name for name, count in counts.items() if count > 1]


def test_help_and_the_first_frame_load_no_heavy_library():
    script = """
import sys, mark1.cli
for arguments in (["--help"], ["panel", "--screenshot", "p.png"]):
    try: mark1.cli.main(arguments)
    except SystemExit as stop: assert not stop.code
print({"numba", "sklearn", "scipy", "matplotlib", "pygame", "starlette", "uvicorn", "segno"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").endswith("{'pygame'}\n")
