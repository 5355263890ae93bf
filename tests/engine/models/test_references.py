import subprocess
import sys

import pytest

from wordlab.models.ngram import reference as ngram
from wordlab.models.nplm import reference as nplm
from wordlab.models.word2vec import reference as word2vec


@pytest.mark.parametrize("module", [ngram, nplm, word2vec])
def test_a_reference_runs_by_itself_with_only_numpy(module):
    script = (
        "import runpy, sys, numpy; before = set(sys.modules); runpy.run_path(sys.argv[1]);"
        "added = {name.split('.')[0] for name in set(sys.modules) - before};"
        "print(*added - sys.stdlib_module_names - {'numpy'})"
    )
    result = subprocess.run(
        [sys.executable, "-I", "-c", script, module.__file__], capture_output=True, check=True
    )
    assert result.stdout.split() == []
