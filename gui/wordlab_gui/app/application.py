"""The running application: its state, its window, the first launch, and uncaught errors."""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from wordlab.corpus.text.chinese import has_chinese, segment
from wordlab.messages import WordlabError, describe_error, tr
from wordlab_gui.app import language, startup_errors, theme
from wordlab_gui.app.desktop import FileRequests, claim_identity
from wordlab_gui.app.log import open_log
from wordlab_gui.app.warm_up import WarmUp, import_views
from wordlab_gui.shell.window import Window
from wordlab_gui.state.state import State
from wordlab_gui.widgets import model_files

logger = logging.getLogger(__name__)

_HEAD_START_MS = 1000  # for the open tab, before the others are imported


class Application(QObject):
    def __init__(self, tab: str = "", files: Sequence[str] = ()) -> None:
        super().__init__()
        claim_identity()
        self._files = [str(Path(file).resolve()) for file in files]  # to open once the window is up
        self._begun = False
        self.state = state = State()
        self._log = open_log()
        self._hook, sys.excepthook = sys.excepthook, self._report_uncaught
        self._early: list[str] = []  # problems from before there is a window to show them
        state.error_reported.connect(self._note_early)
        QApplication.setWindowIcon(QIcon(str(theme.RESOURCES / "icons" / "wordlab.svg")))
        self._warm_up = WarmUp(state)
        if self._wants_chinese() or state.preferences.get("reads_chinese", False):
            segment("中")  # loading jieba holds the GIL for a tenth of a second: better before the window
        if not state.preferences.get("corpus", ""):  # the first start
            state.preferences.set("first_steps", state.preferences.get("first_steps", True))
        self._apply_appearance()
        self.window = Window(state, tab)
        self.window.look_changed.connect(self.rebuild, Qt.ConnectionType.QueuedConnection)
        self.window.show()
        state.error_reported.disconnect(self._note_early)
        for message in self._early:
            self.window.banner.add(message)
        self._check_font()
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.commitDataRequest.connect(self.save_for_log_off)
        if sys.platform == "darwin":  # elsewhere the filter would only slow every event
            FileRequests(application, self.open_files)
        state.corpus_changed.connect(self._notice_chinese)
        state.opening.running_changed.connect(self._open_models, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(0, self, self._begin)
        QTimer.singleShot(_HEAD_START_MS, self, lambda: state.task(self).start(import_views))

    def close(self, seconds: float) -> bool:
        """Returns whether all work ended within this time."""
        self._warm_up.stop()
        if self.window.isVisible():
            self.window.keep()
            self.window.hide()
        ended = self.state.close(seconds)
        self.window.deleteLater()
        QApplication.sendPostedEvents(self.window, QEvent.Type.DeferredDelete)
        sys.excepthook = self._hook
        logging.getLogger().removeHandler(self._log)
        self._log.close()
        return ended

    def save_for_log_off(self) -> None:
        """The system may now end the process without closing the window, or call the log-off off."""
        self.window.keep()
        self.state.save_everything()
        self.state.training_queue.resume_after_hold()

    def open_files(self, files: Sequence[str]) -> None:
        """Texts become the open corpus. Models join its list, once it is open."""
        self._files += files
        if not self._begun:
            return
        if texts := [file for file in self._files if not model_files.looks_like_model(Path(file))]:
            self._files = [file for file in self._files if file not in texts]
            self.state.open_corpus(texts)
        self._open_models()

    def _open_models(self) -> None:
        while self._begun and self._files and not self.state.opening.running:
            model_files.open_model(self.state, Path(self._files.pop(0)))

    def rebuild(self) -> None:
        """Show the window in the theme, language and scale that are now chosen."""
        self.window.rebuild(self._apply_appearance)
        self._check_font()

    def _note_early(self, message: str) -> None:
        self._early.append(message)

    def _wants_chinese(self) -> bool:
        return language.resolve(self.state.preferences.get("language", "system")) != "en"

    def _apply_appearance(self) -> None:
        language.apply("zh_CN" if self._wants_chinese() and _has_chinese_font() else "en")
        theme.apply(self.state.preferences.get("theme", "system"), self.state.preferences.get("scale", 100))

    def _follow_system(self) -> None:
        if self.state.preferences.get("theme", "system") == "system" and not QApplication.activeModalWidget():
            self.rebuild()

    def _begin(self) -> None:
        """Reopen the last corpus, or on the first launch open a sample."""
        state = self.state
        if self._wants_chinese() or state.preferences.get("reads_chinese", False):
            self._warm_up.start_pinyin()
        if not state.restore():
            state.open_corpus(["sample:zh" if language.system_language() == "zh_CN" else "sample:en"])
        self._begun = True
        self.open_files([])
        state.corpus_changed.connect(self._welcome, Qt.ConnectionType.SingleShotConnection)

    def _welcome(self) -> None:
        """Until one has been trained, an n-gram is trained without being asked for."""
        state = self.state
        untrained = state.corpus and not (state.runs or state.last_queue)
        if untrained and not state.preferences.get("welcomed", False):
            state.train("ngram")
            state.notify(
                tr("The first start takes a little longer, while Wordlab compiles itself for this computer.")
            )
            state.training_queue.finished.connect(self._welcomed, Qt.ConnectionType.SingleShotConnection)
        else:
            self._warm_up.start()

    def _welcomed(self) -> None:
        self.state.preferences.set("welcomed", True)
        self.state.notify("")
        self._warm_up.start()

    def _notice_chinese(self) -> None:
        corpus = self.state.corpus
        if corpus and has_chinese("".join(corpus.vocabulary.words[:200])):
            self.state.preferences.set("reads_chinese", True)
            self._check_font(for_text=True)

    def _check_font(self, for_text: bool = False) -> None:
        if (for_text or self._wants_chinese()) and not _has_chinese_font():
            self.state.report_error(startup_errors.no_chinese_font())

    def _report_uncaught(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if not isinstance(error, WordlabError):
            logger.error("Unexpected error", exc_info=(kind, error, trace))
        self.state.report_error(describe_error(error))


def _has_chinese_font() -> bool:
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese))
