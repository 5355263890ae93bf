"""How this tab writes its numbers and names its models."""

import math
from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QLayout

from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.widgets.layout import row
from wordlab_gui.widgets.text import name_label

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def perplexity_text(perplexity: float) -> str:
    """7.25, 141.2, 12,480, 3.1×10⁹ or ∞."""
    if math.isinf(perplexity):
        return "∞"
    if perplexity >= 1e6:
        return _scientific(math.log10(perplexity))
    return f"{perplexity:,.{2 if perplexity < 10 else 1 if perplexity < 1000 else 0}f}"


def probability_text(log10: float) -> str:
    """0.42, 0.0042, 4.2×10⁻⁷ or 0. It takes the logarithm, as a long sentence's probability underflows."""
    if math.isinf(log10):
        return "0"
    return f"{10**log10:#.2g}" if log10 >= -3 else _scientific(log10)


def _scientific(log10: float) -> str:
    digits, carried = f"{10 ** (log10 % 1):.1e}".split("e")
    return f"{digits}×10{str(math.floor(log10) + int(carried)).translate(_RAISED)}"


def model_heading(run: Run, others: Sequence[Run]) -> QLayout:
    """Its name, after a dot of its colour."""
    dot, names = QLabel(), [other.name for other in others]
    dot.setPixmap(theme.icon("circle", run.colour).pixmap(11, 11))
    return row(dot, (name_label(run.name, lambda: names, "heading"), 1), spacing=6)
