"""The Compare tab."""

from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab_gui.tabs.base import Empty, Tab
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row


class CompareTab(Tab):
    """Three pages. Only the one in view is kept up to date."""

    def empty(self) -> Empty | None:
        text = tr(
            "This tab evaluates language models on a test set, scores your sentences and generates text."
        )
        return self.needs_model(LanguageModel, text, "ngram")

    def build(self) -> QWidget:
        # The pages import the kernels, which can wait until there is a model.
        from wordlab_gui.tabs.compare.generation_page import GenerationPage
        from wordlab_gui.tabs.compare.scoreboard_page import ScoreboardPage
        from wordlab_gui.tabs.compare.sentences_page import SentencesPage

        self.pages: dict[str, Any] = {
            "scoreboard": ScoreboardPage(self.state, self.kept),
            "sentences": SentencesPage(self.state, self.kept),
            "generation": GenerationPage(self.state, self.kept),
        }
        titles = {
            "scoreboard": tr("Scoreboard"),
            "sentences": tr("Which sounds more like a person?"),
            "generation": tr("Generated text"),
        }
        self.switch = Segmented(titles, self.kept.get("page"))
        self.switch.changed.connect(self.refresh)
        self.mix_button = button(
            tr("Mix models…"),
            self._mix,
            icon="call-merge",
            tip=tr("Make one language model out of several. It is usually better than any of them."),
        )
        self._shown = QStackedWidget()
        for page in self.pages.values():
            self._shown.addWidget(page)
        header = row(self.switch, STRETCH, self.mix_button)
        return panel(column(header, (self._shown, 1), spacing=MARGIN, margin=MARGIN))

    def refresh(self) -> None:
        page = self.pages[self.switch.value]
        self.kept["page"] = self.switch.value
        self._shown.setCurrentWidget(page)
        page.refresh()

    def keep(self) -> None:
        self.pages["scoreboard"].keep()

    def _mix(self) -> None:
        from wordlab_gui.tabs.compare.mix_dialog import MixDialog

        MixDialog(self.state, self).open()
