"""The dialog that makes a mixture, and shows as you go what it would score."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QProgressBar, QSlider, QWidget

from wordlab.analysis.language.mixture_trial import MixtureTrial, Outcome
from wordlab.corpus.corpus import Corpus
from wordlab.messages import describe_error, tr
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.model import MixtureModel
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.tabs.compare.figures import perplexity_text
from wordlab_gui.tabs.compare.text_picker import TextPicker
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row, scrolling
from wordlab_gui.widgets.settings_form import SettingsForm
from wordlab_gui.widgets.text import elided_name, label, literal, tooltip

_NAME_WIDTH, _ROWS_IN_VIEW = 170, 7
_RIGHT = Qt.AlignmentFlag.AlignRight


class _Member:
    """One model's line: whether it is in, its weight, and its perplexity alone."""

    def __init__(self, run: Run, chosen: bool, names: list[str]) -> None:
        self.run, self.model = run, run.language_model
        self.box = QCheckBox()
        self.box.setChecked(chosen)
        self.box.setToolTip(tooltip(run.name))
        shown = elided_name(self.box.fontMetrics(), run.name, names, _NAME_WIDTH)
        self.box.setText(literal(shown))
        self.box.setIcon(theme.icon("circle-medium", run.colour))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(100)
        self.slider.setValue(50)
        self.slider.setAccessibleName(run.name)
        self.slider.setStyleSheet(f"QSlider::sub-page:horizontal {{ background: {run.colour}; }}")
        self.weight, self.perplexity = label(), label("", "muted")


class MixDialog(QDialog):
    def __init__(self, state: State, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Mix models"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.state = state
        self.mixture: MixtureModel | None = None  # what the dialog shows, once it is ready
        self._trials: dict[Corpus | None, MixtureTrial] = {}  # by the file, or None for the validation set
        self._mixing = state.task(self)
        runs = state.ready_runs(LanguageModel)
        by_size = sorted(runs, key=lambda run: run.language_model.size_in_bytes)
        largest = {run.kind: run for run in by_size if not run.language_model.members}
        self.members = [_Member(run, run in largest.values(), [each.name for each in runs]) for run in runs]

        self.method = Segmented({"em": tr("Fit the weights by EM"), "hand": tr("Set them by hand")})
        self.picker = TextPicker(state, tr("Corpus's validation set"))
        self.picker.setToolTip(
            tooltip(tr("The text on which the weights are fitted. The scoreboard uses the test set."))
        )
        self.form = SettingsForm(MixtureSettings(cache=len(largest) == 1))
        self.total, self.problem = label("", "title"), label("", "warning", wrap=True)
        self._busy = QProgressBar(maximum=0)
        self._mixing.running_changed.connect(self._busy.setVisible)
        self.add_button = button(tr("Add the mixture"), self.accept, primary=True)
        self.add_button.setDefault(True)
        signals = [self.method.changed, self.picker.changed, self.form.changed]
        for signal in (*signals, *(member.box.toggled for member in self.members)):
            signal.connect(self._try)
        for member in self.members:
            member.slider.valueChanged.connect(self._slid)
        state.corpus_changed.connect(self.reject)

        about = tr(
            "A mixture adds up its models' probabilities, each times a weight. They make different mistakes, "
            "so together they usually beat the best of them."
        )
        total = row(label(tr("Perplexity of the mixture"), "heading"), STRETCH, self.total)
        buttons = row((self._busy, 2), STRETCH, button(tr("Cancel"), self.reject), self.add_button)
        choices = row(self.method, STRETCH, label(tr("Text")), self.picker)
        card = Card("", column(self._member_list(), self.form, total, spacing=20))
        items = (label(about, "muted", wrap=True), choices, card, self.problem, STRETCH, buttons)
        self.setLayout(column(*items, spacing=MARGIN, margin=16))
        self.setMinimumWidth(600)
        if self._trial() is None:
            self.method.set_value("hand")
        self._try()

    def accept(self) -> None:
        if self.mixture:
            origins = {member.run.held_out for member in self._chosen()}
            held_out = None if None in origins else all(origins)
            name = tr("Mixture + cache") if self.mixture.settings.cache else ""
            self.state.add_model(self.mixture, name, held_out)
            super().accept()

    def _member_list(self) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(10)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label(tr("Model"), "caption"), 0, 0)
        grid.addWidget(label(tr("Weight"), "caption"), 0, 2, _RIGHT)
        grid.addWidget(label(tr("Perplexity alone"), "caption"), 0, 3, _RIGHT)
        for line, member in enumerate(self.members, 1):
            grid.addWidget(member.box, line, 0)
            grid.addWidget(member.slider, line, 1)
            grid.addWidget(member.weight, line, 2, _RIGHT)
            grid.addWidget(member.perplexity, line, 3, _RIGHT)
        return panel(grid) if len(self.members) <= _ROWS_IN_VIEW else scrolling(panel(grid))

    def _chosen(self) -> list[_Member]:
        return [member for member in self.members if member.box.isChecked()]

    def _trial(self) -> MixtureTrial | None:
        """None if there is no text that the chosen models have not been trained on."""
        file, split = self.picker.file, self.state.split
        if file:
            return self._trials.setdefault(file, MixtureTrial(file))
        if not split or not split.valid.size or any(m.run.held_out is False for m in self._chosen()):
            return None
        validation = Corpus(split.name, split.tokeniser, split.vocabulary, split.valid)
        return self._trials.setdefault(None, MixtureTrial(validation))

    def _slid(self) -> None:
        self.method.set_value("hand")
        self._try()

    def _try(self) -> None:
        chosen, trial, by_hand = self._chosen(), self._trial(), self.method.value == "hand"
        models, settings = [member.model for member in chosen], self.form.settings()
        weights = [member.slider.value() for member in chosen] if by_hand else None
        for member in self.members:
            member.slider.setVisible(member in chosen)
            if member not in chosen:
                member.weight.clear()
            elif weights:
                member.weight.setText(f"{member.slider.value() / (sum(weights) or 1):.0%}")
            if member not in chosen or not trial:
                member.perplexity.clear()
        self._offer(None, "")
        if not (trial or by_hand):
            self._mixing.cancel()
            self._fail(
                tr("EM needs text that the models have not seen. Choose a file, or set the weights by hand.")
            )
            return

        def work(job: Job) -> Outcome:
            mixture = mix(models, settings, weights)
            return (
                trial.run(mixture, job, keep_weights=by_hand) if trial else Outcome(mixture, math.nan, [], "")
            )

        self._mixing.start(work, self._show, on_error=lambda error: self._fail(describe_error(error)))

    def _show(self, outcome: Outcome) -> None:
        for member, weight in zip(self._chosen(), outcome.mixture.weights.tolist(), strict=True):
            member.weight.setText(f"{weight:.0%}")
            if self.method.value == "em":
                member.slider.blockSignals(True)
                member.slider.setValue(round(100 * weight))
                member.slider.blockSignals(False)
        for member, perplexity in zip(self._chosen(), outcome.member_perplexities, strict=False):
            member.perplexity.setText(perplexity_text(perplexity))
        self.total.setText(perplexity_text(outcome.perplexity) if outcome.member_perplexities else "–")
        self._offer(outcome.mixture, outcome.warning)

    def _fail(self, problem: str) -> None:
        self.total.setText("–")
        self._offer(None, problem)

    def _offer(self, mixture: MixtureModel | None, problem: str) -> None:
        self.mixture = mixture
        self.add_button.setEnabled(mixture is not None)
        self.problem.setText(problem)
