"""Making a figure for a paper from any view."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QDoubleSpinBox, QLineEdit, QWidget

from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, column, row
from wordlab_gui.widgets.picture import CM_PER_INCH, Page, as_shown, draw_file, draw_image, own_title
from wordlab_gui.widgets.text import label

_PREVIEW = QSize(660, 420)
_FLATTEST = 0.4  # height over width, of the size that is suggested


def save_picture(state: State, view: QWidget, path: Path, page: Page | None = None) -> None:
    """Save a widget as SVG or PDF if the name ends so, and otherwise as PNG."""
    contents = draw_file(view, page or as_shown(view), path.suffix)

    def write(job: Job) -> None:
        with replacing(path) as temporary:
            temporary.write_bytes(contents())

    state.write_file(path, write)


class FigureDialog(QDialog):
    """The width, font size and resolution are remembered, so that a paper's figures match."""

    def __init__(self, state: State, view: QWidget, name: str) -> None:
        super().__init__(view.window())
        self.setWindowTitle(tr("Save figure"))
        self._state, self._view, self._name = state, view, name
        self._soon = QTimer(self, singleShot=True, interval=120)
        self._soon.timeout.connect(self._show_preview)
        view.destroyed.connect(self.reject)
        view.repaint()  # a figure learns its own title as it draws
        suggested = own_title(view) or view.windowTitle()
        self.title = QLineEdit(
            suggested, placeholderText=tr("No title"), clearButtonEnabled=True, maxLength=300
        )
        self.title.setAccessibleName(tr("Title"))
        self.title.textChanged.connect(self._edited)
        width = state.preferences.get("figure/width", 16.0)
        self.wide = self._number(tr("Width"), " cm", 4, 100, 1, width)
        shape = view.height() / max(view.width(), 1)
        if not view.layout():  # a chart stretches, where rows of text would leave a gap
            shape = max(shape, _FLATTEST)
        self.high = self._number(tr("Height"), " cm", 3, 100, 1, width * shape)
        self.font_size = self._number(
            tr("Font size"), " pt", 4, 48, 1, state.preferences.get("figure/font", 8.0)
        )
        self.resolution = self._number(
            tr("Resolution"), " dpi", 50, 1200, 0, state.preferences.get("figure/dpi", 300.0)
        )
        self.resolution.setSingleStep(50)
        self.preview, self.note = label(), label("", "caption", wrap=True)
        self.preview.setMinimumSize(_PREVIEW)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        boxes = (self.wide, self.high, self.font_size, self.resolution)
        sizes = row(*(column(label(box.accessibleName(), "muted"), box, spacing=2) for box in boxes))
        saving = button(tr("Save…"), self.save, primary=True)
        actions = row(
            (self.note, 1), button(tr("Cancel"), self.reject), button(tr("Copy"), self.copy), saving
        )
        title = row(label(tr("Title"), "muted"), self.title)
        self.setLayout(column(title, sizes, (self.preview, 1), actions, spacing=MARGIN, margin=MARGIN))
        saving.setDefault(True)
        self._show_preview()

    @property
    def page(self) -> Page:
        boxes = (self.wide, self.high, self.font_size, self.resolution)
        return Page(self.title.text().strip(), *(box.value() for box in boxes))

    def save(self) -> None:
        kinds = {".png": tr("PNG picture"), ".pdf": tr("PDF document"), ".svg": tr("SVG drawing")}
        if path := dialogs.ask_save_path(self, tr("Save figure"), self.page.title[:60] or self._name, kinds):
            try:
                save_picture(self._state, self._view, path, self.page)
            except WordlabError as error:
                self.note.setText(str(error))
            else:
                self.accept()

    def copy(self) -> None:
        try:
            QApplication.clipboard().setImage(draw_image(self._view, self.page)[0])
        except WordlabError as error:
            self.note.setText(str(error))
        else:
            self._state.notify(tr("The figure is on the clipboard."))
            self.accept()

    def done(self, result: int) -> None:
        self._soon.stop()
        if result:
            for key, box in (("width", self.wide), ("font", self.font_size), ("dpi", self.resolution)):
                self._state.preferences.set(f"figure/{key}", box.value())
        super().done(result)

    def _number(
        self, name: str, unit: str, low: int, high: int, decimals: int, value: float
    ) -> QDoubleSpinBox:
        box = QDoubleSpinBox(suffix=unit, decimals=decimals, minimum=low, maximum=high)
        box.setValue(value)
        box.setAccessibleName(name)
        box.valueChanged.connect(self._edited)
        return box

    def _edited(self) -> None:
        self._soon.start()

    def _show_preview(self) -> None:
        page, ratio = self.page, self.devicePixelRatioF()
        dpi = min(_PREVIEW.width() / page.width, _PREVIEW.height() / page.height) * CM_PER_INCH * ratio
        image, font_size = draw_image(
            self._view, Page(page.title, page.width, page.height, page.font_size, dpi)
        )
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))
        pixels = page.pixels(page.resolution)
        notes = [tr("A PNG has {width:,} × {height:,} pixels.", width=pixels.width(), height=pixels.height())]
        if font_size < page.font_size:
            notes.append(tr("The text shrinks to {size:.1f} pt to fit.", size=font_size))
        self.note.setText(" ".join(notes))
