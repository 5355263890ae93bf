"""Running whole processes, and the rows that a suite reports."""

import json
import lzma
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]


@dataclass
class Run:
    seconds: float
    peak_mb: float
    output: str

    def json(self):
        return json.loads(self.output)


@dataclass
class Row:
    """One line of the report. `ratio` is the peer's time over ours."""

    name: str
    ours: str
    peer: str = ""
    ratio: float | None = None
    target: str = ""
    met: bool | None = None

    def __str__(self):
        ratio = "" if self.ratio is None else f"{self.ratio:.1f}x"
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"| {self.name} | {self.ours} | {self.peer} | {ratio} | {self.target} | {verdict} |"


def at_most(name, value, limit, unit="s", peer=None):
    def shown(number):
        return f"{number:,.{2 if unit == 's' else 0}f} {unit}"

    target = f"at most {round(limit, 1):,g} {unit}"
    return Row(name, shown(value), shown(peer) if peer else "", target=target, met=bool(value <= limit))


def sooner(name, seconds, peer_seconds, times, peer=""):
    """Met if we are so many times as fast. `peer_seconds` is None if the peer is not installed."""
    if peer_seconds is None:
        return Row(name, f"{seconds:.3g} s", target=f"{times}x")
    ratio, theirs = peer_seconds / seconds, f"{peer} {peer_seconds:.3g} s".strip()
    return Row(name, f"{seconds:.3g} s", theirs, ratio, f"{times}x", ratio >= times)


@dataclass
class Bench:
    data: Path
    scratch: Path

    def text(self, name):
        """A file of the data folder, unpacked once if it is kept as .xz."""
        if (self.data / name).exists():
            return self.data / name
        unpacked = self.scratch / name
        if not unpacked.exists():
            with lzma.open(self.data / f"{name}.xz") as packed, unpacked.open("wb") as file:
                shutil.copyfileobj(packed, file)
        return unpacked


def table(corner, columns):
    """The lines of a table, from {column: {row: cell}}."""
    yield f"| {corner} | {' | '.join(columns)} |\n{'|---' * (1 + len(columns))}|"
    for row in dict.fromkeys(row for cells in columns.values() for row in cells):
        yield f"| {row} | {' | '.join(cells.get(row, '') for cells in columns.values())} |"
    yield ""


def run(*command, stdin=None, env=None, interrupt_after=None):
    """Time a process, and sample its resident memory."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdin=stdin, stdout=output, stderr=errors, env=env, cwd=ROOT
        )
        peak, ended = [0], threading.Event()
        watcher = threading.Thread(target=_watch_memory, args=(process.pid, peak, ended))
        watcher.start()
        try:
            process.wait(interrupt_after)
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGINT)
            process.wait()
        seconds = time.perf_counter() - began
        ended.set()
        watcher.join()
        output.seek(0), errors.seek(0)
        if process.returncode:
            raise RuntimeError(f"{command} failed: {errors.read().decode(errors='replace')[-2000:]}")
        return Run(seconds, peak[0] / 1e6, output.read().decode())


def median_runs(*works, seconds=lambda result: result.seconds):
    """Call each of them in turn, for three rounds. Gives each one's run of median time, or its None."""
    rounds = [[work() for work in works] for _ in range(3)]
    return [runs[0] and sorted(runs, key=seconds)[1] for runs in zip(*rounds, strict=True)]


def wordlab(*arguments, **options):
    return run(sys.executable, ROOT / "main.py", *arguments, **options)


def _watch_memory(pid, peak, ended):
    try:
        process = psutil.Process(pid)
        while not ended.wait(0.02):
            peak[0] = max(peak[0], process.memory_info().rss)
    except psutil.Error:
        pass
