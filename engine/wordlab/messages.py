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


# The C library's words for what commonly goes wrong with a file, listed here to be translated.
_SYSTEM_REASONS = (
    tr_later("No such file or directory"),
    tr_later("Permission denied"),
    tr_later("Operation not permitted"),
    tr_later("No space left on device"),
    tr_later("Disk quota exceeded"),
    tr_later("Read-only file system"),
    tr_later("File exists"),
    tr_later("File too large"),
    tr_later("File name too long"),
    tr_later("Is a directory"),
    tr_later("Not a directory"),
    tr_later("Invalid argument"),
    tr_later("Input/output error"),
    tr_later("Device or resource busy"),
    tr_later("Too many open files"),
    tr_later("Too many levels of symbolic links"),
)


def describe_bytes(size: float) -> str:
    if size >= 1e9:
        return f"{size / 1e9:,.1f} GB"
    return f"{size / 1e6:.{int(size < 1e7)}f} MB" if size >= 1e5 else f"{size / 1e3:.1f} kB"


def system_reason(error: OSError) -> str:
    return tr(error.strerror or str(error))


def describe_error(error: BaseException) -> str:
    """One line for any failure."""
    if isinstance(error, WordlabError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("There is not enough memory. Try a smaller corpus or a smaller model.")
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {system_reason(error)}" if error.filename else system_reason(error)
    return tr("Unexpected error: {error}", error=" ".join(f"{type(error).__name__}: {error}".split()))
