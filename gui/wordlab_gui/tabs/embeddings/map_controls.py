"""The choices above the map."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from wordlab.analysis.vectors.projection import Axis
from wordlab.analysis.vectors.tsne import MOST_WORDS
from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.messages import tr
from wordlab_gui.tabs.embeddings.fields import WordFields, number_box
from wordlab_gui.widgets.controls import Segmented, button, combo_box
from wordlab_gui.widgets.layout import STRETCH, Item, column, panel, row
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.text import elided_label, label, tooltip

_SIZES = (200, 1000, 5000, MOST_WORDS, 50_000)
_EXAMPLE_AXES = (("man", "woman"), ("he", "she"), ("男人", "女人"), ("他", "她"))


class MapControls(QWidget):
    changed = Signal()  # a choice that moves the words

    def __init__(self, picker: ModelPicker, kept: dict[str, Any], *tools: Item) -> None:
        super().__init__()
        self._kept = kept
        methods = {"pca": tr("PCA"), "tsne": tr("t-SNE"), "axes": tr("Word axes")}
        self.method = Segmented(methods, kept.get("method"))
        for name, tip in {
            "pca": tr("The two directions in which the words differ most."),
            "tsne": tr("Keeps each word near its neighbours. Long distances mean little."),
            "axes": tr("Axes that run from one word to another, such as man to woman."),
        }.items():
            self.method.buttons[name].setToolTip(tooltip(tip))
        self.amount = _choice(
            tr("How many of the commonest words to show."),
            {**{size: tr("{count:,} words", count=size) for size in _SIZES}, 0: tr("All words")},
            kept.get("amount", 5000),
        )
        colourings = {"cluster": tr("Colour by cluster"), "frequency": tr("Colour by frequency")}
        self.colouring = _choice(tr("What the colours show."), colourings, kept.get("colouring", "cluster"))
        hints = (tr("Left"), tr("Right"), tr("Bottom"), tr("Top"))
        self.ends = WordFields(picker, hints, kept.get("ends"))
        self.ends.changed.connect(self.changed)
        self._rows = {"tsne": self._tsne_row(), "axes": self._axes_row()}
        top = row(self.method, self.amount, self.colouring, STRETCH, *tools, spacing=6)
        self.setLayout(column(top, *self._rows.values()))
        self.method.changed.connect(self._method_chosen)
        self.amount.currentIndexChanged.connect(self.changed)
        self._method_chosen()

    @property
    def axes(self) -> tuple[Axis | None, Axis | None]:
        """Across and up. An axis with an end left blank is None."""
        if self.method.value != "axes":
            return None, None
        a, b, c, d = self.ends.words
        return (a, b) if a and b else None, (c, d) if c and d else None

    def word_count(self, space: WordSpace) -> int:
        most = MOST_WORDS if self.method.value == "tsne" else len(space)
        return min(self.amount.currentData() or most, most, len(space))

    def suggest_axis(self, space: WordSpace) -> None:
        self.ends.suggest(space, _EXAMPLE_AXES)

    def keep(self) -> None:
        self._kept.update(method=self.method.value, amount=self.amount.currentData(), ends=self.ends.words)
        self._kept.update(colouring=self.colouring.currentData(), perplexity=self.perplexity.value())

    def _tsne_row(self) -> QWidget:
        tip = tr("About how many neighbours each word tries to keep close.")
        self.perplexity = number_box(tr("Perplexity"), tip, 2, 100, self._kept.get("perplexity", 30))
        self.perplexity.valueChanged.connect(self.changed)
        self.stop, self.again = button(tr("Stop"), icon="stop"), button(tr("Run again"), icon="replay")
        self.progress = elided_label(role="muted")
        return panel(
            row(label(tr("Perplexity"), "muted"), self.perplexity, self.stop, self.again, (self.progress, 1))
        )

    def _axes_row(self) -> QWidget:
        left, right, bottom, top = self.ends.fields
        across, up = label(tr("Across"), "muted"), label(tr("Up"), "muted")
        return panel(row(row(across, left, label("→"), right), row(up, bottom, label("→"), top), spacing=20))

    def _method_chosen(self) -> None:
        for name, options in self._rows.items():
            options.setVisible(name == self.method.value)
        self.changed.emit()


def _choice(tip: str, texts: dict[Any, str], value: Any) -> QComboBox:
    box = combo_box(tip)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setToolTip(tooltip(tip))
    for data, text in texts.items():
        box.addItem(text, data)
    box.setCurrentIndex(box.findData(value))
    return box
