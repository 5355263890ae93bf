import os

import pytest
from hypothesis import settings

from wordlab.cli.app import run_command

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_cache(pytestconfig, tmp_path_factory):
    """For the pinyin lexicon, in subprocesses too. It is slow to build, so it lasts from run to run."""
    cache = getattr(pytestconfig, "cache", None)
    folder = cache.mkdir("user-cache") if cache else tmp_path_factory.mktemp("user-cache")
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            patch.setenv(variable, str(folder))
        yield


@pytest.fixture(autouse=True)
def private_workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLAB_HOME", str(tmp_path / "workspace"))


@pytest.fixture
def wordlab(capsys):
    """Run a command line in this process: (exit code, standard output, standard error)."""

    def run(*arguments):
        try:
            code = run_command([str(argument) for argument in arguments])
        except SystemExit as exit:
            code = exit.code
        return code, *capsys.readouterr()

    return run
