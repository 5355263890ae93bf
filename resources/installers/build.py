"""Build the installers, on Linux, into dist/.

    uv run resources/installers/build.py [windows] [linux] [macos]

Each holds conda-forge's Python and the locked wheels. It needs uv and micromamba, and NSIS for Windows.
"""

import argparse
import os
import plistlib
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import LINUX, MACOS, PYTHON, WINDOWS, make_bundle
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from wordlab.storage.model_file import MODEL_SUFFIX
from wordlab.version import VERSION
from wordlab_gui.app.desktop import APP_ID

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ICON = ROOT / "resources" / "icons" / "wordlab.svg"


def build_windows(scratch: Path, dist: Path) -> Path:
    stage, output = scratch / "Wordlab", dist / f"Wordlab-{VERSION}-setup.exe"
    make_bundle(WINDOWS, stage / "python", stage, scratch)
    # A ._pth file makes this Python ignore PYTHONHOME, PYTHONPATH and the user's own packages.
    paths = stage / "python" / f"python{PYTHON.replace('.', '')}._pth"
    paths.write_text("DLLs\nLib\nLib\\site-packages\n", newline="\r\n")
    (stage / "wordlab.cmd").write_text('@"%~dp0python\\python.exe" -m wordlab_gui %*\n', newline="\r\n")
    _write_icon(stage / "wordlab.ico", 256)
    names = {"STAGE": stage, "VERSION": VERSION, "APP_ID": APP_ID, "OUT": output}
    command = [
        "makensis",
        "-V2",
        *(f"-D{name}={value}" for name, value in names.items()),
        HERE / "wordlab.nsi",
    ]
    subprocess.run(command, check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    return output


def build_linux(scratch: Path, dist: Path) -> Path:
    stage = scratch / "Wordlab"
    make_bundle(LINUX, stage / "python", stage, scratch)
    _write_launcher(stage / "wordlab", "python")
    shutil.copy(ICON, stage)
    shutil.copy(HERE / "add-to-menu", stage)
    return _archive(stage, dist / f"Wordlab-{VERSION}-linux-x86_64.tar.gz")


def build_macos(scratch: Path, dist: Path) -> Path:
    contents = scratch / "Wordlab.app" / "Contents"
    make_bundle(MACOS, contents / "Resources" / "python", contents / "Resources", scratch)
    _write_launcher(contents / "MacOS" / "Wordlab", "../Resources/python")
    _write_icon(contents / "Resources" / "wordlab.icns", 512)
    model_type = f"{APP_ID}.model"
    information = {
        "CFBundleName": "Wordlab",
        "CFBundleExecutable": "Wordlab",
        "CFBundleIdentifier": APP_ID,
        "CFBundleIconFile": "wordlab.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "LSMinimumSystemVersion": "14.4",
        "LSArchitecturePriority": ["arm64"],
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {"CFBundleTypeRole": "Viewer", "LSHandlerRank": rank, "LSItemContentTypes": types}
            for rank, types in (("Owner", [model_type]), ("Alternate", ["public.data", "public.folder"]))
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": model_type,
                "UTTypeDescription": "Wordlab model",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [MODEL_SUFFIX[1:]]},
            }
        ],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(information))
    return _archive(contents.parent, dist / f"Wordlab-{VERSION}-macos-arm64.tar.gz")


def _write_launcher(path: Path, python: str) -> None:
    """`python` is the bundle's folder, relative to the launcher, which may be reached through a link."""
    path.parent.mkdir(exist_ok=True)
    program = f'"$(dirname "$(readlink -f "$0")")/{python}/bin/python{PYTHON}"'
    path.write_text(f'#!/bin/sh\nexec {program} -I -m wordlab_gui "$@"\n')
    path.chmod(0o755)


def _write_icon(path: Path, pixels: int) -> None:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(pixels, pixels))
    if not reader.read().save(str(path)):
        raise SystemExit(f"Qt could not write {path.name}.")


def _archive(folder: Path, output: Path) -> Path:
    with tarfile.open(output, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name)
    return output


BUILDERS = {"windows": build_windows, "linux": build_linux, "macos": build_macos}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the installers.")
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help="windows, linux or macos. Default: all.")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="FOLDER")
    options = parser.parse_args()
    if unknown := set(options.systems) - BUILDERS.keys():
        parser.error(f"there is no installer for {', '.join(unknown)}")
    options.output.mkdir(parents=True, exist_ok=True)
    for system in options.systems or BUILDERS:
        with TemporaryDirectory() as folder:
            built = BUILDERS[system](Path(folder), options.output.resolve())
        print(f"{built}: {built.stat().st_size / 1e6:.1f} MB")
