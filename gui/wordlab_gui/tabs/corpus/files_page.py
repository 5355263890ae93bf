"""How each file of a corpus was read."""

from dataclasses import replace
from pathlib import PurePath

from PySide6.QtWidgets import QWidget

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.readers.document import FileReport
from wordlab.corpus.readers.sources import without_path
from wordlab.messages import tr
from wordlab_gui.state.reading import Reading, encoding_of, with_encoding
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.encoding_box import encoding_box, encoding_name, show_encoding
from wordlab_gui.widgets.layout import column, panel, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import label, tooltip

_WIDEST = (120, 76, 76)  # pixels, of the first columns


class FilesPage(QWidget):
    """Files with a problem come first. Choosing another encoding for one reads the corpus again."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._files: list[FileReport] = []
        self._chosen: FileReport | None = None
        names = tr("File"), tr("Format"), tr("Encoding")
        notes = Column(tr("Removed or skipped"), stretch=True)
        self.table = Table([*map(Column, names), Column(tr("Tokens"), "{:,}"), notes])
        self.details = label("", "caption", wrap=True)
        self.encoding = encoding_box()
        self.encoding.setMinimumWidth(170)
        self._encoding = panel(row(label(tr("Encoding"), "muted"), self.encoding))
        self._encoding.setToolTip(tooltip(tr("Choosing another encoding reads the corpus again.")))
        self.setLayout(column((self.table, 1), row((self.details, 1), self._encoding)))
        self.table.row_chosen.connect(self._choose)
        self.encoding.activated.connect(self._read_again)

    def show_corpus(self, corpus: Corpus) -> None:
        listed = self._files = sorted(corpus.files, key=lambda file: not file.problem)
        self._chosen = None
        self.table.set_rows(
            [
                (
                    PurePath(file.name).name,
                    tr(file.format),
                    encoding_name(file.encoding),
                    file.tokens,
                    describe_losses(file),
                )
                for file in listed
            ]
        )
        for number, widest in enumerate(_WIDEST):
            self.table.setColumnWidth(number, min(self.table.columnWidth(number), widest))
        self._encoding.hide()
        self.details.setText(
            tr("Choose a file to see its details or to change its encoding.") if listed else ""
        )

    def _choose(self, number: int) -> None:
        file = self._chosen = self._files[number]
        text_column = tr("Column: {name}", name=file.column) if file.column else ""
        notes = " · ".join(filter(None, [tr(file.format), text_column, describe_losses(file)]))
        self.details.setText(f"{file.name}\n{notes}")
        settings = self._state.corpus.file_settings if self._state.corpus else None
        self._encoding.setVisible(bool(settings and (file.encoding or file.problem)))
        if settings:
            show_encoding(self.encoding, encoding_of(settings, file.name), file.encoding)

    def _read_again(self) -> None:
        state, file, encoding = self._state, self._chosen, self.encoding.currentData()
        if state.corpus and file:
            reading = Reading.of(state.corpus, state.corpus_id)
            if encoding != encoding_of(reading.files, file.name):
                state.read(replace(reading, files=with_encoding(reading.files, file.name, encoding)))


def describe_losses(file: FileReport) -> str:
    return " · ".join(filter(None, [without_path(file.name, file.problem), file.describe_removed()]))
