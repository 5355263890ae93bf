"""The chapters, in the order of the lecture."""

from typing import Any

from PySide6.QtCore import QObject

from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.tabs.lesson.chapter import Chapter
from wordlab_gui.tabs.lesson.counting import Counting
from wordlab_gui.tabs.lesson.merging import Merging
from wordlab_gui.tabs.lesson.network import NetworkChapter
from wordlab_gui.tabs.lesson.updates import Updates
from wordlab_gui.tabs.lesson.versus import Versus


def make_chapters(parent: QObject, state: State, kept: dict[str, Any]) -> dict[str, tuple[str, Chapter]]:
    """Each chapter's name and the chapter, by key."""
    common = (parent, state, kept)
    return {
        "counting": (tr("Counting"), Counting(*common)),
        "tree": (tr("Huffman tree"), Merging(*common)),
        "cbow-hs": (tr("CBOW HS"), Updates(*common, "cbow", "hs")),
        "cbow-ns": (tr("CBOW NS"), Updates(*common, "cbow", "ns")),
        "skipgram-hs": (tr("Skip-gram HS"), Updates(*common, "skipgram", "hs")),
        "skipgram-ns": (tr("Skip-gram NS"), Updates(*common, "skipgram", "ns")),
        "versus": (tr("HS against NS"), Versus(*common)),
        "nplm": (tr("NPLM"), NetworkChapter(*common)),
    }
