"""`uv run main.py` must need no compiler, whichever Python uv picks."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

LOCK = tomllib.loads((Path(__file__).parents[1] / "uv.lock").read_text("utf-8"))
MINORS = [minor for minor in range(8, 30) if f"3.{minor}.1" in SpecifierSet(LOCK["requires-python"])]
SYSTEMS = {  # sys_platform, platform_system, platform_machine -> the platform tags that it installs
    ("win32", "Windows", "AMD64"): "win_amd64",
    ("darwin", "Darwin", "arm64"): "macosx_.*_(arm64|universal2)",
    ("linux", "Linux", "x86_64"): "manylinux.*_x86_64",
    ("linux", "Linux", "aarch64"): "manylinux.*_aarch64",
}


def needed(dependencies, environment):
    for wanted in dependencies:
        if "marker" not in wanted or Marker(wanted["marker"]).evaluate(environment):
            (package,) = [
                each
                for each in LOCK["package"]
                if each["name"] == wanted["name"] and wanted.get("version") in (None, each.get("version"))
            ]
            yield package
            yield from needed(package.get("dependencies", []), environment)


def fits(tag, minor, platforms):
    stable = tag.abi in ("abi3", "none") and int(tag.interpreter[3:] or 0) <= minor
    python = tag.interpreter[:3] in ("cp3", "py3") and (tag.abi == f"cp3{minor}" or stable)
    return python and re.fullmatch(f"any|{platforms}", tag.platform)


@pytest.mark.parametrize("system", SYSTEMS, ids=SYSTEMS.values())
@pytest.mark.parametrize("minor", MINORS)
def test_every_dependency_has_a_wheel(minor, system):
    environment = dict(zip(("sys_platform", "platform_system", "platform_machine"), system, strict=True))
    environment |= {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.1"}
    (wordlab,) = [package for package in LOCK["package"] if package["name"] == "wordlab"]
    packages = list(needed(wordlab["dependencies"] + wordlab["dev-dependencies"]["dev"], environment))
    compiled = {
        package["name"]
        for package in packages
        if not any(
            fits(tag, minor, SYSTEMS[system])
            for wheel in package.get("wheels", [])
            for tag in parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
        )
    }
    assert len(packages) > 20 and compiled == set()
