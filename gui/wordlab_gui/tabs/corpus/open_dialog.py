"""Choosing files or pasting text, with a preview of how it will be read."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QMenu, QPlainTextEdit, QStackedWidget, QWidget

from wordlab.corpus.collecting import short_names
from wordlab.corpus.loading import corpus_name
from wordlab.corpus.preview import Preview, preview_files, preview_text
from wordlab.corpus.readers.sources import without_path
from wordlab.messages import WordlabError, describe_error, tr
from wordlab_gui.state.reading import Reading
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, empty_view
from wordlab_gui.tabs.corpus.reading_form import ReadingForm
from wordlab_gui.tabs.corpus.source_list import SourceList
from wordlab_gui.tabs.corpus.token_view import TokenView
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button, combo_box
from wordlab_gui.widgets.layout import MARGIN, Card, column, panel, row, scrolling
from wordlab_gui.widgets.samples import add_sample_actions
from wordlab_gui.widgets.text import corpus_title, elided_label, label

_TYPING_PAUSE_MS = 120


class OpenDialog(QDialog):
    """It has `sources`, or else it is `pasting`, or else it waits for one of the two."""

    def __init__(self, state: State, parent: QWidget | None, sources: Sequence[str] = ()) -> None:
        super().__init__(parent)
        self._state = state
        self.sources: list[str] = []
        self.pasting = False
        self._earlier = ""  # the id of the corpus that is being read again
        self._file: str | None = None  # chosen for the preview
        self._names: list[str] = []
        self._previewing = state.task(self)
        self._soon = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._soon.timeout.connect(self._preview)

        self.form, self.tokens = ReadingForm(), TokenView()
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Text"))
        self.text.viewport().setAcceptDrops(False)
        self.source_list, self.file = SourceList(), combo_box(tr("The file to preview"))
        self.file.setMinimumWidth(240)
        self.summary, self.found = elided_label("", "muted"), elided_label("", "caption")
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.problem, self.warning = label("", "error", wrap=True), elided_label("", "warning")
        self.open_button = button(tr("Open"), self.accept, primary=True)
        self.paste_button = button(tr("Paste text"), self.paste, icon="content-paste")
        self._pages = QStackedWidget()
        self._lay_out()
        self.open_button.setDefault(True)

        self.form.changed.connect(self._preview)
        self.form.typed.connect(self._soon.start)
        self.source_list.removed.connect(self.set_sources)
        self.file.activated.connect(self._turn_to_file)
        self.form.failed.connect(self._complain)
        self.text.textChanged.connect(self._text_edited)
        self.setWindowTitle(tr("Open text"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.resize(940, 640)
        self.set_sources(sources)

    def set_sources(self, sources: Sequence[str]) -> None:
        self._begin(list(dict.fromkeys(sources)), pasting=False)

    def add_sources(self, sources: Sequence[str]) -> None:
        self.set_sources([*self.sources, *sources])

    def fill_in(self, reading: Reading) -> None:
        self.form.fill_in(reading.tokeniser, reading.files)
        self._earlier = reading.earlier
        if reading.earlier:
            self.setWindowTitle(tr("Read again"))
            self.open_button.setText(tr("Read again"))
        self._begin(list(reading.sources), pasting=bool(reading.text))
        if reading.text:
            self.text.setPlainText(reading.text)
        elif not reading.sources:
            self.warning.setText(tr("This corpus was saved without its sources. Choose its files again."))

    def paste(self) -> None:
        if not self.pasting:
            self._begin([], pasting=True)
        self.text.setFocus()

    def accept(self) -> None:
        if reading := self._reading():
            self._state.read(reading, tr("Pasted text"))
            self._state.show_tab("corpus")
            super().accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add_sources([url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()])

    def _lay_out(self) -> None:
        samples, menu = button(tr("Sample"), icon="book-open-outline"), QMenu(self)
        add_sample_actions(menu, self.add_sources)
        samples.setMenu(menu)
        choosers = [
            button(tr("Add files…"), self._choose_files, icon="file-multiple-outline"),
            button(tr("Add a folder…"), self._choose_folder, icon="folder-outline"),
            self.paste_button,
            samples,
        ]
        cancel = button(tr("Cancel"), self.reject)
        for each in (*choosers, cancel):
            each.setAutoDefault(False)

        formats = tr(
            "Plain text, Word, PDF, EPUB, web pages, tables, subtitles, chats or tagged corpora, in any "
            "encoding, compressed or not. You will see how it is read before it is opened."
        )
        invitation = Empty(
            tr("Drop files or a folder here"),
            formats,
            tr("Choose files…"),
            self._choose_files,
            "tray-arrow-down",
        )
        text = Card(tr("Text"), (self.text, 1), self.found, tools=(self.file,))
        tokens = Card(tr("Tokens, as they will be read"), (self.tokens, 1))
        form = Card("", (scrolling(panel(column(self.source_list, (self.form, 1), spacing=10))), 1))
        form.setFixedWidth(max(self.form.minimumSizeHint().width() + 3 * MARGIN, 290))
        previews = column((text, 1), (tokens, 1), spacing=MARGIN)
        self._pages.addWidget(Card("", (empty_view(invitation), 1)))
        self._pages.addWidget(panel(row(form, (previews, 1), spacing=MARGIN)))
        bottom = row((self.warning, 1), cancel, self.open_button)
        top = row(*choosers, (self.summary, 1))
        self.setLayout(column(top, (self._pages, 1), self.problem, bottom, spacing=MARGIN, margin=MARGIN))

    def _choose_files(self) -> None:
        if paths := dialogs.ask_open_paths(self, tr("Choose files")):
            self.add_sources(list(map(str, paths)))

    def _choose_folder(self) -> None:
        if path := dialogs.ask_folder(self, tr("Choose a folder")):
            self.add_sources([str(path)])

    def _begin(self, sources: list[str], pasting: bool) -> None:
        if self.sources and not sources:
            self.form.forget_files()
        self.sources, self.pasting, self._file = sources, pasting, None
        self.source_list.show_sources(sources)
        self.text.clear()
        self.text.setReadOnly(not pasting)
        self.text.setPlaceholderText(tr("Paste or type your text here") if pasting else "")
        self._pages.setCurrentIndex(1 if sources or pasting else 0)
        self._show(Preview())
        self._preview()

    def _text_edited(self) -> None:
        if self.pasting:
            self._soon.start()

    def _turn_to_file(self, number: int) -> None:
        self._file = self._names[number]
        self._preview()

    def _reading(self) -> Reading | None:
        """None while a list holds something impossible, which is then shown."""
        text = self.text.toPlainText() if self.pasting else ""
        try:
            return Reading(tuple(self.sources), self.form.tokeniser(), self.form.files(), text, self._earlier)
        except WordlabError as error:
            self._previewing.cancel()
            self.open_button.setEnabled(False)
            self._complain(str(error))
            return None

    def _preview(self) -> None:
        if not (reading := self._reading()):
            return
        sources, tokeniser, files, file = reading.sources, reading.tokeniser, reading.files, self._file
        if self.pasting:
            self._previewing.start(
                lambda job: preview_text(reading.text, tokeniser), self._show, on_error=self._show_error
            )
        elif sources:
            self.summary.setText(tr("Looking at {name}…", name=corpus_title(corpus_name(sources))))
            self.open_button.setEnabled(True)  # there is no need to wait for the preview
            self._previewing.start(
                lambda job: preview_files(sources, tokeniser, files, job, file),
                self._show,
                on_error=self._show_error,
            )
        else:
            self._previewing.cancel()

    def _show_error(self, error: BaseException) -> None:
        self._show(Preview(problem=describe_error(error)))

    def _show(self, preview: Preview) -> None:
        if not self.pasting:
            self.text.setPlainText(preview.text)
        self.tokens.set_sentences(preview.sentences)
        self.form.show_found(preview)
        self.summary.setText(self._describe(preview))
        self._show_file(preview)
        self.open_button.setEnabled(bool(preview.sentences) or self._file is not None)
        skipping = preview.skipped and not preview.problem
        self.warning.setText(
            tr("Skipped: {reason}", reason=without_path(*preview.skipped[0])) if skipping else ""
        )
        self._complain(without_path(preview.file, preview.problem))

    def _show_file(self, preview: Preview) -> None:
        names = list(dict.fromkeys([*preview.names, *filter(None, [preview.file])]))
        if names != self._names:
            self._names = names
            self.file.clear()
            self.file.addItems(["/".join(name.split("/")[-2:]) for name in short_names(names)])
        self.file.setVisible(len(names) > 1)
        if preview.file:
            self.file.setCurrentIndex(names.index(preview.file))
        report = preview.report
        removed = report.describe_removed() if report else ""
        notes = [tr(report.format) if report else "", removed and tr("Removed: {what}", what=removed)]
        self.found.setText(" · ".join(filter(None, notes)))
        self.found.setVisible(any(notes))

    def _complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _describe(self, preview: Preview) -> str:
        if not self.sources:
            return ""
        name = corpus_title(corpus_name(self.sources))
        size = QLocale().formattedDataSize(preview.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
        if preview.files > 1:
            return tr("{name}: {count:,} files, {size}", name=name, count=preview.files, size=size)
        return tr("{name}: {size}", name=name, size=size) if preview.size else name
