"""Text for people: translation, and the error whose message is meant for them."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


class WordlabError(Exception):
    """Something the user can put right. The message is one line: the cause, then the remedy."""


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate a message and fill its {fields}: tr("{count:,} words", count=n)."""
    return _translate(text).format(**values) if values else _translate(text)


def tr_later(text: str) -> str:
    """Mark a constant for translation. Whoever shows it calls `tr`."""
    return text


def describe_error(error: BaseException) -> str:
    """One line for any failure."""
    if isinstance(error, WordlabError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("There is not enough memory. Try a smaller corpus or a smaller model.")
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return tr("Unexpected error: {error}", error=" ".join(f"{type(error).__name__}: {error}".split()))
