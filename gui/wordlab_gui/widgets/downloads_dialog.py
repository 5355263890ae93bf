"""The list of downloads, with each one's size and terms."""

from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from wordlab.downloads.catalogue import DOWNLOADS, Download, Use
from wordlab.messages import describe_bytes, tr
from wordlab.runtime.jobs import Progress
from wordlab_gui.app import theme
from wordlab_gui.state.downloader import Downloader
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row
from wordlab_gui.widgets.run_actions import progress_text
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import WrappedHtml, elided_label, ignore_width, label


def show_downloads(state: State, parent: QWidget, name: str = "") -> "DownloadsDialog":
    """Open the list at this download, or else at the first."""
    dialog = DownloadsDialog(state, parent)
    dialog.table.selectRow(list(DOWNLOADS).index(name) if name else 0)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


class DownloadsDialog(QDialog):
    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self._state, self._downloader = state, Downloader.of(state)
        self._chosen = next(iter(DOWNLOADS.values()))
        self.table = Table(
            [
                Column(tr("Name")),
                Column(tr("Used for")),
                Column(tr("Size"), describe_bytes),
                Column(tr("Status")),
            ]
        )
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.details, self.outcome = WrappedHtml(), label(role="warning", wrap=True)
        self.details.setOpenExternalLinks(True)
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.details.setMinimumHeight(5 * self.fontMetrics().lineSpacing())
        ignore_width(self.outcome)
        self.stage, self.bar = elided_label(role="muted"), QProgressBar(textVisible=False)
        self.cancel_button = button(tr("Cancel"), self._downloader.task.stop)
        self._progress = panel(row((self.bar, 1), (self.stage, 1), self.cancel_button))
        self.download_button = button(
            tr("Download"), lambda: self._downloader.start(self._chosen), icon="download", primary=True
        )
        self.file_button = button(
            tr("I have the file…"), self._take_file, tip=tr("Use a file that you fetched by hand.")
        )
        self.open_button = button(tr("Open as a corpus"), self._open, primary=True)
        self.folder_button = button(tr("Show the folder"), self._show_folder)
        self.remove_button = button(tr("Remove"), self._remove)
        buttons = [self.download_button, self.file_button, self.open_button, self.folder_button]
        buttons += [self.remove_button, button(tr("Close"), self.accept)]
        for each in (*buttons, self.cancel_button):
            each.setAutoDefault(False)
        actions = row(*buttons[:-1], STRETCH, buttons[-1])
        self.setLayout(
            column((self.table, 1), self.details, self.outcome, self._progress, actions, margin=MARGIN)
        )
        self.setWindowTitle(tr("Downloads"))
        self.resize(660, 520)
        self.table.row_chosen.connect(self._choose)
        self._downloader.changed.connect(self._fill)
        self._downloader.task.progressed.connect(self._show_progress)
        self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        self._downloader.watched = True

    def hideEvent(self, event: QHideEvent) -> None:
        self._downloader.watched = False

    def _fill(self) -> None:
        uses = {Use.TYPING: tr("Typing"), Use.CORPUS: tr("Training models"), Use.TEST: tr("Testing vectors")}
        self.table.set_rows(
            [(tr(each.title), uses[each.use], each.size, self._status(each)) for each in DOWNLOADS.values()]
        )
        self.table.selectRow(list(DOWNLOADS).index(self._chosen.name))
        self._show_progress(Progress())
        self._show_chosen()

    def _status(self, download: Download) -> str:
        if self._downloader.task.running and download is self._downloader.download:
            return tr("Under way")
        return tr("Ready") if download.ready else ""

    def _choose(self, number: int) -> None:
        self._chosen = list(DOWNLOADS.values())[number]
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen, busy = self._chosen, self._downloader.task.running
        style = f"color: {theme.colours().accent}"
        links = [
            f'<a style="{style}" href="{escape(file.url)}">{escape(file.name)}</a> '
            f"({escape(QUrl(file.url).host())})"
            for file in chosen.files
        ]
        lines = [escape(tr(chosen.description)), escape(tr("Terms of use: {terms}", terms=tr(chosen.terms)))]
        self.details.setText("<br>".join([*lines, ", ".join(links)]))
        self.outcome.setText(self._downloader.outcome if chosen is self._downloader.download else "")
        self.outcome.setVisible(bool(self.outcome.text()))
        self._progress.setVisible(busy)
        for each in (self.download_button, self.file_button):
            each.setVisible(not chosen.complete)
        self.open_button.setVisible(chosen.ready and chosen.use is Use.CORPUS)
        for each in (self.folder_button, self.remove_button):
            each.setVisible(chosen.ready)
        for each in (self.download_button, self.file_button, self.remove_button):
            each.setEnabled(not busy)

    def _show_progress(self, progress: Progress) -> None:
        self.stage.setText(progress_text(progress))
        self.bar.setMaximum(0 if progress.fraction is None else 1000)
        self.bar.setValue(int(1000 * (progress.fraction or 0)))

    def _take_file(self) -> None:
        if path := dialogs.ask_open_path(self, tr("Choose the file that you fetched")):
            self._downloader.start(self._chosen, [path])

    def _open(self) -> None:
        self._state.open_corpus([str(self._chosen.path)])
        self.accept()

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._chosen.path.parent))

    def _remove(self) -> None:
        question = tr("Remove “{name}”?", name=tr(self._chosen.title))
        if dialogs.confirm(self, question, tr("You can download it again."), tr("Remove")):
            self._downloader.remove(self._chosen)
