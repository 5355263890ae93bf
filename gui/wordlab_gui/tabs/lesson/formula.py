r"""Typesetting, from a small part of TeX's notation.

    a_j  a^w  \frac{a}{b}  \{  as in TeX; a lone letter is italic, and a space is a space
    #                          the next value: a number, a box, or a word, which is never read as notation
    @key{a}                    pointing at a lights all that has this key
    \x  \theta  \d ...         the symbols below, which carry their keys

TeX libraries give one picture, with no place for each symbol to point at and no Chinese words inside it.
"""

import math
import re
from collections import deque
from collections.abc import Iterable

from wordlab_gui.tabs.lesson.boxes import SIZE, Box, across, group, keyed, rule, text

_SYMBOLS = {
    r"\x": "@x{x_w}",
    r"\theta": "@theta{θ_{j−1}^w}",
    r"\d": "@d{d_j^w}",
    r"\q": "@q{σ(@x{x_w^⊤}@theta{θ_{j−1}^w})}",
    r"\qu": "@q{σ(@x{x_w^⊤}@theta{θ^u})}",
    r"\label": "@d{L^w(u)}",
    r"\context": "@context{Context(w)}",
    r"\w": "@w{w}",
    r"\term": "@term{𝓛(w, j)}",
    r"\joint": "@joint{c(h w)}",
    r"\total": "@total{c(h)}",
}
_TOKEN = re.compile(r"\\[a-z]+|\\[{}]|@\w+|[A-Za-z]+|\d+(?:\.\d+)?|.")


class Number(str):
    """Digits as they are shown, in this module's notation."""


Value = Box | str | float


def fixed(value: float, decimals: int = 3) -> Number:
    if math.isinf(value):
        return Number("∞" if value > 0 else "−∞")
    return Number(f"{value:z.{decimals}f}".replace("-", "−"))


def operand(value: float, decimals: int = 3) -> Number:
    """In brackets if it is negative."""
    digits = fixed(value, decimals)
    return Number(f"({digits})") if digits.startswith("−") else digits


def significant(value: float) -> Number:
    """Three significant digits."""
    digits, _, power = f"{value:#.3g}".partition("e")
    return Number(
        f"{digits}×10^{{{fixed(int(power), 0)}}}" if power else digits.rstrip(".") if value else "0"
    )


def exact(value: float) -> Number:
    """A setting or a count, without trailing zeros."""
    return Number(f"{value:.10g}")


def vector(values: Iterable[float], decimals: int = 3) -> Number:
    return Number(f"[{', '.join(fixed(value, decimals) for value in values)}]")


def dot(first: Iterable[float], second: Iterable[float], decimals: tuple[int, int] = (2, 2)) -> Number:
    """An inner product, written out."""
    pairs = zip(first, second, strict=True)
    return Number(" + ".join(f"{operand(a, decimals[0])}×{operand(b, decimals[1])}" for a, b in pairs))


def ratio(above: object, below: object) -> Number:
    return Number(rf"\frac{{{above}}}{{{below}}}")


def product(factors: Iterable[str]) -> Number:
    return Number(" × ".join(factors))


def tex(source: str, *values: Value) -> Box:
    """A float among the values gets three decimals."""
    return _Parser(source, values).sequence(SIZE)


class _Parser:
    def __init__(self, source: str, values: Iterable[Value]) -> None:
        self.tokens, self.values = deque(_TOKEN.findall(source)), deque(values)

    def sequence(self, size: float) -> Box:
        """Up to the closing brace, or the end."""
        boxes = []
        while self.tokens and self.tokens[0] != "}":
            boxes.append(self._scripts(self._atom(size), size))
        if self.tokens:
            self.tokens.popleft()
        return across(*boxes, gap=0)

    def _atom(self, size: float) -> Box:
        token = self.tokens.popleft()
        if token == "{":
            return self.sequence(size)
        if token == "#":
            return _value(self.values.popleft(), size)
        if token in _SYMBOLS:
            return _Parser(_SYMBOLS[token], ()).sequence(size)
        if token.startswith("@"):
            return keyed(self._atom(size), token[1:])
        if token == r"\frac":
            return _fraction(self._atom(size), self._atom(size))
        if token in "∑∏":
            return text(token, size=1.3 * size, style="roman")
        if token == "⊤":
            return text("T", size=0.9 * size)
        italic = len(token) == 1 and token.isalpha() and token != "𝓛"
        return text(token.lstrip("\\"), size=size, style="italic" if italic else "roman")

    def _scripts(self, base: Box, size: float) -> Box:
        parts, plain = [(0.0, 0.0, base)], base.plain
        while self.tokens and self.tokens[0] in "_^":
            mark, script = self.tokens.popleft(), self._atom(0.7 * size)
            parts.append(
                (base.width + 1, 0.2 * size - base.up if mark == "^" else base.down - 0.2 * size, script)
            )
            plain += f"{mark}({script.plain})"
        return group(parts, plain) if len(parts) > 1 else base


def _value(value: Value, size: float) -> Box:
    if isinstance(value, Box):
        return value
    if isinstance(value, Number):
        return _Parser(value, ()).sequence(size)
    if isinstance(value, str):
        return text(value, size=0.94 * size)
    return _value(Number(f"{value:,}") if isinstance(value, int) else fixed(value), size)


def _fraction(above: Box, below: Box) -> Box:
    width = max(above.width, below.width) + 8
    parts = [
        ((width - above.width) / 2, -above.down - 2, above),
        (0, 0, rule(width)),
        ((width - below.width) / 2, below.up + 2, below),
    ]
    return group(parts, f"(({above.plain})/({below.plain}))")
