"""Run Wordlab and each peer in turn: uv run --group peers python -m tests.benchmarks DATA [SUITE[.PART]...]

A suite is a module bench_NAME.py. Its parts are its functions bench_PART(bench), which yield rows.
"""

import argparse
import signal
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.harness import Bench

HEADER = "| Measure | Wordlab | Peer | Ratio | Target | |\n|---|---|---|---|---|---|\n"  # or a suite's own

suites = sorted(file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py"))
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="The folder of benchmark texts.")
parser.add_argument("suites", nargs="*", default=suites, help=f"Any of: {', '.join(suites)}.")
parser.add_argument("--scratch", type=Path, help="Keep unpacked texts and trained models here.")
options = parser.parse_args()
signal.signal(signal.SIGINT, signal.default_int_handler)  # or a background run's children would ignore it

with tempfile.TemporaryDirectory() as temporary:
    bench = Bench(options.data.resolve(), (options.scratch or Path(temporary)).resolve())
    bench.scratch.mkdir(parents=True, exist_ok=True)
    for wanted in options.suites:
        suite, _, only = wanted.partition(".")
        contents = dict(vars(import_module(f"tests.benchmarks.bench_{suite}")))
        print(f"\n## {wanted}\n\n{contents.get('HEADER', HEADER)}", end="")
        for name, part in contents.items():
            if name.startswith("bench_") and only in ("", name.removeprefix("bench_")):
                for row in part(bench):
                    print(row, flush=True)
