"""Run with the Python that Wordlab is installed for: does it do its main job? It uses the default workspace.

Given the checkout's folder, it also checks that every file was installed, and runs the `wordlab` script.
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from importlib.metadata import files
from pathlib import Path

import psutil

import wordlab
from wordlab.storage.workspace.folder import default_folder

EXAMPLE = """
import sys, wordlab
corpus = wordlab.read("sample:en")
lm = wordlab.train("ngram", corpus, order=3)
assert lm.suggest("I would like ", k=5)[0][0] == "to"
assert lm.score("I like tea.")["perplexity"] < lm.evaluate(text="test.txt")["perplexity"]
vectors = wordlab.train("skipgram", corpus)
assert vectors["monday"].ndim == 1 and "friday" in dict(vectors.neighbors("monday", k=10))
vectors.save("v.wordlab")
assert wordlab.load("v.wordlab").words == vectors.words
assert "PySide6" not in sys.modules
"""
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def check_files(checkout):
    installed = {
        file.as_posix() for file in files("wordlab") if not file.parts[0].endswith((".dist-info", ".."))
    }
    listing = ["git", "ls-files", "engine", "gui", "resources", ":!resources/installers"]
    tracked = subprocess.check_output(listing, cwd=checkout, text=True).split()
    wanted = {
        f"wordlab_gui/{name}" if name.startswith("resources/") else name.partition("/")[2] for name in tracked
    }
    assert wanted <= installed, "files are missing"
    assert all(name.startswith(("wordlab/", "wordlab_gui/")) for name in installed), "files lie elsewhere"


def run(*command, typed=""):
    done = subprocess.run(command, input=typed.encode(), capture_output=True)
    assert done.returncode == 0, ascii(done.stderr.decode(errors="replace"))
    return done.stdout.decode()


def check_api():
    for name in ("engine.py", "gui.py"):
        Path(name).write_text("raise SystemExit('a file of the user was imported')")
    Path("test.txt").write_text("Tea like I.")
    run(sys.executable, "-c", EXAMPLE)


def check_commands(program):
    Path("小说.txt").write_text("我们今天去图书馆看书。\n他喜欢学习中文。\n" * 50, "gbk", newline="\r\n")
    assert json.loads(run(*program, "corpus", "小*.txt", "--json"))["sentences"] == 100
    run(*program, "train", "ngram", "sample:zh", "-o", "模型.wordlab")
    converted = run(*program, "pinyin", "模型.wordlab", typed="nihao\r\nwomenqutushuguan\r\n")
    assert converted.split() == ["你好", "我们去图书馆"]
    run(*program, "export", "模型.wordlab", "--format", "arpa", "-o", "导出.arpa")
    run(*program, "import", "导出.arpa", "-o", "导入.wordlab")
    first, second = (
        json.loads(run(*program, "eval", model, "--text", "小说.txt", "--json"))["perplexity"]
        for model in ("模型.wordlab", "导入.wordlab")
    )
    assert abs(first / second - 1) < 1e-3


def check_window(program):
    """On its first start, the window opens the text that it is given and trains an n-gram with no click."""
    with subprocess.Popen(
        [*program, "小说.txt"], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, **PIPES
    ) as window:
        deadline = time.monotonic() + 300
        while not list(default_folder().rglob("*.wordlab")) and time.monotonic() < deadline:
            assert window.poll() is None, ascii(window.stderr.read())
            time.sleep(0.2)
        family = psutil.Process(window.pid).children(recursive=True)
        window.terminate()
        psutil.wait_procs(family, 10)
    (model,) = wordlab.open_workspace().models("小说.txt").values()
    assert model.suggest("他喜欢", k=1)[0][0] == "学习"


if __name__ == "__main__":
    program = [sys.executable, "-m", "wordlab_gui"]
    if sys.argv[1:]:
        check_files(sys.argv[1])
        program = [Path(sysconfig.get_path("scripts")) / "wordlab"]
    with tempfile.TemporaryDirectory(prefix="语料 é ", ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        check_api()
        check_commands(program)
        check_window(program)
    print(f"Wordlab works on Python {sys.version.split()[0]} for {sys.platform}.")
