import errno
import threading

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from wordlab.messages import WordlabError
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab.models.kinds import KINDS
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.state import training_queue
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.state.tasks import running_jobs


@pytest.fixture
def reopen(state, qtbot):
    """A second state on the same workspace, with everything loaded."""
    states = []

    def reopen():
        states.append(other := State())
        other.errors = []
        other.error_reported.connect(other.errors.append)
        assert other.restore()
        qtbot.waitUntil(
            lambda: not other.opening.running and all(r.status is not RunStatus.LOADING for r in other.runs),
            timeout=60_000,
        )
        return other

    yield reopen
    for other in states:
        other.close()
        other.deleteLater()


def wait_for_ever(job):
    while True:
        job.checkpoint()
        threading.Event().wait(0.001)


def test_a_newer_request_supersedes_an_older(state, settle):
    task, results = state.task(state), []
    task.start(wait_for_ever, results.append)
    task.start(lambda job: "skipped", results.append)
    task.start(lambda job: "newest", lambda result: results.append((result, threading.current_thread())))
    settle()
    assert results == [("newest", threading.main_thread())]


def test_a_task_delivers_partial_results_and_reports_its_error(state, settle, errors):
    seen, partials = threading.Event(), []

    def work(job):
        job.partial = "half"
        seen.wait(60)
        raise WordlabError("No good.")

    state.task(state).start(work, on_partial=lambda partial: (partials.append(partial), seen.set()))
    settle()
    assert (partials, errors.pop()) == (["half"], "No good.")


def test_deleting_a_tasks_owner_cancels_it(state, qtbot):
    owner = QObject()
    state.task(owner).start(wait_for_ever)
    owner.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qtbot.waitUntil(lambda: not running_jobs())


@pytest.mark.parametrize("kind", KINDS)
def test_a_run_knows_its_protocols_without_its_model(kind):
    run = Run("", kind, None, RunStatus.QUEUED, None)
    for protocol in (LanguageModel, EmbeddingModel):
        assert run.is_a(protocol) == issubclass(KINDS[kind].model_class, protocol)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "no text"), (bytes(range(256)) * 9, "text"), (None, "a.txt")]
)
def test_a_bad_file_is_named_and_the_open_corpus_stays(
    state, open_text, settle, errors, tmp_path, content, cause
):
    corpus = open_text()
    if content is not None:
        (tmp_path / "a.txt").write_bytes(content)
    state.open_corpus([str(tmp_path / "a.txt")])
    settle()
    message = errors.pop()
    assert "a.txt" in message and cause in message and state.corpus is corpus


def test_train_all_trains_what_is_missing_of_the_six(state, add_run, settle):
    add_run("ngram")
    state.train_all()
    state.train_all()
    settle()
    names = ["4-gram", "Skip-gram NS", "CBOW NS", "CBOW HS", "Skip-gram HS", "NPLM"]
    assert [run.name for run in state.ready_runs()] == names
    assert len({run.colour for run in state.runs}) == 6


def test_the_corpus_and_its_runs_come_back(state, add_run, settle, reopen):
    state.rename(add_run("ngram"), "<b>mine</b>")
    state.delete(add_run("ngram", order=2))
    state.set_hold_out(False)
    vectors = add_run("cbow").model.vectors
    other = reopen()
    assert [(r.id, r.name, r.colour) for r in other.runs] == [(r.id, r.name, r.colour) for r in state.runs]
    assert [run.dataset for run in other.runs] == [
        other.split,
        other.dataset,
    ] and other.split is not other.dataset
    np.testing.assert_array_equal(other.runs[1].model.vectors, vectors)


def test_deleting_a_model_that_is_still_loading_is_quiet(state, add_run, open_text, settle):
    first, _ = add_run("ngram").corpus_id, add_run("cbow")
    open_text("a b c")
    state.corpus_opened.connect(lambda: state.delete(state.runs[1]))
    state.switch_corpus(first)
    settle()
    assert [run.kind for run in state.ready_runs()] == ["ngram"]


def test_a_damaged_model_is_reported_and_the_rest_open(state, add_run, reopen):
    damaged, _ = add_run("ngram"), add_run("cbow")
    path = Workspace(state.folder).model_path(state.corpus_id, damaged.id)
    path.write_bytes(path.read_bytes()[:-8] + b"spoiled!")
    other = reopen()
    assert [run.status for run in other.runs] == [RunStatus.FAILED, RunStatus.READY]
    assert "damaged" in other.errors.pop()


def test_a_model_with_a_broken_header_is_listed_and_can_be_deleted(state, add_run, reopen):
    broken = add_run("ngram")
    path = Workspace(state.folder).model_path(state.corpus_id, broken.id)
    path.write_bytes(b"spoiled!" + path.read_bytes()[8:])
    other = reopen()
    [run] = other.runs
    assert run.status is RunStatus.FAILED and path.name in other.errors.pop()
    other.delete(run)
    assert other.close() and not path.exists()


def test_a_paused_run_stands_still_and_a_stopped_one_can_be_continued(state, long_run, settle, qtbot):
    state.training_queue.set_paused(True)
    qtbot.waitUntil(lambda: long_run.model is not None)
    progress = long_run.job.progress
    qtbot.wait(100)
    assert long_run.status is RunStatus.PAUSED and long_run.job.progress is progress
    state.stop(long_run)
    settle()
    stopped_at = long_run.log.completed
    assert long_run.status is RunStatus.READY and 0 < stopped_at < 1
    assert state.train_further(long_run) is long_run
    qtbot.waitUntil(lambda: long_run.log.completed > stopped_at, timeout=60_000)


def test_training_further_leaves_the_finished_model_alone(state, add_run, settle):
    first = add_run("cbow", epochs=2)
    model, second = first.model, state.train_further(first)
    settle()
    assert first.model is model and second.name == "CBOW NS (2)"
    assert second.log.losses[-1].tokens > first.log.losses[-1].tokens


def test_snapshots_come_only_while_a_view_watches(state, long_run, qtbot, monkeypatch):
    monkeypatch.setattr(training_queue, "SNAPSHOT_SECONDS", 0)
    qtbot.addWidget(view := QWidget())
    state.watch(view, [long_run])
    qtbot.wait(150)
    assert long_run.model is None
    view.show()
    qtbot.waitUntil(lambda: long_run.model is not None, timeout=60_000)
    first = long_run.model
    qtbot.waitUntil(lambda: long_run.model is not first, timeout=60_000)
    assert not np.array_equal(first.vectors, long_run.model.vectors)


def test_a_long_run_is_checkpointed(state, long_run, qtbot, monkeypatch, reopen):
    monkeypatch.setattr(training_queue, "CHECKPOINT_SECONDS", 0)
    qtbot.waitUntil(Workspace(state.folder).model_path(state.corpus_id, long_run.id).exists, timeout=60_000)
    [recovered] = reopen().runs
    assert recovered.can_train_further and 0 < recovered.log.completed < 1


def test_a_run_goes_on_while_another_corpus_is_open(state, long_run, settle, qtbot):
    first = state.corpus_id
    state.open_text("a b c", "other")
    qtbot.waitUntil(lambda: state.corpus.name == "other", timeout=60_000)
    assert state.runs == [] and long_run.active
    state.training_queue.stop()
    settle()
    state.switch_corpus(first)
    settle()
    assert [run.id for run in state.ready_runs()] == [long_run.id]


def test_deleting_in_mid_run_lets_the_queue_go_on(state, long_run, settle, reopen):
    following = state.train("ngram")
    state.delete(long_run)
    settle()
    assert state.ready_runs() == [following] and [run.id for run in reopen().runs] == [following.id]


def test_deleting_a_corpus_in_mid_run_leaves_nothing(state, long_run, settle):
    state.delete_corpus(state.corpus_id)
    settle()
    assert (state.corpus, state.corpora, list((state.folder / "corpora").iterdir())) == (None, [], [])


def test_a_model_survives_another_instance_deleting_its_corpus(state, add_run, reopen):
    add_run("ngram")
    Workspace(state.folder).delete_corpus(state.corpus_id)
    run = add_run("cbow")
    assert [other.id for other in reopen().runs] == [run.id]


def test_on_a_full_disk_the_model_stays_in_memory(state, open_text, settle, errors, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    open_text()
    first = state.corpus_id
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        run = state.train("ngram")
        settle()
    assert "No space left" in errors.pop() and state.unsaved_runs() == [run]
    open_text("a b c")
    state.switch_corpus(first)
    settle()
    assert state.ready_runs() == [run]


def test_a_workspace_that_cannot_be_made_still_trains(qapp, qtbot, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WORDLAB_HOME", str(tmp_path / "file" / "workspace"))
    state, errors = State(), []
    state.error_reported.connect(errors.append)
    state.open_text("a b c", "tiny")
    qtbot.waitUntil(lambda: bool(errors), timeout=60_000)
    run = state.train("ngram")
    qtbot.waitUntil(lambda: state.unsaved_runs() == [run], timeout=180_000)
    assert "could not be kept" in errors[0] and "Save model as" in errors[1]
    state.close()
