"""Two models' candidates beside their mixture's, and the slider that mixes them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider

from wordlab.corpus.text.chinese import has_chinese
from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.tabs.type.model_choice import NamedModel, pair_kinds
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import STRETCH, Card, column, panel, row
from wordlab_gui.widgets.text import chance, elided_name, ignore_width, label, name_label, tooltip
from wordlab_gui.widgets.word_list import WordBar, WordList

if TYPE_CHECKING:
    from wordlab.ime.explain import Offer

ROWS = 5
_FITTING = 3  # Chinese characters, in a column


class SideBySide(Card):
    clicked = Signal(int, object)  # the column, and the Offer
    mixed = Signal()  # the user moved the slider

    def __init__(self, state: State) -> None:
        self.titles = [name_label("", lambda: [run.name for run in state.runs]) for _ in range(3)]
        self.lists = [WordList(ROWS) for _ in range(3)]
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        self.slider.setSingleStep(5)
        self.slider.setValue(50)
        self.train_button = button("", self._train)
        self._state = state
        self._offers: Sequence[Sequence[Offer]] = ()
        self._ends = label(role="caption"), label(role="caption")
        self._note = label(role="muted", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._columns = [
            panel(column(t, w, STRETCH, spacing=4)) for t, w in zip(self.titles, self.lists, strict=True)
        ]
        self._invitation = panel(
            column(STRETCH, self._note, row(STRETCH, self.train_button, STRETCH), STRETCH)
        )
        self._mixer = panel(row(self._ends[0], (self.slider, 1), self._ends[1]))
        columns = row(*((each, 1) for each in self._columns), (self._invitation, 2))
        super().__init__(tr("Side by side"), (columns, 1), self._mixer)
        for number, each in enumerate(self.lists):
            each.clicked.connect(partial(self._clicked, number))
            ignore_width(self._columns[number])  # so that columns are equally wide
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName(tr("Mix the two models"))
        self.slider.setToolTip(tooltip(tr("Mix the two models, and type with the mixture.")))
        self.slider.valueChanged.connect(self._slid)
        self.set_models([None] * 3)

    @property
    def share(self) -> float:
        """Of the second model."""
        return self.slider.value() / 100

    def set_share(self, share: float) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(round(100 * share))
        self.slider.blockSignals(False)
        self._label_ends()

    def set_models(self, models: Sequence[NamedModel | None]) -> None:
        """The two models and their mixture."""
        self._models = models
        for each, title, named in zip(self._columns, self.titles, models, strict=True):
            each.setVisible(named is not None)
            if named:
                title.setText(named.name)
                title.setStyleSheet(f"color: {named.colour}; font-weight: bold")
        self._mixer.setVisible(models[2] is not None)
        self._invitation.setVisible(bool(models[0]) != bool(models[1]))
        self._missing = pair_kinds(1 if models[0] else 0)
        coming = any(run.active and run.kind in self._missing for run in self._state.runs)
        self.train_button.setVisible(not coming)
        self.train_button.setText(tr("Train an NPLM") if models[0] else tr("Train an n-gram"))
        self._note.setText(
            tr("The other model is in training. You can go on typing.")
            if coming
            else tr("See an n-gram and a neural model disagree, and mix the two.")
        )
        self._label_ends()

    def set_offers(self, offers: Sequence[Sequence["Offer"]]) -> None:
        """All the bars are on one scale."""
        self._offers = offers
        top = max((offer.probability for each in offers for offer in each), default=0) or 1
        texts = [offer.text for each in offers for offer in each]
        for shown, named, each in zip(self.lists, self._models, offers, strict=True):
            bars = [
                WordBar(str(n), p / top, chance(p, decimals=0), _differing_part(text, texts), tip=text)
                for n, (text, _, _, p) in enumerate(each)
            ]
            shown.set_bars(bars, named.colour if named else "")

    def _label_ends(self) -> None:
        for end, named, share in zip(self._ends, self._models, (1 - self.share, self.share), strict=False):
            others = [each.name for each in self._models if each]
            name = elided_name(end.fontMetrics(), named.name if named else "", others, 90)
            end.setText(f"{name} {share:.0%}")
            end.setFixedWidth(
                end.fontMetrics().horizontalAdvance(f"{name} 100%") + 4
            )  # the slider holds still

    def _slid(self) -> None:
        self._label_ends()
        self.mixed.emit()

    def _clicked(self, column: int, number: str) -> None:
        self.clicked.emit(column, self._offers[column][int(number)])

    def _train(self) -> None:
        if self._state.dataset:
            self._state.train(self._missing[0])


def _differing_part(text: str, texts: Sequence[str]) -> str:
    """A long conversion, from just before it differs from the first (or the first from any other)."""
    rivals = texts if text == texts[0] else texts[:1]
    shared = max(n for n in range(len(text) + 1) if all(rival.startswith(text[:n]) for rival in rivals))
    skipped = min(shared - 1, len(text) - _FITTING)
    return f"…{text[skipped:]}" if has_chinese(text) and skipped > 1 else text
