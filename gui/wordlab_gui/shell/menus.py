"""The menu bar, and with it the shortcuts."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QActionGroup, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu

from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab_gui.shell.about import show_about
from wordlab_gui.shell.corpus_actions import add_corpus_actions
from wordlab_gui.shell.help import show_help
from wordlab_gui.state.reading import Reading
from wordlab_gui.tabs.base import TABS
from wordlab_gui.widgets import model_files, run_actions
from wordlab_gui.widgets.downloads_dialog import show_downloads
from wordlab_gui.widgets.samples import add_sample_actions
from wordlab_gui.widgets.text import literal

if TYPE_CHECKING:
    from wordlab_gui.shell.window import Window

_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"  # on a Mac, F11 shows the desktop


def add_menus(window: "Window") -> None:
    bar = window.menuBar()
    _file(bar.addMenu(tr("&File")), window)
    _models(bar.addMenu(tr("&Models")), window)
    _view(bar.addMenu(tr("&View")), window)
    help = bar.addMenu(tr("&Help"))
    _add(help, tr("Help for this tab"), lambda: show_help(bar, window.tab_name), "F1")
    _add(help, tr("Getting started"), lambda: show_help(bar, "start"))
    folder = QUrl.fromLocalFile(window.state.folder)
    _add(help, tr("Show the workspace folder and log"), lambda: QDesktopServices.openUrl(folder))
    _add(help, tr("About Wordlab"), lambda: show_about(window)).setMenuRole(QAction.MenuRole.AboutRole)


def _add(menu: QMenu, text: str, action: Callable[[], object], shortcut: str = "") -> QAction:
    item = menu.addAction(text)
    item.setShortcut(QKeySequence(shortcut))
    item.triggered.connect(lambda: action())
    return item


def _file(menu: QMenu, window: "Window") -> None:
    state = window.state

    def save() -> None:
        if state.selected_run and state.selected_run.model:
            model_files.save(state, window, state.selected_run)
        else:
            state.notify(tr("Choose a trained model in the list first."))

    def export_dictionary() -> None:
        from wordlab_gui.widgets.dictionary_dialog import DictionaryDialog

        DictionaryDialog(state, window).open()

    def reopen(entry: dict[str, Any]) -> None:
        if "tokeniser" in entry:
            with state.errors_reported():
                state.reading_requested.emit(Reading.from_dict(entry))
        else:
            window.open_paths(entry["sources"])

    def bring_up_to_date() -> None:
        recent.clear()
        for entry in state.preferences.recent():
            first, *others = entry["sources"]
            name = tr("{name} and {count:,} more", name=first, count=len(others)) if others else first
            _add(recent, literal(name), partial(reopen, entry))
        recent.setEnabled(not recent.isEmpty())
        model_files.fill_export_menu(export, state, window, state.selected_run)
        dictionary.setEnabled(state.corpus is not None)

    _add(menu, tr("Open text…"), state.ask_to_open, "Ctrl+O")
    add_sample_actions(menu.addMenu(tr("Open sample")), state.open_corpus)
    _add(menu, tr("Downloads…"), lambda: show_downloads(state, window))
    recent = menu.addMenu(tr("Open recent"))
    menu.addSeparator()
    add_corpus_actions(menu, state, window)
    menu.addSeparator()
    _add(menu, tr("Open model or bundle…"), lambda: model_files.ask_to_open(state, window), "Ctrl+Shift+O")
    _add(menu, tr("Import vectors or ARPA…"), lambda: model_files.ask_to_import(state, window), "Ctrl+I")
    _add(menu, tr("Save model as…"), save, "Ctrl+S")
    export = menu.addMenu(tr("Export as"))
    dictionary = _add(menu, tr("Export to Rime or fcitx5…"), export_dictionary)
    menu.addSeparator()
    _add(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
    menu.aboutToShow.connect(bring_up_to_date)


def _models(menu: QMenu, window: "Window") -> None:
    state = window.state

    def mix() -> None:
        from wordlab_gui.tabs.compare.mix_dialog import MixDialog

        MixDialog(state, window).open()

    def bring_up_to_date() -> None:
        mixing.setEnabled(bool(state.ready_runs(LanguageModel)))
        selected.clear()
        selected.setEnabled(state.selected_run is not None)
        if state.selected_run:
            run_actions.fill_run_menu(selected, state, window, state.selected_run)

    _add(menu, tr("Train all"), state.train_all, "Ctrl+T")
    _add(menu, tr("Pause or resume training"), window.status.training.toggle_pause, "Ctrl+P")
    _add(menu, tr("Stop training"), state.training_queue.stop, "Ctrl+.")
    menu.addSeparator()
    mixing = _add(menu, tr("Mix language models…"), mix)
    selected = menu.addMenu(tr("Selected model"))
    menu.aboutToShow.connect(bring_up_to_date)


def _view(menu: QMenu, window: "Window") -> None:
    for index, (name, title) in enumerate(TABS.items()):
        _add(menu, tr(title), partial(window.go_to_tab, name), f"Ctrl+{index + 1}")
    menu.addSeparator()
    _add(menu, tr("Find a word"), window.find_word, "Ctrl+K")
    _add(menu, tr("Go to the models"), window.go_to_models, "Ctrl+L")
    menu.addActions(window.panel_toggles)
    _add(menu, tr("Full screen"), window.toggle_full_screen, _FULL_SCREEN)
    menu.addSeparator()
    larger = _add(menu, tr("Larger text"), partial(window.change_scale, 1))
    larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])  # + needs Shift on most keyboards
    _add(menu, tr("Smaller text"), partial(window.change_scale, -1), "Ctrl+-")
    _add(menu, tr("Usual text size"), partial(window.change_scale, 0), "Ctrl+0")
    themes = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
    _choice(menu.addMenu(tr("Theme")), window, "theme", themes)
    languages = {"system": tr("Follow the system"), "en": "English", "zh_CN": "简体中文"}
    _choice(menu.addMenu("Language / 语言"), window, "language", languages)


def _choice(menu: QMenu, window: "Window", key: str, choices: dict[str, str]) -> None:
    def choose(value: str) -> None:
        window.state.preferences.set(key, value)
        window.look_changed.emit()

    group = QActionGroup(menu)
    for value, text in choices.items():
        item = group.addAction(_add(menu, text, partial(choose, value)))
        item.setCheckable(True)
        item.setChecked(value == window.state.preferences.get(key, "system"))
