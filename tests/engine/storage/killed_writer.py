"""A process that trains and saves into a workspace until it is killed, and the check of what it leaves."""

import subprocess
import sys
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np

from tests.support import corpus_of, topic_text
from wordlab.models.kinds import KINDS
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import Workspace
from wordlab.storage.workspace.run_file import RunLabel


def write_for_ever(folder):
    """Prints each run's id once it is saved. Runs are saved again and again, as checkpoints are."""
    workspace, text = Workspace(folder), SplitCorpus.of(corpus_of(topic_text(3000)))
    settings = KINDS["cbow"].settings_class(dim=2048, epochs=1, threads=1)
    for number in count():
        if number % 20 == 0:
            model = train_model("cbow", text.split, settings, Job())
        workspace.save_corpus(text)
        workspace.save_run(text.id, f"run{number % 3}", RunLabel("kept", held_out=True), model)
        print(text.id, f"run{number % 3}", flush=True)
        doomed = replace(text, id="doomed")
        workspace.save_corpus(doomed)
        workspace.save_run(doomed.id, "run", RunLabel("kept"), model)
        workspace.delete_corpus(doomed.id)


def kill_a_writer(folder, delay, program=(__name__,)):
    """Kill it this long after its first save. Returns the (corpus id, run id) pairs that it had saved."""
    command = [sys.executable, "-m", *program, folder]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[3]
    ) as writer:
        first = writer.stdout.readline()
        time.sleep(delay)
        assert writer.poll() is None
        writer.kill()
        return {tuple(line.split()) for line in [first, *writer.stdout] if line.endswith("\n")}


def check_nothing_is_lost(folder, saved):
    workspace, found = Workspace(folder), set()
    workspace.sweep()
    corpora, problems = workspace.corpora()
    assert not problems
    for entry in corpora:
        text = workspace.load_corpus(entry.id)
        runs, problems = workspace.runs(entry.id)
        assert not problems
        for run in runs:
            model = load_model(workspace.model_path(entry.id, run.id))
            assert run.label.name.startswith("kept") and np.isfinite(model.vectors).all()
            assert model.vocabulary.words == text.split.vocabulary.words
            found.add((entry.id, run.id))
    assert saved and saved <= found


if __name__ == "__main__":
    write_for_ever(Path(sys.argv[1]))
