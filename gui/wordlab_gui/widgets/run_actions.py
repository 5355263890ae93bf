"""What can be done to a run, and how its state is put in words. Menus, the sidebar and Train share these."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from wordlab.messages import describe_bytes, tr
from wordlab.models.base import LanguageModel
from wordlab.models.imported import is_import
from wordlab.runtime.jobs import Progress
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs, model_files
from wordlab_gui.widgets.methods import copy_methods, run_methods
from wordlab_gui.widgets.reading_dialog import ReadingDialog
from wordlab_gui.widgets.text import corpus_title, duration, percent, short_number


def status_text(run: Run) -> str:
    """A word or two."""
    if run.status is RunStatus.TRAINING:
        fraction = run.job.progress.fraction if run.job else None
        return "…" if fraction is None else f"{fraction:.0%}"
    if run.status is not RunStatus.READY:
        return {
            RunStatus.QUEUED: tr("queued"),
            RunStatus.PAUSED: tr("paused"),
            RunStatus.LOADING: tr("loading"),
            RunStatus.FAILED: tr("failed"),
        }.get(run.status, "")
    if run.problem:
        return tr("not saved")
    if run.log.diverged:
        return tr("diverged")
    return tr("stopped") if run.log.completed < 1 else tr("done")


def progress_text(progress: Progress) -> str:
    parts = [progress.stage]
    if progress.words_per_second:
        parts.append(tr("{speed} words/s", speed=short_number(progress.words_per_second)))
    if progress.seconds_left is not None:
        parts.append(tr("{time} left", time=duration(max(1, progress.seconds_left))))
    return " · ".join(filter(None, parts))


def summary(run: Run) -> str:
    """A line on where a run stands."""
    if run.job:
        return tr("Paused") if run.status is RunStatus.PAUSED else progress_text(run.job.progress)
    if run.status is not RunStatus.READY:
        return tr("Waiting for its turn") if run.active else run.problem or tr("Loading")
    parts = [describe_bytes(run.require_model().size_in_bytes)]
    if run.log.completed < 1:
        parts.insert(0, tr("Stopped at {share}", share=percent(run.log.completed)))
    elif run.log.seconds:
        parts.insert(0, tr("Trained in {time}", time=duration(run.log.seconds)))
    if run.held_out is False:
        parts.append(tr("no test set"))
    return " · ".join(parts)


def further_text(run: Run) -> str:
    return tr("Continue") if run.log.completed < 1 else tr("Train further")


def rename(state: State, parent: QWidget, run: Run) -> None:
    state.rename(run, dialogs.ask_text(parent, tr("Rename"), tr("The model's name:"), run.name) or "")


def delete(state: State, parent: QWidget, run: Run) -> None:
    """Ask first, unless there is nothing to lose."""
    nothing_yet = run.model is None and run.status is RunStatus.QUEUED
    question = tr("Delete “{name}”?", name=run.name)
    if nothing_yet or dialogs.confirm(parent, question, tr("This cannot be undone."), tr("Delete")):
        state.delete(run)


def delete_corpus(state: State, parent: QWidget) -> None:
    corpus_id = state.corpus_id  # another corpus may finish opening while the question is up
    if state.corpus and dialogs.confirm(
        parent,
        tr("Delete “{name}” and all its models from the workspace?", name=corpus_title(state.corpus.name)),
        tr("This cannot be undone. The files that it was read from are not touched."),
        tr("Delete"),
    ):
        state.delete_corpus(corpus_id)


def fill_run_menu(menu: QMenu, state: State, parent: QWidget, run: Run) -> None:
    def add(icon: str, text: str, action: Callable[[], object], enabled: bool = True) -> None:
        menu.addAction(theme.icon(icon), text, action).setEnabled(enabled)

    if run.status is RunStatus.PAUSED:
        add("play", tr("Resume"), lambda: state.training_queue.set_paused(False))
    elif run.status is RunStatus.TRAINING:
        add("pause", tr("Pause"), lambda: state.training_queue.set_paused(True))
    if run.active:
        add("stop", tr("Stop"), lambda: state.stop(run))
    elif run.can_train_further:
        add("fast-forward", further_text(run), lambda: state.select_run(state.train_further(run)))
    has_model = run.model is not None
    add(
        "content-copy",
        tr("Duplicate"),
        lambda: state.add_model(run.require_model(), run.name, run.held_out),
        has_model,
    )
    add("pencil-outline", tr("Rename…"), lambda: rename(state, parent, run))
    if has_model and run.is_a(LanguageModel) and is_import(run.require_model()):
        add("tune", tr("Reading settings…"), lambda: ReadingDialog(state, parent, run).open())
    menu.addSeparator()
    add("content-save-outline", tr("Save model as…"), lambda: model_files.save(state, parent, run), has_model)
    model_files.fill_export_menu(menu.addMenu(theme.icon("export"), tr("Export as")), state, parent, run)
    described = run.status is RunStatus.READY and run.dataset is not None and bool(run.declared.trainer)
    add(
        "text-box-check-outline",
        tr("Copy methods"),
        lambda: copy_methods(state, parent, lambda: run_methods(run)),
        described,
    )
    menu.addSeparator()
    add("delete-outline", tr("Delete…"), lambda: delete(state, parent, run))
