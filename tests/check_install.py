"""Run with the Python that Wordlab is installed for: is all of it there, and does it work?"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from importlib.metadata import files
from pathlib import Path

checkout = Path(__file__).resolve().parents[1]
installed = {file.as_posix() for file in files("wordlab") if not file.parts[0].endswith((".dist-info", ".."))}
tracked = subprocess.check_output(
    ["git", "ls-files", "engine", "gui", "resources", ":!resources/installers"], cwd=checkout, text=True
)
wanted = {
    name.replace("resources/", "gui/wordlab_gui/resources/", 1).partition("/")[2] for name in tracked.split()
}
assert wanted <= installed, "files are missing"
assert all(name.startswith(("wordlab/", "wordlab_gui/")) for name in installed), (
    "files lie outside the packages"
)

EXAMPLE = """
import sys, wordlab
corpus = wordlab.read("sample:en")
lm = wordlab.train("ngram", corpus, order=3)
assert lm.suggest("I would like ", k=5)[0][0] == "to"
assert lm.score("I like tea.")["perplexity"] < lm.evaluate(text="test.txt")["perplexity"]
vectors = wordlab.train("skipgram", corpus)
assert vectors["monday"].ndim == 1 and len(vectors.neighbors("monday", k=5)) == 5
vectors.save("v.wordlab")
assert wordlab.load("v.wordlab").words == vectors.words
assert "PySide6" not in sys.modules
"""

command = Path(sysconfig.get_path("scripts")) / "wordlab"
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(WORDLAB_HOME=str(Path("home").resolve()), QT_QPA_PLATFORM="offscreen")
    for name in ("engine.py", "gui.py"):
        Path(name).write_text("raise SystemExit('a file of the user was imported')")
    Path("test.txt").write_text("Tea like I.")
    subprocess.run([sys.executable, "-c", EXAMPLE], check=True)
    subprocess.run([command, "train", "ngram", "sample:zh", "-o", "zh.wordlab"], check=True)
    assert (
        subprocess.check_output([command, "pinyin", "zh.wordlab"], input=b"nihao\n").decode().strip()
        == "你好"
    )
    subprocess.run([command, "train", "cbow", "sample:en", "-o", "en.wordlab"], check=True)
    near = json.loads(subprocess.check_output([command, "neighbors", "en.wordlab", "monday", "--json"]))
    assert "friday" in [row["word"].lower() for row in near]

    # The window opens a sample and trains an n-gram with no click.
    with subprocess.Popen([command]) as window:
        deadline = time.monotonic() + 120
        while not (saved := list(Path("home").rglob("*.wordlab"))) and time.monotonic() < deadline:
            assert window.poll() is None, "the window closed"
            time.sleep(0.2)
        window.terminate()
    assert saved, "the window trained nothing"
print(f"{command} works on Python {sys.version.split()[0]}")
