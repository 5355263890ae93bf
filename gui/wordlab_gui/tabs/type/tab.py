"""The Type tab."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QTabBar, QWidget

from wordlab.ime.keys import Key
from wordlab.ime.schemes import Shuangpin
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job
from wordlab_gui.state.run import Run
from wordlab_gui.state.selection import LIVE
from wordlab_gui.tabs.base import Empty, ModelTab
from wordlab_gui.tabs.type.base_model import BaseModel
from wordlab_gui.tabs.type.draft_sync import DraftSync
from wordlab_gui.tabs.type.editor import Editor, choosing_key
from wordlab_gui.tabs.type.explanations import Explanations
from wordlab_gui.tabs.type.model_choice import (
    ModelChoice,
    NamedModel,
    TypingModelPicker,
    mixture_colour,
    typing_models,
)
from wordlab_gui.tabs.type.options import OptionsMenu
from wordlab_gui.tabs.type.replay_dialog import ReplayDialog, describe_tally
from wordlab_gui.tabs.type.text_files import TextFiles
from wordlab_gui.widgets.controls import Segmented, icon_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row
from wordlab_gui.widgets.text import elided_label, label, tooltip

if TYPE_CHECKING:
    from wordlab.ime.session import InputSession
    from wordlab.ime.user_dictionary import UserDictionary
    from wordlab.models.mixture.model import MixtureModel

# The choice, its mixture, the user dictionary, and any error from reading that.
_Loaded = tuple[ModelChoice, "MixtureModel | None", "UserDictionary", WordlabError | None]


class TypeTab(ModelTab):
    def empty(self) -> Empty | None:
        text = tr("Type with suggestions from your own corpus, in English or by pinyin.")
        return self.needs_model(LanguageModel, text, "ngram")

    def models(self) -> list[Run | None]:
        return typing_models(self.state)

    def unsuitable(self, run: Run) -> str:
        return "" if run.is_a(LanguageModel) else tr("Word vectors do not predict the next word.")

    def build(self) -> QWidget:
        self._choice: ModelChoice | None = None
        self._mixture: MixtureModel | None = None
        self._typing: NamedModel | None = None
        self._on_base = False  # whether the base model was asked for under `_typing`
        self._named: NamedModel | None = None  # `_typing`, on the base once that is ready
        self._english: NamedModel | None = None  # `_typing` on the English sample, once that is ready
        self._english_due = False  # whether to make it when pinyin is turned off
        self._in_use: NamedModel | None = None  # one of those two
        self._english_task = self.state.task(self)
        self._columns: list[NamedModel | None] = [None] * 3
        self._loading = self.state.task(self, again=self.refresh)
        self._loading.stopped.connect(self._show_stopped)
        self.editor, self.picker = Editor(), TypingModelPicker(self.state)
        self.autosave, self.explanations = (
            DraftSync(self.state, self.editor),
            Explanations(self.state, self.editor),
        )
        self.language = Segmented({"zh": "中", "en": "EN"})
        self.language.setToolTip(tooltip(tr("Pinyin or English. Tap Shift to switch.")))
        self.count, self.hint = label(role="muted"), elided_label(role="caption")
        self.base_note = label(role="caption")
        self.count.setToolTip(
            tooltip(tr("Against typing every letter and space, or every syllable in full."))
        )
        self.options = OptionsMenu(self.state.preferences, self)
        menu = icon_button("tune-variant", tr("Typing options"))
        menu.setMenu(self.options)
        self.base, self.files = BaseModel(self.state), TextFiles(self.state, self.editor)
        self.copy_button = icon_button("content-copy", tr("Copy all the text"), self.files.copy)
        command = self.options.add_command
        self._download = command(tr("Better Chinese typing…"), self.base.show_download)
        self._tools = [
            command(tr("User dictionary…"), self.open_user_dictionary),
            command(tr("Export to Rime or fcitx5…"), self.open_export),
        ]
        self.options.end_commands()
        command(tr("Open a text file to edit") + "…", self.files.open)
        command(tr("Save the text as a file") + "…", self.files.save)
        self._tools.append(command(tr("Replay…"), self.open_replay))

        self.state.corpus_changed.connect(self.editor.commit)
        self.state.corpus_opened.connect(self._release_models)
        self.state.released.connect(self._drop_deleted)
        self.picker.changed.connect(self.refresh)
        self.picker.activated.connect(self.editor.setFocus)
        self.language.changed.connect(self._choose_language)
        self.options.changed.connect(lambda: self.editor.act(self.options.apply))
        self.options.on_base.toggled.connect(self._show_models)
        self.base.changed.connect(self._change_base)
        self.editor.changed.connect(self._show_session)
        self.explanations.side_by_side.mixed.connect(self._mix)

        tools = row(self.picker, self.language, self.base_note, STRETCH, self.count, self.copy_button, menu)
        parts = (self.editor, 1), self.explanations.phrases, self.hint, self.explanations
        self._show_session()
        return panel(column(tools, self.base, *parts, spacing=6, margin=MARGIN))

    def refresh(self) -> None:
        self.picker.fill()
        choice = self.picker.choice()
        if choice == self._choice:
            self._show_models()
        else:
            self._load(choice)
        if not self._typing:
            self.editor.setFocus()

    def keep(self) -> None:
        self.editor.commit()
        self.autosave.save()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        walking = isinstance(self.window().focusWidget(), QTabBar)  # the arrows go from tab to tab
        if self.content and self.content.isVisible() and not walking:
            self.editor.setFocus()

    def take_focus(self) -> None:
        self.editor.setFocus() if self.content and self.content.isVisible() else super().take_focus()

    def open_replay(self) -> None:
        if self._typing:
            text = self.editor.textCursor().selection().toPlainText() or self.editor.toPlainText()
            self._open(ReplayDialog(self._typing.model, text.strip() or self._example(), self))

    def open_user_dictionary(self) -> None:
        from wordlab_gui.tabs.type.user_dictionary_dialog import UserDictionaryDialog

        if session := self.editor.session:
            self._open(UserDictionaryDialog(self.state, self.editor, session.user_dictionary, self))

    def open_export(self) -> None:
        from wordlab_gui.widgets.dictionary_dialog import DictionaryDialog

        self._open(DictionaryDialog(self.state, self))

    def _open(self, dialog: QDialog) -> None:
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self.editor.setFocus)
        dialog.open()

    def _example(self) -> str:
        """A few sentences that the models have not seen."""
        from wordlab.ime.spacing import write_tokens

        split = self.state.split
        if not split:
            return ""
        known, forms = split.vocabulary.index, split.vocabulary.forms
        tokens = [token for sentence in split.test[:6] for token in sentence[:40]]
        return write_tokens([forms[known[t]] if t in known else t for t in tokens], split.tokeniser)

    def _release_models(self) -> None:
        """Drop the loaded models, so that a previous corpus's model gives no more suggestions."""
        self._loading.cancel()
        self.base.release()
        self.base.offer(False)
        self._choice = self._mixture = self._typing = self._named = None
        self._columns = [None] * 3
        self._drop_english(due=False)
        self.editor.attach(None)
        self.explanations.why.show_nothing()
        self.explanations.phrases.set_phrases([])
        self._show_session()

    def _drop_deleted(self) -> None:
        """A tab that is hidden or empty is not refreshed, and must not hold on to a deleted model."""
        if choice := self._choice:
            used = [choice.chosen] if choice.own_mixture else [choice.chosen, *choice.pair]
            models = {id(run.model) for run in self.state.runs}
            gone = any(each and id(each.model) not in models for each in used)
            if gone and (self.empty() or not self.isVisible()):
                self._release_models()

    def _load(self, choice: ModelChoice) -> None:
        """Typing goes on with the last model while the next is made ready."""
        same_pair = self._choice and self._choice.pair == choice.pair
        mixture = self._mixture if same_pair else None
        autosave = self.autosave

        def work(job: Job) -> _Loaded:
            from wordlab.ime.session import prepare

            job.report(tr("Getting ready to type"))
            mixed = mixture or choice.mixture(job)
            for model in filter(None, (choice.chosen and choice.chosen.model, mixed)):
                prepare(model, job)
            return choice, mixed, *autosave.load_user_dictionary()

        self._loading.start(work, self._loaded)

    def _show_stopped(self) -> None:
        """Drop the previous model when loading is stopped, since the picker names the new one."""
        self._release_models()
        self.editor.set_placeholder(tr("Stopped"))
        self.hint.clear()

    def _loaded(self, result: _Loaded) -> None:
        from wordlab.ime.session import InputSession

        self._choice, mixture, user_dictionary, problem = result
        if problem:
            self.state.report_error(problem)
        if mixture and mixture is not self._mixture and result[0].own_mixture:
            self.explanations.side_by_side.set_share(mixture.weights[1] / (mixture.weights[:2].sum() or 1))
        self._mixture = mixture
        if not self.editor.session:
            session = InputSession(user_dictionary)
            self.options.apply(session)
            self.editor.attach(session)
        self._show_models()
        self.editor.convert_early_keys()

    def _show_models(self) -> None:
        from wordlab.ime.english import lacks_english
        from wordlab.ime.explain import with_second_share

        if not (self._choice and self.editor.session):
            return
        chosen, mixed = self._choice.chosen, None
        if self._mixture:
            model = with_second_share(self._mixture, self.explanations.side_by_side.share)
            own = chosen if self._choice.own_mixture else None
            mixed = (
                own._replace(model=model) if own else NamedModel(tr("Mixture"), mixture_colour(), model, None)
            )
        typing = chosen if chosen and not self._choice.own_mixture else mixed or self._choice.pair[0]
        self._columns = [*self._choice.pair, mixed]
        on_base = self.base.ready and self.options.on_base.isChecked()
        if typing and (typing, on_base) != (self._typing, self._on_base):
            self._typing, self._on_base = typing, on_base
            self._named = typing
            self._drop_english(due=lacks_english(typing.model))
            self._type_with(typing.model)
            if on_base and self.editor.session.offers_pinyin:
                self.base.put_under(typing.model, self._type_with)
            else:
                self.base.release()
        self.explanations.set_models(self._in_use, self._columns)
        self.base.offer(self.editor.session.offers_pinyin)
        self.options.show_pinyin(self.editor.session.offers_pinyin, self.base.ready)
        self._download.setVisible(self.editor.session.offers_pinyin and not self.base.ready)

    def _type_with(self, model: LanguageModel) -> None:
        """The chosen model, or that on top of the base."""
        assert self._typing
        self._named = own = self._typing
        if model is not own.model:
            name = tr("{model} on the base model", model=own.name)
            self._named = own._replace(name=name, model=model, members=(own.name, tr("Base model")))
        self.editor.act(lambda session: session.use(model, Job()))

    def _drop_english(self, due: bool) -> None:
        self._english_task.cancel()
        self._english, self._english_due = None, due
        if session := self.editor.session:
            session.use_for_english(None)

    def _make_english(self, own: NamedModel) -> None:
        def work(job: Job) -> LanguageModel:
            from wordlab.ime.english import with_english
            from wordlab.ime.suggestions import Suggester

            Suggester(model := with_english(own.model, job)).suggest("", 1)  # which builds its index
            return model

        def use(model: LanguageModel) -> None:
            name = tr("{model} on the English sample", model=own.name)
            self._english = NamedModel(name, own.colour, model, None, (tr("English sample"), own.name))
            self.editor.act(lambda session: session.use_for_english(model))

        self._english_due = False
        self._english_task.start(work, use)

    def _change_base(self) -> None:
        self._typing = self._named = None
        self._show_models()

    def _mix(self) -> None:
        """Set the mixture's weights from the slider, and select the mixture."""
        if self._choice and self._choice.chosen and not self._choice.own_mixture:
            self._choice = ModelChoice(None, self._choice.pair, own_mixture=False)
            self.picker.choose(LIVE)
        else:
            self._show_models()

    def _choose_language(self, language: str) -> None:
        if self.editor.session and self.editor.session.chinese != (language == "zh"):
            self.editor.act(lambda session: session.press(Key.SHIFT))
            self.editor.setFocus()

    def _show_session(self) -> None:
        session = self.editor.session
        in_english = bool(session and not session.chinese)
        if in_english and self._english_due and self._typing:
            self._make_english(self._typing)
        if (in_use := (in_english and self._english) or self._named) is not self._in_use:
            self._in_use = in_use
            self.explanations.set_models(in_use, self._columns)
            self.base_note.setText(tr("+ English sample") if in_use is self._english else tr("+ base model"))
        self.base_note.setVisible(in_use is not self._typing)
        self.language.setVisible(bool(session and session.offers_pinyin))
        self.language.set_value("zh" if session and session.chinese else "en")
        self.count.setText(describe_tally(session.tally) if session and session.tally.saved > 0 else "")
        for each in self._tools:
            each.setEnabled(session is not None)
        invitation, keys = _hints(session)
        self.hint.setText(keys)
        if self.editor.document().isEmpty() and self.editor.textCursor().block().layout().preeditAreaText():
            invitation = ""  # Qt would draw one over the other
        self.editor.set_placeholder(invitation)


def _hints(session: "InputSession | None") -> tuple[str, str]:
    """The editor's placeholder text, and the line of key hints under it."""
    if not session:
        return tr("Getting ready…"), tr(
            "Getting ready, which takes several seconds the first time. You can start typing."
        )
    held = choosing_key()[1]
    if not session.chinese:
        return tr("Start typing…"), tr(
            "Tab takes the first word  ·  {key}+1…5 choose one  ·  Space keeps what you typed", key=held
        )
    invitation = (
        tr("Type Shuangpin…") if isinstance(session.scheme, Shuangpin) else tr("Type pinyin, such as nihao…")
    )
    if session.composition and session.scheme.has_tones:
        return invitation, tr(
            "After a letter, 1 to 5 give its tone  ·  Space or {key}+digit chooses  ·  - and = turn pages",
            key=held,
        )
    if session.composition:
        return invitation, tr(
            "Space or a digit chooses  ·  - and = turn pages  ·  Enter keeps the letters  ·  Esc cancels"
        )
    return invitation, tr(
        "Tab takes the first word  ·  {key}+1…5 choose one  ·  Shift switches to English", key=held
    )
