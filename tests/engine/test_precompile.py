import subprocess
import sys
from pathlib import Path

from tests.support import topic_text

PROGRAM = """
import gc, sys
from numba.core.dispatcher import Dispatcher
from wordlab.runtime import kernels
from wordlab.cli.app import run_command
from wordlab.precompile import precompile

def compiled():
    found = [each for each in gc.get_objects() if issubclass(type(each), Dispatcher)]
    own = [each for each in found if isinstance(each._cache, kernels._Cache)]
    return {(each.py_func.__module__, each.__name__, types) for each in own for types in each.signatures}

precompile()
precompiled = compiled()
assert precompiled
for kind in ("ngram", "nplm", "cbow --loss hs", "cbow --loss ns", "skipgram --loss hs", "skipgram --loss ns"):
    assert run_command(["train", *kind.split(), sys.argv[1], "--holdout", "0.1", "-o", sys.argv[2]]) == 0
print(*compiled() - precompiled, sep="\\n", end="")
"""


def test_after_precompiling_training_needs_no_other_kernel(tmp_path):
    """In a process of its own, where no other test has loaded a kernel."""
    text = tmp_path / "text.txt"
    text.write_text(topic_text())
    command = [sys.executable, "-c", PROGRAM, text, tmp_path / "model"]
    assert subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True) == ""
