import ast
import os
import shutil
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

from wordlab.runtime import kernels

CALLEE = "from renamed.runtime.kernels import inline_kernel\n@inline_kernel\ndef inner():\n    return {}\n"
CALLER = (
    "from renamed.callee import inner\nfrom renamed.runtime.kernels import kernel\n"
    "@kernel\ndef outer():\n    return inner()\n"
)
PROGRAM = "from renamed.caller import outer; print(outer(), len(outer.stats.cache_hits))"
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)); "


@pytest.fixture
def run(tmp_path):
    """(the answer, cache hits) of a kernel whose callee gives this answer, in a package of another name."""
    package = tmp_path / "renamed"
    (package / "runtime").mkdir(parents=True)
    shutil.copy(kernels.__file__, package / "runtime")
    (package / "caller.py").write_text(CALLER)
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}

    def run(answer, first=""):
        (package / "callee.py").write_text(CALLEE.format(answer))
        command = [sys.executable, "-B", "-c", first + PROGRAM]
        return tuple(map(int, subprocess.check_output(command, cwd=tmp_path, env=environment).split()))

    return run


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(run):
    assert [run(answer) for answer in (1, 1, 2)] == [(1, 0), (1, 1), (2, 0)]


def test_a_damaged_cache_is_a_miss_and_is_mended(run, tmp_path):
    run(1)
    for damage in (lambda data: b"", lambda data: data[:999] + bytes(99) + data[1098:]):
        for file in tmp_path.rglob("*.nb?"):
            file.write_bytes(damage(file.read_bytes()))
        assert run(1) == (1, 0)
    assert run(1) == (1, 1)


@pytest.mark.skipif(os.name == "nt", reason="It cannot limit a file's size")
def test_a_failed_write_neither_stops_a_kernel_nor_revives_the_old_one(run):
    assert [run(1), run(2, FULL_DISK), run(2)] == [(1, 0), (2, 0), (2, 0)]


def test_a_kernel_runs_with_no_folder_to_cache_in(run):
    assert run(1, "import os; os.makedirs = lambda *_, **__: open(''); ") == (1, 0)


def test_the_rest_of_the_process_keeps_numbas_settings(run):
    check = "from numba import config as c; old = {**vars(c)}; import renamed.caller; assert old == vars(c); "
    assert run(1, check) == (1, 0)


def parsed_imports(path):
    package = ".".join(path.relative_to(kernels._ROOT).parts[:-1])
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            names += [origin, *(f"{origin}.{alias.name}" for alias in node.names)]
    stems = [name.replace(".", "/") for name in names if name.split(".")[0] == package.split(".")[0]]
    files = {kernels._ROOT / f"{stem}{ending}" for stem in stems for ending in (".py", "/__init__.py")}
    return {file for file in files if file.is_file()}


def test_every_import_in_the_package_is_found():
    paths = list((kernels._ROOT / kernels.__name__.split(".")[0]).rglob("*.py"))
    assert any(Path(kernels.__file__) in kernels.imported_files(path) for path in paths)
    for path in paths:
        assert parsed_imports(path) <= set(kernels.imported_files(path)), path


@pytest.mark.parametrize(
    "statement",
    [
        "import os, top.sub.b as c",
        "from top.sub import a, b",
        "from top.sub import (  # (why)\n    a as x,\n    b,\n)",
        "from . import b",
        "from ..sub.b import name",
        "if True:\n    from top.sub.b import name",
    ],
)
def test_every_form_of_import_is_found(statement, tmp_path, monkeypatch):
    monkeypatch.setattr(kernels, "_ROOT", tmp_path)
    monkeypatch.setattr(kernels, "_PACKAGE", "top")
    folder = tmp_path / "top" / "sub"
    folder.mkdir(parents=True)
    (folder / "b.py").touch()
    (folder / "user.py").write_text(statement)
    assert kernels.imported_files(folder / "user.py") == (folder / "b.py",)
