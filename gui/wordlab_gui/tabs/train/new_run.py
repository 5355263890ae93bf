"""The form that queues a run, or one run for each of several values of a setting."""

import re
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox

from wordlab.analysis.experiments.sweeps import MOST_SEEDS, is_finished, variants
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import WordlabError, tr
from wordlab.models.kinds import KINDS, trainable_kinds
from wordlab.models.settings import TrainingSettings
from wordlab.settings import Setting, parse_value, show_value
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import Fold, Segmented, button, combo_box
from wordlab_gui.widgets.group_picker import GroupPicker
from wordlab_gui.widgets.layout import STRETCH, Card, column, panel, row, scrolling
from wordlab_gui.widgets.settings_form import SettingsForm
from wordlab_gui.widgets.text import label, percent, tooltip


class NewRun(Card):
    sweep_queued = Signal()

    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        self._state = state
        self.kind = Segmented(
            {name: tr(kind.label) for name, kind in trainable_kinds().items()}, kept.get("kind")
        )
        self._kept = kept
        self._forms: dict[
            str, SettingsForm[TrainingSettings]
        ] = {}  # each is made when its kind is first chosen
        self._form_place = column(spacing=0)
        self._about = label("", "caption", wrap=True)
        self.swept = combo_box(tr("Setting to vary"))
        self.values = QLineEdit()
        self.values.setAccessibleName(tr("Values"))
        self.values.setToolTip(tooltip(tr("One run is queued for each value. Separate them with commas.")))
        self.seeds = QSpinBox(minimum=1, maximum=MOST_SEEDS, value=kept.get("seeds", 1))
        self.seeds.setAccessibleName(tr("Seeds for each value"))
        self.seeds.setToolTip(tooltip(tr("Runs with several seeds show how much of a difference is chance.")))
        self._seeds_row = panel(row(label(tr("Seeds for each value")), (self.seeds, 1)))
        sweeping = column(self.swept, self.values, self._seeds_row, spacing=6)
        self.sweep = Fold(tr("Try several values"), panel(sweeping))
        self.survivors, self.problem = label("", "caption", wrap=True), label("", "error", wrap=True)
        self.hold_out = QCheckBox(tr("Keep validation and test sets"))
        self.hold_out.setToolTip(
            tooltip(tr("Unseen text shows how good a model really is. Untick to train on everything."))
        )
        self.split_note = label("", "caption", wrap=True)
        self.group = GroupPicker(state, everything=False, placeholder=tr("Train on a group…"))
        self.group.setToolTip(
            tooltip(tr("Open the group as a corpus of its own, with its own vocabulary and models."))
        )
        self.group.changed.connect(self._open_group)
        state.groups_changed.connect(self.refresh)
        self.train = button(tr("Train"), self._train, icon="play", primary=True)
        fields = column(self._about, self._form_place, self.sweep, self.group, STRETCH, spacing=6)
        fields.setContentsMargins(0, 0, 2, 0)
        super().__init__(
            tr("New run"),
            self.kind,
            (scrolling(panel(fields)), 1),
            self.survivors,
            self.problem,
            column(self.hold_out, self.split_note, spacing=2),
            self.train,
        )
        self._show_kind()
        self.swept.setCurrentIndex(kept.get("swept", 0))
        self.values.setText(kept.get("values", ""))
        self.sweep.toggle.setChecked(kept.get("sweeping", False))
        self.kind.changed.connect(self._show_kind)
        self.seeds.valueChanged.connect(self.refresh)
        self.hold_out.clicked.connect(state.set_hold_out)
        self.swept.currentIndexChanged.connect(self.values.clear)
        for signal in (self.sweep.toggle.toggled, self.swept.currentIndexChanged, self.values.textChanged):
            signal.connect(self.refresh)

    @property
    def form(self) -> SettingsForm[TrainingSettings]:
        return self._forms[self.kind.value]

    def keep(self) -> None:
        kept = self._kept
        kept["seeds"] = self.seeds.value()
        kept.update({kind: form.entries() for kind, form in self._forms.items()}, kind=self.kind.value)
        kept.update(
            swept=self.swept.currentIndex(), values=self.values.text(), sweeping=self.sweep.toggle.isChecked()
        )

    def copy_settings(self, run: Run) -> None:
        self.kind.set_value(run.kind)
        self.form.set_settings(run.training_settings)

    def refresh(self, *_: object) -> None:
        """Say beforehand what pressing Train would do, or why it cannot."""
        dataset, settings = self._state.dataset, self.form.valid_settings()
        self._describe_split()
        self.group.setVisible(self._state.has_fields)
        self._suggest_values()
        runs, survivors, problem = [], "", "" if settings else self.form.problem.text()
        self.form.problem.hide()  # it is shown here, where it cannot scroll out of sight
        if dataset and settings:
            vocabulary = dataset.vocabulary
            try:
                filled = settings.with_defaults_for(vocabulary)
                self.form.show_automatic(filled)
                needed = KINDS[self.kind.value].fewest_words
                size = vocabulary.require_words(filled.min_count, filled.max_words, needed)
                survivors = tr(
                    "Keeps {kept:,} of {words:,} words, which cover {share} of the text.",
                    kept=size - FIRST_WORD,
                    words=len(vocabulary) - FIRST_WORD,
                    share=f"{vocabulary.coverage(size):.1%}",
                )
                runs = self._untrained(planned := self._planned(settings))
                if reused := len(planned) - len(runs):
                    survivors += "\n" + tr("Runs that are trained already: {count}.", count=reused)
            except WordlabError as error:
                problem = str(error)
        for note, text in ((self.survivors, survivors), (self.problem, problem)):
            note.setText(text)
            note.setVisible(bool(text))
        self.train.setEnabled(bool(runs))
        if len(runs) > 1:
            self.train.setText(tr("Queue {count} runs", count=len(runs)))
        else:
            self.train.setText(tr("Add to the queue") if self._state.training_queue.current else tr("Train"))

    def _show_kind(self) -> None:
        self._about.setText(tr(KINDS[self.kind.value].description))
        if (kind := self.kind.value) not in self._forms:
            self._forms[kind] = SettingsForm(KINDS[kind].settings_class())
            if kind in self._kept:
                self.form.set_entries(self._kept[kind])
            self.form.changed.connect(self.refresh)
            self._form_place.addWidget(self.form)
        for form in self._forms.values():
            form.setVisible(form is self.form)
        self.swept.clear()
        self.swept.addItems([tr(setting.label) for setting in self.form.declared])
        self.refresh()

    def _describe_split(self) -> None:
        corpus, split = self._state.corpus, self._state.split
        if corpus is None or split is None:
            return
        possible = len(split.valid) > 0
        self.hold_out.setEnabled(possible)
        self.hold_out.setChecked(possible and self._state.hold_out)
        if not possible:
            note = tr("This text is too short to spare any.")
        elif self._state.hold_out:
            held = corpus.vocabulary.tokens - split.vocabulary.tokens
            note = tr(
                "{share} ({tokens:,} tokens): half for validation, half for testing.",
                share=percent(held / corpus.vocabulary.tokens),
                tokens=held,
            )
        else:
            note = tr("All the text is the training set, so there is no test set.")
        self.split_note.setText(note)

    def _open_group(self) -> None:
        if group := self.group.group:
            self.group.set_group(None)
            self._state.open_group(group)

    def _swept_setting(self) -> Setting:
        return self.form.declared[max(self.swept.currentIndex(), 0)]

    def _suggest_values(self) -> None:
        setting = self._swept_setting()
        listed = setting.choices or setting.type is bool
        self.values.setEnabled(not listed)
        self._seeds_row.setVisible(KINDS[self.kind.value].resumes and setting.name != "seed")
        self.values.setPlaceholderText(tr("Every choice") if listed else tr("Values, such as 2, 3, 5"))

    def _planned(self, settings: TrainingSettings) -> list[tuple[str, TrainingSettings]]:
        """The name and settings of each run that the form describes."""
        setting = self._swept_setting()
        values: list[Any] = list(setting.choices or ([True, False] if setting.type is bool else []))
        if not self.sweep.toggle.isChecked():
            return [("", settings)]
        typed = re.findall(r"[^\s,，、;]+", self.values.text())
        values = values or list(dict.fromkeys(parse_value(setting, text) for text in typed))
        runs = variants(settings, setting, values, 1 if self._seeds_row.isHidden() else self.seeds.value())
        names = [KINDS[self.kind.value].title(run) for run in runs]
        if len(set(names)) < len(values):
            prefix = "" if setting.choices else f"{tr(setting.label).lower()} "
            names = [
                f"{name} · {prefix}{show_value(setting, getattr(run, setting.name))}"
                for name, run in zip(names, runs, strict=True)
            ]
        if len(runs) > len(values):
            names = [
                f"{name} · {tr('Seed').lower()} {run.seed}" for name, run in zip(names, runs, strict=True)
            ]
        return list(zip(names, runs, strict=True)) or [("", settings)]

    def _untrained(self, planned: list[tuple[str, TrainingSettings]]) -> list[tuple[str, TrainingSettings]]:
        """A sweep counts only the first of two equal runs, so it trains none twice, unless all are there."""
        dataset = self._state.dataset
        assert dataset
        trained = [
            model.settings
            for run in self._state.ready_runs()
            if run.kind == self.kind.value
            and run.dataset is dataset
            and is_finished(model := run.require_model())
        ]
        return [
            each for each in planned if each[1].with_defaults_for(dataset.vocabulary) not in trained
        ] or planned

    def _train(self) -> None:
        planned = self._planned(self.form.settings())
        for name, settings in self._untrained(planned):
            self._state.train(self.kind.value, settings, name)
        if len(planned) > 1:
            self.sweep_queued.emit()
