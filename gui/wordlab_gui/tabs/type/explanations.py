"""The panels that are updated in the background after a key: phrases, side by side, why, and the lattice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from wordlab.messages import tr
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.tabs.type.editor import Editor
from wordlab_gui.tabs.type.lattice_view import LatticeView
from wordlab_gui.tabs.type.model_choice import NamedModel
from wordlab_gui.tabs.type.phrase_strip import PHRASES, PhraseStrip
from wordlab_gui.tabs.type.side_by_side import ROWS, SideBySide
from wordlab_gui.tabs.type.why import Why
from wordlab_gui.widgets.controls import Fold, Segmented
from wordlab_gui.widgets.export import picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row

if TYPE_CHECKING:
    from wordlab.ime.explain import LatticeEdge, Offer
    from wordlab.ime.suggestions import Suggestion

    _Found = tuple[list[Suggestion], list[list[Offer]], str, list[LatticeEdge]]

PAUSE_MS = 150  # in the typing, so that this work does not compete with the next key


_HEIGHT = 235  # pixels, when unfolded


class Explanations(QWidget):
    """All but the phrases are folded away at first, and are worked out only while they show."""

    def __init__(self, state: State, editor: Editor) -> None:
        super().__init__()
        self.side_by_side, self.why, self.phrases = SideBySide(state), Why(), PhraseStrip(editor)
        self._state, self._editor = state, editor
        self._typing: NamedModel | None = None
        self._columns: Sequence[NamedModel | None] = [None] * 3
        self._explained: tuple[NamedModel, Offer] | None = None
        self._comparing, self._explaining = state.task(self), state.task(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._update)
        for card in (self.side_by_side, self.why):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.lattice, self._pages = LatticeView(), QStackedWidget()
        self._pages.addWidget(panel(row((self.side_by_side, 1), (self.why, 1), spacing=MARGIN)))
        self._pages.addWidget(self.lattice)
        self._pages.setFixedHeight(round(_HEIGHT * max(1, self.fontMetrics().height() / 18)))
        self.fold = Fold(tr("Why these candidates?"), self._pages)
        pages = {"models": tr("Models"), "lattice": tr("Pinyin lattice")}
        self.page = Segmented(pages, state.preferences.get("type/explanation", ""))
        self.fold.toggle.setChecked(state.preferences.get("type/explained", False))
        self.fold.toggle.toggled.connect(self._turn)
        self.page.changed.connect(self._turn)
        self._picture = picture_button(state, self._pages, tr("Candidates"))
        self.setLayout(column(row(self.fold.toggle, self.page, STRETCH, self._picture), self.fold, spacing=0))
        editor.changing.connect(self._postpone)
        editor.changed.connect(self._postpone)
        editor.bar.pointed_at.connect(self._explain_candidate)
        self.side_by_side.clicked.connect(self._explain_column)
        self.why.token_chosen.connect(self._explain_token)
        self._show_page()

    def set_models(self, typing: NamedModel | None, columns: Sequence[NamedModel | None]) -> None:
        self._comparing.cancel()
        self._typing, self._columns = typing, columns
        if not typing:
            self._explaining.cancel()
            self._explained = None
        self.side_by_side.set_models(columns)
        self._show_page()

    def _turn(self) -> None:
        self._state.preferences.set("type/explained", self.fold.toggle.isChecked())
        self._state.preferences.set("type/explanation", self.page.value)
        self._show_page()
        self._editor.setFocus()

    def _show_page(self) -> None:
        has_lattice = bool(self._editor.session and self._editor.session.offers_pinyin)
        self._picture.setVisible(self.fold.toggle.isChecked())
        self.page.setVisible(has_lattice and self.fold.toggle.isChecked())
        self._pages.setCurrentIndex(has_lattice and self.page.value == "lattice")
        self._pause.start(0)

    def _shows(self, page: QWidget) -> bool:
        return page.isVisibleTo(self)

    def _postpone(self) -> None:
        self._comparing.cancel()
        self._explaining.cancel()
        self.phrases.expire()
        self._pause.start(PAUSE_MS)

    def _update(self) -> None:
        session, typing, columns = self._editor.session, self._typing, self._columns
        if not (session and typing and (suggester := session.prediction.suggester)):
            return
        before, fuzzy, scheme = session.before, session.fuzzy, session.scheme
        composition, correct = session.composition, session.prediction.correct
        letters, options = (composition.pinyin, composition.options) if composition else ("", {})
        compared = columns if self._shows(self.side_by_side) else [None] * len(columns)
        searched = letters if self._shows(self.lattice) else ""
        if composition and not (searched or any(compared)):
            self._show(([], [[] for _ in compared], "", []))
            return

        def work(job: Job) -> "_Found":
            from wordlab.ime.explain import lattice, offers
            from wordlab.ime.phrases import suggest_phrases

            each = []
            for named in compared:
                job.checkpoint()
                each.append(offers(named.model, before, letters, fuzzy, ROWS, job, scheme) if named else [])
            edges = lattice(typing.model, before, searched, fuzzy, job, **options) if searched else []
            return (
                [] if composition else suggest_phrases(suggester, before, PHRASES, job, correct),
                each,
                searched,
                edges,
            )

        self._comparing.start(work, self._show)

    def _show(self, result: "_Found") -> None:
        phrases, offers, letters, edges = result
        self.side_by_side.set_offers(offers)
        self.phrases.set_phrases(phrases)
        if letters:  # the last lattice stays after its commit
            self.lattice.drawing.set_lattice(letters, edges)
        if self._editor.session:
            self._explain_candidate(self._editor.session.highlighted)

    def _explain_candidate(self, index: int) -> None:
        from wordlab.ime.explain import as_offer

        session = self._editor.session
        if not self._shows(self.why):
            return
        if session and self._typing and index < len(session.page):
            self._explained = self._typing, as_offer(self._typing.model, session.before, session.page[index])
            self._explain_token(0)
        elif not (session and session.prediction.dismissed):  # Esc, then Tab, is the keyboard's way here
            self.why.show_nothing()

    def _explain_column(self, column: int, offer: "Offer") -> None:
        if named := self._columns[column]:
            self._explained = named, offer
            self._explain_token(0)
            self._state.select_word(offer.tokens[0])
            self._editor.setFocus()

    def _explain_token(self, place: int) -> None:
        from wordlab.ime.explain import reason_for

        if not self._explained:
            return
        named, offer = self._explained
        known = {id(each.model): each for each in self._columns if each}
        members = [(known.get(id(model)), model.kind) for model in named.model.members]
        names = named.members or [each.name if each else tr(KINDS[kind].label) for each, kind in members]
        text = next((each.text for each, kind in members if each and KINDS[kind].backs_off), named.text)
        self._explaining.start(
            lambda job: reason_for(named.model, offer, place, text),
            lambda reason: self.why.show_reason(named.name, offer, place, reason, names),
        )
