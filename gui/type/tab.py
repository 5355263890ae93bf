"""The Type tab."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QSplitter, QTabBar, QWidget

from engine.ime.keys import Key
from engine.jobs import Job
from engine.messages import tr
from engine.models.base import LanguageModel
from gui.run import Run
from gui.selection import LIVE
from gui.tab import Empty, ModelTab
from gui.type.editor import Editor
from gui.type.insights import Insights
from gui.type.keeper import TypingKeeper
from gui.type.lineup import Entrant, Lineup, LineupPicker, mixture_colour, typing_models
from gui.type.options import OptionsMenu
from gui.type.replay_dialog import ReplayDialog, describe_tally
from gui.widgets.controls import Segmented, button, icon_button
from gui.widgets.layout import MARGIN, STRETCH, column, panel, row
from gui.widgets.text import elided_label, label, tooltip

if TYPE_CHECKING:
    from engine.ime.session import Session
    from engine.models.mixture.model import MixtureModel


class TypeTab(ModelTab):
    def empty(self) -> Empty | None:
        text = tr("Type with suggestions from your own corpus, in English or by pinyin.")
        return self.needs_model(LanguageModel, text, "ngram")

    def models(self) -> list[Run | None]:
        return typing_models(self.state)

    def unsuitable(self, run: Run) -> str:
        return "" if run.is_a(LanguageModel) else tr("Word vectors do not predict the next word.")

    def build(self) -> QWidget:
        self._lineup: Lineup | None = None
        self._mixture: MixtureModel | None = None
        self._typing: Entrant | None = None
        self._loading = self.state.task(self, again=self.refresh)
        self._loading.stopped.connect(self._show_stopped)
        self.editor, self.picker = Editor(), LineupPicker(self.state)
        self.keeper, self.insights = TypingKeeper(self.state, self.editor), Insights(self.state, self.editor)
        self.language = Segmented({"zh": "中", "en": "EN"})
        self.language.setToolTip(tooltip(tr("Pinyin or English. Tap Shift to switch.")))
        self.count, self.hint = label(role="muted"), elided_label(role="caption")
        self.count.setToolTip(
            tooltip(tr("Against typing every letter and space, or every syllable in full."))
        )
        self.options = OptionsMenu(self.state.preferences, self)
        menu = icon_button("tune-variant", tr("Typing options"))
        menu.setMenu(self.options)
        self._tools = [
            button(tr("Replay…"), self.open_replay, tip=tr("Watch a text type itself.")),
            button(
                tr("Learned words…"), self.open_learned_words, tip=tr("List, forget, import or export them.")
            ),
        ]

        self.state.corpus_changed.connect(self.editor.commit)
        self.state.corpus_opened.connect(self._let_go)
        self.state.released.connect(self._drop_deleted)
        self.picker.changed.connect(self.refresh)
        self.picker.activated.connect(self.editor.setFocus)
        self.language.changed.connect(self._choose_language)
        self.options.changed.connect(lambda: self.editor.act(self.options.apply))
        self.editor.changed.connect(self._show_session)
        self.insights.side_by_side.mixed.connect(self._mix)

        parts = QSplitter(Qt.Orientation.Vertical, handleWidth=8)
        parts.addWidget(panel(column((self.editor, 1), self.insights.phrases, self.hint, spacing=6)))
        parts.addWidget(self.insights)
        parts.setCollapsible(0, False)
        parts.setStretchFactor(0, 2)
        parts.setStretchFactor(1, 1)
        parts.setSizes([290, 250])
        tools = row(self.picker, self.language, STRETCH, self.count, *self._tools, menu)
        self._show_session()
        return panel(column(tools, (parts, 1), margin=MARGIN))

    def refresh(self) -> None:
        self.picker.fill()
        lineup = self.picker.lineup()
        if lineup == self._lineup:
            self._show_entrants()
        else:
            self._load(lineup)
        if not self._typing:
            self.editor.setFocus()

    def keep(self) -> None:
        self.editor.commit()
        self.keeper.save()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.content and not isinstance(self.window().focusWidget(), QTabBar):  # arrows walk the tabs
            self.editor.setFocus()

    def take_focus(self) -> None:
        self.editor.setFocus() if self.content and self.content.isVisible() else super().take_focus()

    def open_replay(self) -> None:
        if self._typing:
            text = self.editor.textCursor().selection().toPlainText() or self.editor.toPlainText()
            self._open(ReplayDialog(self._typing.model, text.strip() or self._example(), self))

    def open_learned_words(self) -> None:
        from gui.type.learned_words import LearnedWordsDialog

        if session := self.editor.session:
            self._open(LearnedWordsDialog(self.state, self.editor, session.memory, self))

    def _open(self, dialog: QDialog) -> None:
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self.editor.setFocus)
        dialog.open()

    def _example(self) -> str:
        """A few sentences that the models have not seen."""
        from engine.ime.spacing import write_tokens

        split = self.state.split
        if not split:
            return ""
        known, forms = split.vocabulary.index, split.vocabulary.forms
        tokens = [token for sentence in split.test[:6] for token in sentence[:40]]
        return write_tokens([forms[known[t]] if t in known else t for t in tokens], split.tokeniser)

    def _let_go(self) -> None:
        """The last corpus's model must not go on suggesting under the new one's name."""
        self._loading.cancel()
        self._lineup = self._mixture = self._typing = None
        self.editor.attach(None)
        self.insights.set_entrants(None, [None] * 3)
        self.insights.why.show_nothing()
        self.insights.phrases.set_phrases([])
        self._show_session()

    def _drop_deleted(self) -> None:
        """A tab that is hidden or empty is not refreshed, and must not hold on to a deleted model."""
        if lineup := self._lineup:
            used = [lineup.chosen] if lineup.own_mixture else [lineup.chosen, *lineup.pair]
            models = {id(run.model) for run in self.state.runs}
            gone = any(each and id(each.model) not in models for each in used)
            if gone and (self.empty() or not self.isVisible()):
                self._let_go()

    def _load(self, lineup: Lineup) -> None:
        """Typing goes on with the last model while the next is made ready."""
        same_pair = self._lineup and self._lineup.pair == lineup.pair
        mixture = self._mixture if same_pair else None
        keeper = self.keeper

        def work(job: Job) -> tuple[Any, ...]:
            from engine.ime.session import prepare

            job.report(tr("Getting ready to type"))
            mixed = mixture or lineup.mixture(job)
            for model in filter(None, (lineup.chosen and lineup.chosen.model, mixed)):
                prepare(model, job)
            return lineup, mixed, *keeper.load_memory()

        self._loading.start(work, self._loaded)

    def _show_stopped(self) -> None:
        """The picker must not name one model while another suggests."""
        self._let_go()
        self.editor.setPlaceholderText(tr("Stopped"))

    def _loaded(self, result: tuple[Any, ...]) -> None:
        from engine.ime.session import Session

        self._lineup, mixture, memory, problem = result
        if problem:
            self.state.report_error(problem)
        if mixture and mixture is not self._mixture and result[0].own_mixture:
            self.insights.side_by_side.set_share(mixture.weights[1] / (mixture.weights[:2].sum() or 1))
        self._mixture = mixture
        if not self.editor.session:
            session = Session(memory)
            self.options.apply(session)
            self.editor.attach(session)
        self._show_entrants()

    def _show_entrants(self) -> None:
        from engine.ime.insight import tilted

        assert self._lineup
        chosen, mixed = self._lineup.chosen, None
        if self._mixture:
            model = tilted(self._mixture, self.insights.side_by_side.share)
            own = chosen if self._lineup.own_mixture else None
            mixed = (
                own._replace(model=model) if own else Entrant(tr("Mixture"), mixture_colour(), model, None)
            )
        typing = chosen if chosen and not self._lineup.own_mixture else mixed or self._lineup.pair[0]
        if typing and typing != self._typing:
            self._typing = typing
            self.editor.act(lambda session: session.use(typing.model, Job()))
        self.insights.set_entrants(self._typing, [*self._lineup.pair, mixed])

    def _mix(self) -> None:
        """Moving the slider is asking to type with the mixture."""
        if self._lineup and self._lineup.chosen and not self._lineup.own_mixture:
            self._lineup = Lineup(None, self._lineup.pair, own_mixture=False)
            self.picker.choose(LIVE)
        else:
            self._show_entrants()

    def _choose_language(self, language: str) -> None:
        if self.editor.session and self.editor.session.chinese != (language == "zh"):
            self.editor.act(lambda session: session.press(Key.SHIFT))
            self.editor.setFocus()

    def _show_session(self) -> None:
        session = self.editor.session
        self.language.setVisible(bool(session and session.offers_pinyin))
        self.language.set_value("zh" if session and session.chinese else "en")
        self.count.setText(describe_tally(session.tally) if session and session.tally.pressed else "")
        for each in self._tools:
            each.setEnabled(session is not None)
        invitation, keys = _advice(session)
        self.hint.setText(keys)
        if self.editor.document().isEmpty() and self.editor.textCursor().block().layout().preeditAreaText():
            invitation = ""  # Qt would draw one over the other
        if self.editor.placeholderText() != invitation:
            self.editor.setPlaceholderText(invitation)


def _advice(session: "Session | None") -> tuple[str, str]:
    """For the empty editor, and for the line under it."""
    if not session:
        return tr("Getting ready…"), ""
    if not session.chinese:
        return tr("Start typing…"), tr(
            "Tab or a click takes a word  ·  Alt+1…5 choose one  ·  Alt+6…8 take a phrase  ·  Esc hides them"
        )
    invitation = tr("Type pinyin, such as nihao…")
    if session.composition:
        return invitation, tr(
            "Space or a digit chooses  ·  - and = turn pages  ·  Enter keeps the letters  ·  Esc cancels"
        )
    return invitation, tr("Tab or a click takes a word  ·  Alt+1…5 choose one  ·  Shift switches to English")
