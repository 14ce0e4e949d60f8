import ast
import importlib.util
import subprocess
import sys

from helpers import ROOT

ORDER = [
    "hardware",
    "errors",
    "files",
    "i18n",
    "speed",
    "config",
    "camera",
    "data",
    "statistics",
    "answering",
    "training",
    "machine",
    "parts",
    "rules",
    "learners",
    "structured",
    "experiments",
    "console",
    "lessons",
    "panel",
    "hosts",
    "classroom",
    "cli",
]


def imports():
    """(part, module that it imports) for all the source."""
    for path in (ROOT / "mark1").rglob("*.py"):
        names = path.relative_to(ROOT).with_suffix("").parts
        if names[1].startswith("__"):
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((names[1], alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = importlib.util.resolve_name("." * node.level + (node.module or ""), ".".join(names[:-1]))
                yield from ((names[1], f"{module}.{alias.name}") for alias in node.names)


def test_imports_go_one_way():
    for part, module in imports():
        library, _, rest = module.partition(".")
        if library == "mark1" and rest != "__version__":
            assert ORDER.index(rest.partition(".")[0]) <= ORDER.index(part), f"{part} imports {module}"
        assert library != "pygame" or part == "hosts"
        assert part != "panel" or library in ("mark1", "numpy", *sys.stdlib_module_names), f"panel imports {module}"
        assert library != "pickle"
        assert part != "hardware" or library in ("mark1", "numpy", "dataclasses", "typing", "collections", "operator")


def test_help_and_the_first_frame_load_no_heavy_library():
    script = """
import sys, mark1.cli
for arguments in (["--help"], ["panel", "--screenshot", "p.png"]):
    try: mark1.cli.main(arguments)
    except SystemExit as stop: assert not stop.code
print({"numba", "sklearn", "scipy", "matplotlib", "pygame", "starlette", "uvicorn", "segno"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").endswith("{'pygame'}\n")
