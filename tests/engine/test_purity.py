import ast
import sys
from pathlib import Path

import ttt

PACKAGE = Path(ttt.__file__).parent
WORLDLY = {"socket", "sqlite3", "subprocess", "urllib", "http", "logging"}


def nodes():
    for path in PACKAGE.rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_the_package_imports_only_itself_and_the_standard_library():
    modules = {alias.name for n in nodes() if isinstance(n, ast.Import) for alias in n.names}
    modules |= {n.module for n in nodes() if isinstance(n, ast.ImportFrom) and not n.level}
    assert {name.split(".")[0] for name in modules} - (sys.stdlib_module_names - WORLDLY) == {"ttt"}


def test_the_package_neither_prints_nor_asks():
    names = {node.id for node in nodes() if isinstance(node, ast.Name)}
    assert not names & {"print", "input", "open"}
