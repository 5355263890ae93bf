"""The interface's language. `wordlab.messages.tr` looks its texts up in a Qt Linguist catalogue."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from wordlab.messages import set_translator
from wordlab_gui.app.theme import RESOURCES

CONTEXT = "Wordlab"
_current = "en"
_qt_catalogue = QTranslator()  # for Qt's own dialogs and menus


def system_language() -> str:
    """Chinese for any Chinese system, and otherwise English."""
    return "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"


def resolve(choice: str) -> str:
    return choice if choice in ("en", "zh_CN") else system_language()


def current() -> str:
    return _current


def apply(language: str) -> None:
    """Set the interface's language to "en" or "zh_CN"."""
    global _current
    _current = language
    QCoreApplication.removeTranslator(_qt_catalogue)
    set_translator(str)
    if language == "en":
        return
    catalogue = QTranslator()
    catalogue.load(str(RESOURCES / "translations" / f"wordlab_{language}.qm"))
    set_translator(lambda text: catalogue.translate(CONTEXT, text) or text)
    if _qt_catalogue.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(_qt_catalogue)
