"""The Compare tab."""

from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab_gui.tabs.base import Empty, Tab, empty_view
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, clear, column, panel, row


class CompareTab(Tab):
    """Pages for language models, word vectors and texts. Only the one in view is kept up to date."""

    def empty(self) -> Empty | None:
        if self.state.ready_runs():
            return None
        return self.needs_corpus(
            tr("This tab compares language models, and finds the words that differ between two texts.")
        )

    def build(self) -> QWidget:
        self.pages: dict[str, Any] = {}
        titles = {
            "scoreboard": tr("Scoreboard"),
            "sentences": tr("Which sounds more like a person?"),
            "generation": tr("Generated text"),
            "vectors": tr("Word vectors"),
            "change": tr("Word change"),
        }
        self.switch = Segmented(titles, self.kept.get("page") or self._first_page())
        self.switch.changed.connect(self.refresh)
        self.mix_button = button(
            tr("Mix models…"),
            self._mix,
            icon="call-merge",
            tip=tr("Make one language model out of several. It is usually better than any of them."),
        )
        self._shown, self._reason = QStackedWidget(), column()
        self._shown.addWidget(panel(self._reason))
        header = row(self.switch, STRETCH, self.mix_button)
        return panel(column(header, (self._shown, 1), spacing=MARGIN, margin=MARGIN))

    def _first_page(self) -> str:
        if any(run.is_a(LanguageModel) for run in self.state.runs):
            return "scoreboard"
        return "change" if self.state.has_fields else "vectors" if self.state.runs else "scoreboard"

    def refresh(self) -> None:
        name = self.kept["page"] = self.switch.value
        text = tr(
            "These pages evaluate language models on a test set, score your sentences and generate text."
        )
        if name == "change":
            empty = self.needs_corpus(tr("This page finds the words that two texts use differently."))
        elif name == "vectors":
            text = tr("This page scores word vectors on files of analogies and of judged word pairs.")
            empty = self.needs_model(EmbeddingModel, text, "skipgram")
        else:
            empty = self.needs_model(LanguageModel, text, "ngram")
        self.mix_button.setVisible(name not in ("change", "vectors") and not empty)
        clear(self._reason)
        if empty:
            self._reason.addWidget(empty_view(empty))
            self._shown.setCurrentIndex(0)
            return
        if name not in self.pages:
            for key, page in self._new_pages(name).items():
                self.pages[key] = page
                self._shown.addWidget(page)
        self._shown.setCurrentWidget(self.pages[name])
        self.pages[name].refresh()

    def keep(self) -> None:
        for name in self.pages.keys() & {"scoreboard", "change"}:
            self.pages[name].keep()

    def _new_pages(self, name: str) -> dict[str, QWidget]:
        """The pages import the kernels, which can wait until they are needed."""
        if name == "change":
            from wordlab_gui.tabs.compare.change_page import ChangePage

            return {"change": ChangePage(self.state, self.kept)}
        if name == "vectors":
            from wordlab_gui.tabs.compare.vectors_page import VectorsPage

            return {"vectors": VectorsPage(self.state, self.kept)}
        from wordlab_gui.tabs.compare.generation_page import GenerationPage
        from wordlab_gui.tabs.compare.scoreboard_page import ScoreboardPage
        from wordlab_gui.tabs.compare.sentences_page import SentencesPage

        return {
            "scoreboard": ScoreboardPage(self.state, self.kept),
            "sentences": SentencesPage(self.state, self.kept),
            "generation": GenerationPage(self.state, self.kept),
        }

    def _mix(self) -> None:
        from wordlab_gui.tabs.compare.mix_dialog import MixDialog

        MixDialog(self.state, self).open()
