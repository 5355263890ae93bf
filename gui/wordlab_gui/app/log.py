"""The log in the workspace. Nothing here imports Qt, which may be what failed."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from wordlab.storage.workspace.folder import Workspace, default_folder

_LOG_BYTES = 1_000_000


def log_path() -> Path:
    return default_folder() / "wordlab.log"


def open_log() -> logging.Handler:
    """Where the workspace cannot be written, the log goes to standard error."""
    handler: logging.Handler = logging.StreamHandler()
    with suppress(OSError):
        Workspace(default_folder())  # makes the folder, private
        handler = RotatingFileHandler(log_path(), "a", _LOG_BYTES, 1, "utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(handler)
    return handler
