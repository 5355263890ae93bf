"""What to do when the window cannot open. Nothing here imports Qt, which may be what is missing."""

import ctypes
import os
import sys

from wordlab.messages import tr

# What Qt needs of a Linux system and does not bring: each library, and its package on Debian and Ubuntu.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
}
_FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def lacks_display() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return sys.platform == "linux" and not named


def no_display() -> str:
    return tr(
        "Wordlab cannot open its window, because there is no display. Run it on a desktop, or connect with "
        "`ssh -X`. Without a screen, use the command line: `wordlab --help`."
    )


def cannot_start(reason: str) -> str:
    """The error message for when Qt could not be imported, or could not reach the screen."""
    needed = {**_ALWAYS, **_FOR_X11} if sys.platform == "linux" else {}
    if missing := [library for library in needed if not _loads(library)]:
        return tr(
            "Wordlab cannot open its window without {libraries}. On Debian or Ubuntu, run: "
            "sudo apt install {packages}",
            libraries=", ".join(missing),
            packages=" ".join(needed[library] for library in missing),
        )
    return tr(
        "Wordlab cannot open its window: {reason}. Check that you are on a desktop and that "
        "pyside6-essentials is installed, or use the command line: `wordlab --help`.",
        reason=reason.strip().splitlines()[0].rstrip("."),
    )


def no_chinese_font() -> str:
    """In English whatever the language, since Chinese could not be read."""
    remedy = {
        "linux": "On Debian or Ubuntu, run: sudo apt install fonts-wqy-microhei",
        "win32": "Add Chinese (Simplified) Supplemental Fonts under Settings > Optional features",
    }.get(sys.platform, "Install one, such as Noto Sans CJK")
    return f"No Chinese font is installed, so Chinese will show as boxes. {remedy}, then start Wordlab again."


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
