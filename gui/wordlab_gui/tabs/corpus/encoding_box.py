"""The choice of a file's character encoding."""

from PySide6.QtWidgets import QComboBox

from wordlab.corpus.readers.decoding import ENCODINGS
from wordlab.messages import tr
from wordlab_gui.widgets.controls import combo_box


def encoding_box() -> QComboBox:
    box = combo_box(tr("Encoding"))
    box.addItem(automatic(None), None)
    for encoding, name in ENCODINGS.items():
        box.addItem(tr(name), encoding)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
    return box


def show_encoding(box: QComboBox, chosen: str | None, detected: str | None) -> None:
    """Show the encoding that was chosen or else the one that was detected, without a signal."""
    box.blockSignals(True)
    if chosen and box.findData(chosen) < 0:
        box.addItem(chosen, chosen)
    box.setCurrentIndex(box.findData(chosen) if chosen else 0)
    box.setItemText(0, automatic(None if chosen else encoding_name(detected)))
    box.blockSignals(False)


def encoding_name(encoding: str | None) -> str:
    return tr(ENCODINGS.get(encoding, encoding)).replace("（", " (").partition(" (")[0] if encoding else ""


def automatic(found: str | None) -> str:
    return tr("Automatic: {value}", value=found) if found else tr("Automatic")
