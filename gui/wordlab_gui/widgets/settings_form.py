"""A form made from the declaration of any Settings class."""

from collections.abc import Collection
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from wordlab.messages import WordlabError, tr
from wordlab.models.settings import TrainingSettings
from wordlab.settings import Setting, Settings, parse_value, show_value
from wordlab_gui.widgets.controls import Fold, combo_box
from wordlab_gui.widgets.layout import column, panel
from wordlab_gui.widgets.text import label, literal, tooltip

FormSettings = TypeVar("FormSettings", bound=Settings)


class SettingsForm(QWidget, Generic[FormSettings]):
    """A field for each setting but lists and those in `omit`.

    A field left empty is automatic.
    """

    changed = Signal()

    def __init__(self, settings: FormSettings, omit: Collection[str] = ()) -> None:
        super().__init__()
        self._base = settings
        self.declared = [s for s in settings.declared() if s.name not in omit and s.type is not tuple]
        self.declared.sort(key=lambda s: s.name in vars(TrainingSettings))  # what is particular comes first
        self.fields = {s.name: self._field(s) for s in self.declared}
        self.problem = label("", "error", wrap=True)
        usual, advanced = _form_layout(), _form_layout()
        for setting in self.declared:
            field, form = self.fields[setting.name], advanced if setting.advanced else usual
            field.setToolTip(tooltip(tr(setting.help)))
            field.setAccessibleName(tr(setting.label))
            if isinstance(field, QCheckBox):
                form.addRow(field)
            else:
                caption = label(tr(setting.label))
                caption.setToolTip(field.toolTip())
                caption.setMinimumHeight(min(field.sizeHint().height(), 2 * caption.sizeHint().height()))
                form.addRow(caption, field)
        self.advanced = Fold(tr("Advanced"), panel(advanced))
        self.setLayout(column(usual, self.advanced, self.problem, spacing=6))
        self.advanced.setVisible(advanced.rowCount() > 0)
        self.set_settings(settings)

    def settings(self) -> FormSettings:
        """The settings as filled in. Raises WordlabError if a field holds something impossible."""
        values = {s.name: self._value(s) for s in self.declared}
        return self._base.from_dict({**self._base.to_dict(), **values})

    def valid_settings(self) -> FormSettings | None:
        """`settings`, or None while the form shows a problem."""
        try:
            settings, problem = self.settings(), ""
        except WordlabError as error:
            settings, problem = None, str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        return settings

    def entries(self) -> dict[str, Any]:
        """What each field holds, possible or not, for `set_entries`."""
        typed = {name: field.text() for name, field in self.fields.items() if isinstance(field, QLineEdit)}
        return typed | {s.name: self._value(s) for s in self.declared if s.name not in typed}

    def set_settings(self, settings: FormSettings) -> None:
        self._base = settings
        self.set_entries(settings.to_dict())

    def set_entries(self, entries: dict[str, Any]) -> None:
        for setting in self.declared:
            field, value = self.fields[setting.name], entries[setting.name]
            field.blockSignals(True)
            if isinstance(field, QCheckBox):
                field.setChecked(value)
            elif isinstance(field, QComboBox):
                field.setCurrentIndex(_options(setting).index(value))
            else:
                field.setText("" if value is None else str(value))
            field.blockSignals(False)
        self._edited()

    def show_automatic(self, filled: Settings) -> None:
        """Show the value that each automatic setting would take."""
        for setting in self.declared:
            field, value = self.fields[setting.name], getattr(filled, setting.name)
            if setting.default is None and value is not None:
                text = tr("Auto ({value})", value=show_value(setting, value))
                if not isinstance(field, QComboBox):
                    field.setPlaceholderText(text)
                elif field.currentIndex() == 0:
                    field.setItemText(0, text)

    def _field(self, setting: Setting) -> Any:
        field: Any
        if setting.type is bool and setting.default is not None:
            field = QCheckBox(literal(tr(setting.label)))
            field.toggled.connect(self._edited)
        elif setting.choices or setting.type is bool:
            field = combo_box(tr(setting.label))
            field.addItems(
                [tr("Automatic") if v is None else show_value(setting, v) for v in _options(setting)]
            )
            field.currentIndexChanged.connect(self._edited)
        else:
            field = QLineEdit()
            field.setPlaceholderText(tr("Automatic") if setting.default is None else str(setting.default))
            field.textChanged.connect(self._edited)
        return field

    def _value(self, setting: Setting) -> Any:
        field = self.fields[setting.name]
        if isinstance(field, QCheckBox):
            return field.isChecked()
        if isinstance(field, QComboBox):
            return _options(setting)[field.currentIndex()]
        return parse_value(setting, field.text())

    def _edited(self, *_: object) -> None:
        self.valid_settings()
        self.changed.emit()


def _options(setting: Setting) -> list[Any]:
    return [*([None] if setting.default is None else []), *(setting.choices or (True, False))]


def _form_layout() -> QFormLayout:
    form = QFormLayout(horizontalSpacing=10, verticalSpacing=6)
    form.setContentsMargins(0, 0, 0, 0)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form
