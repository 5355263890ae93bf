import shutil
import subprocess
import sys
from pathlib import Path

ENGINE = Path(__file__).parents[2] / "engine"
CALLEE = "from engine.kernels import piece\n@piece\ndef inner():\n    return {}\n"
CALLER = (
    "from engine.callee import inner\nfrom engine.kernels import kernel\n"
    "@kernel\ndef outer():\n    return inner()\n"
)
PROGRAM = "from engine.caller import outer; print(outer(), len(outer.stats.cache_hits))"


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(tmp_path):
    package = tmp_path / "engine"
    package.mkdir()
    for name in ("__init__.py", "kernels.py"):
        shutil.copy(ENGINE / name, package)
    (package / "caller.py").write_text(CALLER)

    def answer_and_cache_hits(answer):
        (package / "callee.py").write_text(CALLEE.format(answer))
        return subprocess.check_output([sys.executable, "-B", "-c", PROGRAM], cwd=tmp_path, text=True).split()

    assert [answer_and_cache_hits(answer) for answer in (1, 1, 2)] == [["1", "0"], ["1", "1"], ["2", "0"]]
