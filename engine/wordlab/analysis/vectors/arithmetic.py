"""Sums of word vectors, as people write them: king - man + woman, or (tea + coffee) / 2."""

import re
from collections import deque
from typing import NamedTuple

import numpy as np

from wordlab.analysis.vectors.word_space import WordSpace, fold
from wordlab.messages import WordlabError, tr
from wordlab.models.ranking import top_k

_OPERATORS = str.maketrans("＋－−–—×＊÷／（）：", "+----**//():")
_SPLIT = re.compile(r'("[^"]+"|[-+*/():])')
_PROPORTION = re.compile(r"w:?w:{0,2}w:?")  # a : b :: c :, or just a b c
_MOST_TOKENS = 200


class Summand(NamedTuple):
    weight: float
    row: int


class _Token(NamedTuple):
    kind: str  # an operator, or "w" for a word or a number
    text: str


def parse_sum(space: WordSpace, text: str) -> list[Summand]:
    """Each word with its weight, in the order written. Three words a b c mean b - a + c."""
    tokens = _tokens(space, text)
    if len(tokens) > _MOST_TOKENS:
        raise WordlabError(tr("A sum may have at most {count} words and signs.", count=_MOST_TOKENS))
    if _PROPORTION.fullmatch("".join(token.kind for token in tokens)):
        return analogy_terms(space, *(token.text for token in tokens if token.kind == "w"))
    parser = _Parser(space, tokens)
    terms = parser.sum()
    if parser.tokens:
        raise _malformed()
    if not all(abs(term.weight) < 1e9 for term in terms):
        raise WordlabError(tr("A weight is too large. Use numbers such as 2 or 0.5."))
    return terms


def analogy_terms(space: WordSpace, a: str, b: str, c: str) -> list[Summand]:
    first, second, third = map(space.require, (a, b, c))
    return [Summand(1, second), Summand(-1, first), Summand(1, third)]


def as_analogy(terms: list[Summand]) -> list[int] | None:
    """The rows a, b and c, if the sum is b - a + c."""
    ordered = sorted(terms, key=lambda term: term.weight)
    return [term.row for term in ordered] if [term.weight for term in ordered] == [-1, 1, 1] else None


def write_sum(space: WordSpace, terms: list[Summand]) -> str:
    written = (
        f"{'−' if weight < 0 else '+'} {'' if abs(weight) == 1 else f'{abs(weight):.3g} × '}{space.form(row)}"
        for weight, row in terms
    )
    return " ".join(written).removeprefix("+ ")


def nearest_to_sum(space: WordSpace, terms: list[Summand], count: int) -> list[tuple[int, float]]:
    """(row, cosine with the weighted sum of unit vectors). The sum's words are left out, in any case."""
    weights, rows = np.array([term.weight for term in terms], np.float32), [term.row for term in terms]
    total = weights @ space.directions(rows)
    if np.abs(total).max() <= 1e-6 * np.abs(weights).max():
        raise WordlabError(tr("These words cancel out, so no word is nearest."))
    cosines, asked = np.clip(space.cosines(total), -1, 1), {fold(space.word(row)) for row in rows}
    best = top_k(cosines, min(count + 8 * len(asked), len(space))).tolist()  # spares, for other cases
    return [(row, float(cosines[row])) for row in best if fold(space.word(row)) not in asked][:count]


def _tokens(space: WordSpace, text: str) -> list[_Token]:
    """A word of the model stays whole even if it holds a sign, as well-known does. So does a quoted one."""
    tokens = []
    for chunk in re.findall(r'(?:"[^"]+"|\S)+', text.strip().rstrip("=?？ ")):
        if chunk[0].isalnum() and space.find(chunk) is not None:
            tokens.append(_Token("w", chunk))
            continue
        for piece in filter(None, _SPLIT.split(chunk.translate(_OPERATORS))):
            tokens.append(_Token(piece, "") if piece in list("+-*/():") else _Token("w", piece.strip('"')))
    return tokens


class _Parser:
    """sum = product (("+" | "-") product)*;  product = sign* (number "*")* atom (("*" | "/") number)*"""

    def __init__(self, space: WordSpace, tokens: list[_Token]) -> None:
        self._space, self.tokens = space, deque(tokens)

    def sum(self) -> list[Summand]:
        terms = self._product()
        while self._next() in ("+", "-"):
            terms += self._product()
        return terms

    def _product(self) -> list[Summand]:
        weight = 1.0
        while self._next() in ("+", "-"):
            weight *= -1 if self.tokens.popleft().kind == "-" else 1
        while self._next(1) == "*" and _number(self.tokens[0]) is not None:
            weight *= self._factor()
            self.tokens.popleft()
        terms = self._atom()
        while self._next() in ("*", "/"):
            dividing, factor = self.tokens.popleft().kind == "/", self._factor()
            if dividing and not factor:
                raise WordlabError(tr("A sum cannot be divided by zero."))
            weight *= 1 / factor if dividing else factor
        return [Summand(weight * term.weight, term.row) for term in terms]

    def _atom(self) -> list[Summand]:
        if self._next() == "w":
            return [Summand(1, self._space.require(self.tokens.popleft().text))]
        self._expect("(")
        terms = self.sum()
        self._expect(")")
        return terms

    def _factor(self) -> float:
        if (number := _number(self._expect("w"))) is None:
            raise _malformed()
        return number

    def _next(self, ahead: int = 0) -> str:
        return self.tokens[ahead].kind if ahead < len(self.tokens) else ""

    def _expect(self, kind: str) -> _Token:
        if self._next() != kind:
            raise _malformed()
        return self.tokens.popleft()


def _number(token: _Token) -> float | None:
    return float(token.text) if re.fullmatch(r"\d*\.?\d+", token.text) else None


def _malformed() -> WordlabError:
    return WordlabError(tr("Write a sum such as king - man + woman, or three words: man king woman."))
