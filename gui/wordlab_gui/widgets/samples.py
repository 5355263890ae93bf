"""The menu entries that open the sample corpora."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from wordlab_gui.widgets.text import SAMPLE_TITLES, corpus_title


def add_sample_actions(menu: QMenu, choose: Callable[[list[str]], object]) -> None:
    for sample in SAMPLE_TITLES:
        menu.addAction(corpus_title(sample), partial(choose, [sample]))
