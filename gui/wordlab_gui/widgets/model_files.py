"""Models in and out of the window: Wordlab's own files, and other tools' formats."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from wordlab.messages import tr
from wordlab.models.base import Model
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import MODEL_SUFFIX, load_model, save_model
from wordlab.storage.workspace.bundle import BUNDLE_SUFFIX
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs, sharing

_SUFFIXES = {MODEL_SUFFIX, BUNDLE_SUFFIX, ".arpa", ".vec", ".bin"}


def looks_like_model(path: Path) -> bool:
    """For a file that is dropped or reopened. Vectors in a .txt file come in through the menu."""
    suffixes = [suffix.lower() for suffix in path.suffixes]
    return not _SUFFIXES.isdisjoint(suffixes[-2:]) or any(suffix.startswith(".arpa") for suffix in suffixes)


def ask_to_open(state: State, parent: QWidget) -> None:
    name_filter = f"{tr('Wordlab model or bundle')} (*{MODEL_SUFFIX} *{BUNDLE_SUFFIX});;{tr('Any file')} (*)"
    if path := dialogs.ask_open_path(parent, tr("Open model"), name_filter):
        _add(state, path, foreign=False)


def ask_to_import(state: State, parent: QWidget) -> None:
    if path := dialogs.ask_open_path(parent, tr("Import vectors or an ARPA model")):
        open_model(state, path)


def open_model(state: State, path: Path) -> None:
    _add(state, path, foreign=path.suffix.lower() != MODEL_SUFFIX)


def save(state: State, parent: QWidget, run: Run) -> None:
    model = run.require_model()
    if path := dialogs.ask_save_path(parent, tr("Save model"), run.name, {MODEL_SUFFIX: tr("Wordlab model")}):

        def write(job: Job) -> None:
            save_model(model, path)
            run.saved_elsewhere = True

        state.write_file(path, write)


def fill_export_menu(menu: QMenu, state: State, parent: QWidget, run: Run | None) -> None:
    from wordlab.storage.formats.exchange import export_model, formats_for

    def export(name: str, suffix: str, label: str) -> None:
        assert run
        model = run.require_model()
        if path := dialogs.ask_save_path(parent, tr("Export"), run.name, {suffix: label}):
            state.write_file(path, partial(export_model, model, name, path))

    menu.clear()
    for each in formats_for(run.model) if run and run.model else []:
        menu.addAction(f"{tr(each.label)}…", partial(export, each.name, each.suffix, tr(each.label)))
    menu.setEnabled(not menu.isEmpty())


def _add(state: State, path: Path, foreign: bool) -> None:
    if path.suffix.lower() == BUNDLE_SUFFIX:
        sharing.add_bundle(state, path)
        return

    def read(job: Job) -> Model:
        job.report(tr("Loading {name}", name=path.name))
        if not foreign:
            return load_model(path)
        from wordlab.storage.formats.exchange import import_model

        return import_model(path, None, job)

    def add(model: Model) -> None:
        run = state.add_model(model, path.stem)
        state.select_run(run)
        state.notify(" ".join([tr("Added “{name}” to the models.", name=run.name), *model.log.notes]))
        if looks_like_model(path):
            state.preferences.remember_file(path)

    state.imports.add(read, add)
