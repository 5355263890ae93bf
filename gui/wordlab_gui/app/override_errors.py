"""An error in an override such as paintEvent must be reported, and not end the program.

Python 3.11 makes the object for an error such as a TypeError only when some Python code catches it.
PySide 6.12 reads that object regardless, and crashes. Python 3.12 always makes it.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject


def install() -> None:
    """Guard the window's classes, both those that exist and those that are imported later."""
    if sys.version_info < (3, 12):
        _guard(QObject)
        QObject.__init_subclass__ = classmethod(_guard)  # type: ignore[assignment]


def _guard(cls: Any) -> None:
    if cls.__module__.startswith("wordlab_gui."):
        of_qt = next(base for base in cls.__mro__ if base.__module__.startswith("PySide6."))
        for name, method in list(vars(cls).items()):
            is_override = isinstance(method, FunctionType) and name[0] != "_" and hasattr(of_qt, name)
            # One with no arguments may be a slot, and a wrapper would be passed the signal's.
            if is_override and method.__code__.co_argcount > 1:
                setattr(cls, name, _catching(method))
    for child in cls.__subclasses__():
        _guard(child)


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def caught(*arguments: Any, **keywords: Any) -> Any:
        try:
            return method(*arguments, **keywords)
        except Exception:  # catching it makes the object
            raise

    return caught
