"""The open corpus and its models for other people: as a report to read, or as a bundle to open."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordlab.messages import tr
from wordlab.models.base import Model
from wordlab.storage.workspace.bundle import BUNDLE_SUFFIX, open_bundle, write_bundle
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import Workspace
from wordlab.storage.workspace.run_file import RunLabel
from wordlab_gui.state.run import RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.text import corpus_title


def save_report(state: State, parent: QWidget) -> None:
    from wordlab.analysis.experiments.report import write_report
    from wordlab_gui.widgets.vector_tests import chosen_tests

    if (text := state.text) and _all_are_ready(state):
        write = partial(write_report, text, _finished(state), chosen_tests(state))
        if path := dialogs.ask_save_path(parent, tr("Save report"), _name(text), {".html": tr("Web page")}):
            state.write_file(path, partial(write, path))


def save_bundle(state: State, parent: QWidget) -> None:
    if (text := state.text) and _all_are_ready(state):
        write, kinds = partial(write_bundle, text, _finished(state)), {BUNDLE_SUFFIX: tr("Wordlab bundle")}
        if path := dialogs.ask_save_path(parent, tr("Save bundle"), _name(text), kinds):
            state.write_file(path, partial(write, path))


def add_bundle(state: State, path: Path) -> None:
    def show(opened: tuple[SplitCorpus, int]) -> None:
        text, added = opened
        state.switch_corpus(text.id)
        state.notify(tr("Opened {name}. Models added: {count}.", name=path.name, count=added))

    state.imports.add(partial(open_bundle, path, Workspace(state.folder)), show)


def _all_are_ready(state: State) -> bool:
    """No model may be left out unnoticed."""
    waiting = [run.name for run in state.runs if run.active or run.status is RunStatus.LOADING]
    if waiting:
        message = tr("Wait for these models to be ready, or stop them: {names}.", names=", ".join(waiting))
        state.report_error(message)
    return not waiting


def _name(text: SplitCorpus) -> str:
    return corpus_title(text.corpus.name).removesuffix(".txt")


def _finished(state: State) -> list[tuple[RunLabel, Model]]:
    return [(run.label, run.require_model()) for run in state.ready_runs()]
