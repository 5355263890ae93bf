"""The choices above the map."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from wordlab.messages import tr
from wordlab_gui.widgets.controls import Segmented, combo_box
from wordlab_gui.widgets.layout import STRETCH, Item, row
from wordlab_gui.widgets.text import tooltip

_SIZES = (200, 1000, 5000, 20_000, 50_000)


class MapControls(QWidget):
    changed = Signal()

    def __init__(self, kept: dict[str, Any], *tools: Item) -> None:
        super().__init__()
        self._kept = kept
        self.method = Segmented({"tsne": tr("t-SNE"), "pca": tr("PCA")}, kept.get("method"))
        for name, tip in {
            "tsne": tr("Keeps each word near its neighbours. Long distances mean little."),
            "pca": tr("The two directions in which the words differ most."),
        }.items():
            self.method.buttons[name].setToolTip(tooltip(tip))
        self.amount = _choice(
            tr("How many of the commonest words to show."),
            {**{size: tr("{count:,} words", count=size) for size in _SIZES}, 0: tr("All words")},
            kept.get("amount", 0),
        )
        colourings = {
            "region": tr("By region"),
            "frequency": tr("By frequency"),
            "group": tr("By group"),
            "list": tr("By word list"),
        }
        self.colouring = _choice(tr("What the colours show."), colourings, kept.get("colouring", "region"))
        self.hiding = QCheckBox(tr("Content words"))
        self.hiding.setToolTip(tooltip(tr("Hide function words, numbers and punctuation.")))
        self.hiding.setChecked(kept.get("hiding", False))
        self.setLayout(row(self.method, self.amount, self.colouring, self.hiding, STRETCH, *tools, spacing=6))
        for signal in (
            self.method.changed,
            self.amount.currentIndexChanged,
            self.colouring.currentIndexChanged,
            self.hiding.toggled,
        ):
            signal.connect(self.changed)

    def keep(self) -> None:
        self._kept.update(method=self.method.value, amount=self.amount.currentData())
        self._kept.update(colouring=self.colouring.currentData(), hiding=self.hiding.isChecked())


def _choice(tip: str, texts: dict[Any, str], value: Any) -> QComboBox:
    box = combo_box(tip)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setToolTip(tooltip(tip))
    for data, text in texts.items():
        box.addItem(text, data)
    box.setCurrentIndex(box.findData(value))
    return box
