"""The page on which each language model ranks the user's sentences by probability."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wordlab.analysis.language.perplexity import ScoredSentence, rank_sentences, score_sentence
from wordlab.analysis.language.scrambling import scrambled_example
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.compare.chain_view import ChainView, SurpriseScale
from wordlab_gui.tabs.compare.figures import model_heading
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import STRETCH, Card, clear, column, panel, row, scrolling
from wordlab_gui.widgets.text import label, tooltip
from wordlab_gui.widgets.undo_history import UndoHistory

MOST_SENTENCES, MOST_CHARACTERS = 12, 600
_PAUSE_MS = 120  # in typing, before the sentences are scored
_WIDEST_NAME = 140

Verdicts = dict[str, list[ScoredSentence]]  # by run id


class SentencesPage(QWidget):
    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state, self._kept = state, kept
        self.chains: list[ChainView] = []
        self._verdicts: Verdicts = {}
        self._scoring, self._choosing = state.task(self, again=self._score), state.task(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._score)

        self.editor = QPlainTextEdit(kept.get("sentences", ""), tabChangesFocus=True)
        UndoHistory(state, self.editor, "compared")
        self.editor.setPlaceholderText(tr("Write a few sentences, one on each line."))
        self.editor.setAccessibleName(tr("Sentences"))
        self.editor.setFont(theme.font(1.05))
        self.editor.setFixedHeight(3 * self.editor.fontMetrics().lineSpacing() + 22)
        self.editor.textChanged.connect(self._edited)
        self.example_button = button(
            tr("Another example"),
            self._choose_example,
            icon="dice-5-outline",
            tip=tr("A sentence of the corpus, and the same words out of order. Can you tell which is which?"),
        )
        self.ranking = Segmented(
            {"probability": tr("By probability"), "perplexity": tr("By perplexity")}, kept.get("ranking")
        )
        tips = {
            "probability": tr("Rank by the sentence's probability. Shorter sentences have the advantage."),
            "perplexity": tr("Rank by the mean surprisal per word, which is fair to longer sentences."),
        }
        for choice, tip in tips.items():
            self.ranking.buttons[choice].setToolTip(tooltip(tip))
        self.ranking.changed.connect(self._lay_out)
        self.problem = label("", "warning", wrap=True)
        self.problem.hide()
        self._cards = column()
        results = panel(self._cards)
        key = row(
            label("P(w₁ w₂ w₃ …) = P(w₁) × P(w₂ | w₁) × P(w₃ | w₁ w₂) × …", "muted"),
            STRETCH,
            label(tr("expected"), "caption"),
            SurpriseScale(),
            label(tr("surprising"), "caption"),
            picture_button(state, results, tr("Sentences")),
            csv_button(state, self._rows, tr("Sentences")),
            spacing=6,
        )
        entry = row((self.editor, 1), column(self.example_button, STRETCH, self.ranking, spacing=2))
        self.setLayout(
            column(entry, self.problem, key, (scrolling(panel(column(results, STRETCH))), 1), spacing=6)
        )

    def refresh(self) -> None:
        if self._kept.get("corpus") != self.state.corpus_id and self._kept.get("example", "") == self._text():
            self._choose_example()  # but what the user wrote stays
        self._score()
        self.example_button.setEnabled(self.state.split is not None)
        self._kept["corpus"] = self.state.corpus_id

    def _text(self) -> str:
        return self.editor.toPlainText()

    def _edited(self) -> None:
        self._kept["sentences"] = self._text()
        self._pause.start()

    def _choose_example(self) -> None:
        def show(lines: list[str]) -> None:
            self._kept["example"] = "\n".join(lines)
            self.editor.selectAll()
            self.editor.insertPlainText(self._kept["example"])  # so that it can be undone
            self._score()

        seed = self._kept["examples"] = self._kept.get("examples", 0) + 1
        if split := self.state.split:
            self._choosing.start(lambda job: scrambled_example(split, seed), show)

    def _score(self) -> None:
        self._pause.stop()
        lines = list(dict.fromkeys(filter(None, map(str.strip, self._text().splitlines()))))
        kept = [line for line in lines if len(line) <= MOST_CHARACTERS][:MOST_SENTENCES]
        limit = tr(
            "Some lines are left out: this shows up to {count} sentences, of up to {length} characters each.",
            count=MOST_SENTENCES,
            length=MOST_CHARACTERS,
        )
        self.problem.setText(limit)
        self.problem.setVisible(len(kept) < len(lines))
        models = {run.id: run.language_model for run in self.state.ready_runs(LanguageModel)}

        def score(job: Job) -> Verdicts:
            verdicts: Verdicts = {}
            for run_id, model in models.items():
                for line in kept:
                    job.checkpoint()
                    verdicts.setdefault(run_id, []).append(score_sentence(model, line))
            return verdicts

        self._scoring.start(score, self._show)

    def _show(self, verdicts: Verdicts) -> None:
        self._verdicts = verdicts
        self._lay_out()

    def _lay_out(self) -> None:
        self._kept["ranking"] = self.ranking.value
        by_perplexity = self.ranking.value == "perplexity"
        clear(self._cards)
        self.chains = []
        runs = self.state.ready_runs(LanguageModel)
        names = [panel(model_heading(run, runs)) for run in runs]
        name_width = min(max((name.sizeHint().width() for name in names), default=0), _WIDEST_NAME)
        for run, name in zip(runs, names, strict=True):
            if sentences := self._verdicts.get(run.id):
                chain = ChainView(rank_sentences(sentences, by_perplexity), run.colour, by_perplexity)
                chain.word_clicked.connect(self.state.select_word)
                name.setFixedWidth(name_width)
                name.setToolTip(tooltip(run.name))
                self.chains.append(chain)
                self._cards.addWidget(Card("", row(name, (chain, 1))))
        if not all(word.known for each in self._verdicts.values() for s in each for word in s.words):
            why = tr(
                "A dashed word is unknown to the model. "
                "It gets the chance of an unknown word, times that of its spelling."
            )
            self._cards.addWidget(label(why, "caption", wrap=True))

    def _rows(self) -> Rows:
        heading = [tr("Model"), tr("Sentence"), tr("Word"), tr("Probability"), tr("Surprisal in bits")]
        return [heading] + [
            [run.name, sentence.text, word.word, word.probability, word.surprise]
            for run in self.state.ready_runs(LanguageModel)
            for sentence in self._verdicts.get(run.id, [])
            for word in sentence.words
        ]
