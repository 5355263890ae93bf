"""A folder that holds Python, Wordlab and its dependencies for any system, and runs from anywhere."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

PYTHON = "3.13"
ROOT = Path(__file__).parents[2]


class System(NamedTuple):
    conda: str  # the platform's name for micromamba
    wheels: str  # and for uv
    library: str  # the standard library's folder


WINDOWS = System("win-64", "x86_64-pc-windows-msvc", "Lib")
LINUX = System("linux-64", "x86_64-manylinux_2_34", f"lib/python{PYTHON}")
MACOS = System("osx-arm64", "aarch64-apple-darwin", f"lib/python{PYTHON}")

# What Wordlab never loads: in Python's folder, in its library, and among the packages.
_UNUSED = "conda-meta etc include libs share man Scripts Tools compiler_compat lib/terminfo lib/pkgconfig"
_UNUSED_ON_WINDOWS = (
    "bin DLLs/_tkinter.pyd DLLs/_test*.pyd Library/include Library/lib Library/share Library/ssl "
    "Library/bin/*.exe Library/bin/t[ck][0-9l]*.dll Library/bin/api-ms-* Library/bin/ucrtbase.dll"
)
_UNUSED_IN_LIBRARY = "test idlelib tkinter turtledemo ensurepip venv"
_UNUSED_PACKAGES = (
    "bin numpy/*/tests numpy/f2py numba/tests numba/cuda/tests pyqtgraph/examples lxml/includes "
    "assets/ccedict.pickle assets/rsh-* assets/h* assets/*/*TITLE* assets/*/*_PoS.csv assets/*/*.utf8 "
    "qtawesome/fonts/[!m]* qtawesome/fonts/materialdesignicons5*"
)
_UNUSED_QT = (
    "qml metatypes resources include typesystems glue doc scripts libexec *.exe opengl32sw.dll "
    "plugins/designer plugins/qml* plugins/sqldrivers plugins/tls plugins/networkinformation "
    "plugins/vectorimageformats"
)
_QT_MODULE = re.compile(r"(?:lib)?(?:Qt6?|pyside6(?=qml))(\w+)")
_UNUSED_QT_MODULES = ("Quick", "Qml", "qml", "Labs", "Designer", "Help", "Sql", "UiTools", "Lottie")


def make_bundle(system: System, python: Path, notices: Path, scratch: Path) -> None:
    """Fill the folder `python`, and put the licences in the folder `notices`."""
    environment = os.environ | {"CONDA_OVERRIDE_OSX": "14.0", "MACOSX_DEPLOYMENT_TARGET": "14.0"}

    def run(*command: str | Path) -> None:
        subprocess.run(command, check=True, cwd=ROOT, env=environment)

    source = ("-c", "conda-forge", "--override-channels", "--platform", system.conda)
    run("micromamba", "create", "-qy", "-p", python, *source, f"python={PYTHON}")
    conda_packages = [json.loads(record.read_text()) for record in sorted(python.glob("conda-meta/*.json"))]
    _restore_binaries(python, conda_packages)
    packages = python / system.library / "site-packages"
    shutil.rmtree(packages)  # pip

    run("uv", "export", "-q", "--frozen", "--no-dev", "--no-emit-project", "-o", scratch / "requirements.txt")
    run("uv", "build", "-q", "--wheel", "--out-dir", scratch)
    install = ("uv", "pip", "install", "-q", "--no-deps", "--no-config", "--only-binary", ":all:")
    target = ("--python-platform", system.wheels, "--python-version", PYTHON, "--target", packages)
    run(*install, *target, "--link-mode", "copy", "-r", scratch / "requirements.txt")
    run(*install, *target, *scratch.glob("wordlab-*.whl"))

    shutil.copy(ROOT / "LICENSE", notices / "LICENSE.txt")
    (notices / "THIRD-PARTY-NOTICES.txt").write_text("\n\n".join(_notices(conda_packages, packages)), "utf-8")
    _trim(system, python, packages)


def _restore_binaries(python: Path, conda_packages: list[dict[str, str]]) -> None:
    """micromamba writes the build folder's name into binaries, which breaks Apple's signatures."""
    for package in conda_packages:
        original = Path(package["extracted_package_dir"])
        for file in json.loads((original / "info" / "paths.json").read_text())["paths"]:
            if file.get("file_mode") == "binary" and file.get("prefix_placeholder"):
                (python / file["_path"]).unlink()
                shutil.copy(original / file["_path"], python / file["_path"])


def _notices(conda_packages: list[dict[str, str]], packages: Path) -> Iterator[str]:
    yield (ROOT / "resources" / "installers" / "notice.txt").read_text("utf-8")
    for name in ("LGPL-3", "GPL-3"):  # Qt's wheels name these, but do not hold them
        yield _notice(name, "", [Path("/usr/share/common-licenses", name)])
    for package in conda_packages:
        files = Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
        yield _notice(f"{package['name']} {package['version']}", package.get("license", ""), files)
    for wheel in sorted(distributions(path=[str(packages)]), key=lambda wheel: wheel.name.lower()):
        named = [file for file in wheel.files or () if re.search("(?i)licen[cs]e|copying|notice", str(file))]
        metadata = wheel.metadata
        classifiers = [each for each in metadata.get_all("Classifier") or () if each.startswith("License")]
        terms = metadata.get_all("License-Expression") or metadata.get_all("License") or classifiers
        yield _notice(f"{wheel.name} {wheel.version}", "\n".join(terms), (packages / file for file in named))


def _notice(title: str, terms: str, files: Iterable[Path]) -> str:
    texts = [file.read_text("utf-8", "replace") for file in sorted(files) if file.is_file()]
    return "\n\n".join([f"{'=' * 78}\n{title}", terms, *texts])


def _trim(system: System, python: Path, packages: Path) -> None:
    qt = packages / "PySide6" / ("" if system is WINDOWS else "Qt")
    patterns = {
        python: f"{_UNUSED} {_UNUSED_ON_WINDOWS * (system is WINDOWS)} **/*.pdb **/*.lib **/*.pyi **/*.a",
        python / system.library: _UNUSED_IN_LIBRARY,
        packages: _UNUSED_PACKAGES,
        qt: _UNUSED_QT,
    }
    unused = [
        path for folder, each in patterns.items() for pattern in each.split() for path in folder.glob(pattern)
    ]
    unused += [path for path in qt.glob("translations/*") if not path.match("qt*_zh_CN.qm")]
    for path in (*packages.glob("PySide6/*"), *qt.glob("lib/*")):
        if (module := _QT_MODULE.match(path.name)) and module[1].startswith(_UNUSED_QT_MODULES):
            unused.append(path)
    for path in unused:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
