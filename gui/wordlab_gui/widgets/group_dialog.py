"""Defining a group of documents by their fields."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from wordlab.analysis.evidence.distribution import useful_fields
from wordlab.corpus.fields import YEAR_NAMES, Condition, Field, Group
from wordlab.messages import WordlabError, tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button, combo_box, icon_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row
from wordlab_gui.widgets.text import field_title, label

_FEW_NUMBERS, _MOST_LISTED = 12, 1000  # values


class ConditionForm(QWidget):
    """A range for many numbers or dates, ticks for other values, and a pattern where they are too many."""

    changed = Signal()

    def __init__(self, fields: dict[str, Field], condition: Condition) -> None:
        super().__init__()
        self._fields = fields
        self.field = combo_box(tr("Field"))
        for name in fields:
            self.field.addItem(field_title(name), name)
        self.field.setCurrentIndex(self.field.findData(condition.field))
        self.low, self.high, self.pattern, self.values = QLineEdit(), QLineEdit(), QLineEdit(), QListWidget()
        self.pattern.setPlaceholderText(tr("A value, in which * stands for anything"))
        self.values.setFixedHeight(theme.scaled(130))
        self.values.setSpacing(3)
        for control, name in (
            (self.low, tr("From")),
            (self.high, tr("To")),
            (self.pattern, tr("Values")),
            (self.values, tr("Values")),
        ):
            control.setAccessibleName(name)
        self._range = panel(row(label(tr("From"), "muted"), self.low, label(tr("To"), "muted"), self.high))
        self.remove = icon_button("close", tr("Remove this condition"))
        self.setLayout(
            column(row((self.field, 1), self.remove), self._range, self.values, self.pattern, spacing=6)
        )
        self._show(condition)
        self.field.currentIndexChanged.connect(lambda: self._show(Condition(self.field.currentData())))
        for signal in (
            self.low.textChanged,
            self.high.textChanged,
            self.pattern.textChanged,
            self.values.itemChanged,
        ):
            signal.connect(lambda: self.changed.emit())

    def condition(self) -> Condition | None:
        """None until something is entered."""
        items = map(self.values.item, range(self.values.count()))
        values = [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]
        values += filter(None, [self.pattern.text().strip()])
        low, high = self.low.text().strip(), self.high.text().strip()
        return (
            Condition(self.field.currentData(), tuple(values), low, high) if values or low or high else None
        )

    def _show(self, condition: Condition) -> None:
        field = self._fields[self.field.currentData()]
        count = len(field.values) - 1
        many = count > _FEW_NUMBERS or bool(condition.low or condition.high)
        shown = self.values if count <= _MOST_LISTED else self.pattern
        editor = self._range if field.scale is not None and many and not condition.values else shown
        for each in (self._range, self.values, self.pattern):
            each.setVisible(each is editor)
        self.values.clear()
        for code in field.in_order() if editor is self.values else ():
            item, ticked = QListWidgetItem(field.values[code]), field.values[code] in condition.values
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            self.values.addItem(item)
        self.pattern.setText("".join(condition.values[:1]) if editor is self.pattern else "")
        for edit, text, end in (
            (self.low, condition.low, np.nanargmin),
            (self.high, condition.high, np.nanargmax),
        ):
            edit.setText(text)
            edit.setPlaceholderText("" if field.scale is None else field.values[end(field.scale)])
        self.changed.emit()


class GroupDialog(QDialog):
    """For a corpus that has fields."""

    saved = Signal(object)  # the Group

    def __init__(self, state: State, parent: QWidget, edited: Group | None = None) -> None:
        super().__init__(parent)
        assert state.corpus
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Edit group") if edited else tr("New group"))
        self._state, self._edited, self._corpus = state, edited, state.corpus
        self._documents = state.corpus.require_documents()
        self.forms: list[ConditionForm] = []
        self._forms_place = column(spacing=MARGIN)
        self.name = QLineEdit(edited.name if edited and edited.name != _named(edited.conditions) else "")
        self.name.setAccessibleName(tr("Name"))
        self.count = label("", "caption", wrap=True)
        self.save = button(tr("Save"), self._save, primary=True)
        more = button(tr("Add a condition"), self._add, icon="plus")
        layout = column(
            label(tr("The documents that meet every condition"), "heading"),
            self._forms_place,
            row(more, STRETCH),
            row(label(tr("Name"), "muted"), self.name),
            self.count,
            row(STRETCH, button(tr("Cancel"), self.reject), self.save),
            spacing=MARGIN,
            margin=MARGIN,
        )
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.count.setFixedWidth(theme.scaled(380))
        self.setLayout(layout)
        self.save.setDefault(True)
        self.name.textChanged.connect(self._describe)
        state.corpus_opened.connect(self.reject)
        for condition in edited.conditions if edited else (None,):
            self._add(condition)

    def group(self) -> Group:
        conditions = tuple(filter(None, (form.condition() for form in self.forms)))
        return Group(self.name.text().strip() or _named(conditions), conditions)

    def _add(self, condition: Condition | None = None) -> None:
        fields, used = self._documents.fields, [form.field.currentData() for form in self.forms]
        likeliest = min([*useful_fields(self._corpus), *fields], key=used.__contains__)
        form = ConditionForm(
            fields, condition if condition and condition.field in fields else Condition(likeliest)
        )
        form.changed.connect(self._describe)
        form.remove.clicked.connect(lambda: self._remove(form))
        self.forms.append(form)
        self._forms_place.addWidget(form)
        form.low.setFocus()
        self._describe()

    def _remove(self, form: ConditionForm) -> None:
        self.forms.remove(form)
        form.deleteLater()
        self._describe()

    def _describe(self, *_: object) -> None:
        group, tokens = self.group(), 0
        self.name.setPlaceholderText(_named(group.conditions))
        for form in self.forms:
            form.remove.setVisible(len(self.forms) > 1)
        try:
            if any(each.name == group.name and each != self._edited for each in self._state.groups):
                raise WordlabError(tr("There is a group of that name already."))
            members = self._documents.members(group)
            tokens = int(self._corpus.document_tokens[members].sum())
            note = tr(
                "{count:,} of {total:,} documents, {tokens:,} tokens",
                count=len(members),
                total=len(self._documents),
                tokens=tokens,
            )
        except WordlabError as error:
            note = str(error)
        self.count.setText(note)
        self.save.setEnabled(bool(tokens and group.conditions))

    def _save(self) -> None:
        group = self.group()
        self._state.save_group(group, self._edited)
        self.saved.emit(group)
        self.accept()


def _named(conditions: tuple[Condition, ...]) -> str:
    """Such as "1800–1899, party Whig"."""

    def name(each: Condition) -> str:
        values = "/".join(each.values) or _span(each.low, each.high)
        return values if each.field.casefold() in YEAR_NAMES else f"{each.field} {values}"

    return ", ".join(map(name, conditions))


def _span(low: str, high: str) -> str:
    if low and high:
        return low if low == high else f"{low}–{high}"
    return tr("from {value}", value=low) if low else tr("up to {value}", value=high)
