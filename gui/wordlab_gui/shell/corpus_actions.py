"""What can be done with the open corpus, for the File menu and the sidebar."""

from PySide6.QtWidgets import QMenu, QWidget

from wordlab.messages import tr
from wordlab_gui.state.reading import Reading
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs, run_actions, sharing
from wordlab_gui.widgets.text import corpus_title


def add_corpus_actions(menu: QMenu, state: State, parent: QWidget) -> None:
    actions = [
        menu.addAction(tr("Read again with other settings…"), lambda: state.ask_to_read_again()),
        menu.addAction(tr("Rename this corpus…"), lambda: _rename(state, parent)),
        menu.addAction(tr("Export the segmented text…"), lambda: _export(state, parent)),
        menu.addAction(tr("Save a report…"), lambda: sharing.save_report(state, parent)),
        menu.addAction(tr("Save with its models as a bundle…"), lambda: sharing.save_bundle(state, parent)),
        menu.addAction(tr("Delete this corpus…"), lambda: run_actions.delete_corpus(state, parent)),
    ]

    def enable() -> None:
        for action in actions:
            action.setEnabled(state.corpus is not None)

    menu.aboutToShow.connect(enable)


def show_reading(state: State, parent: QWidget, reading: Reading) -> None:
    from wordlab_gui.tabs.corpus.open_dialog import OpenDialog

    dialog = OpenDialog(state, parent)
    dialog.fill_in(reading)
    dialog.open()


def _rename(state: State, parent: QWidget) -> None:
    if corpus := state.corpus:
        name = dialogs.ask_text(parent, tr("Rename"), tr("The corpus's name:"), corpus_title(corpus.name))
        if name and state.corpus is corpus:  # another may finish opening while the question is up
            state.rename_corpus(name)


def _export(state: State, parent: QWidget) -> None:
    from wordlab.storage.segmented_text import write_segmented

    if corpus := state.corpus:
        name = tr("{name} (segmented)", name=corpus_title(corpus.name).removesuffix(".txt"))
        if path := dialogs.ask_save_path(parent, tr("Export"), name, {".txt": tr("Plain text")}):
            state.write_file(path, lambda job: write_segmented(corpus, path, job))
