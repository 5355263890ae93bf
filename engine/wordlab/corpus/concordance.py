"""The places where a word, or a run of words, occurs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.id_buffer import pieces
from wordlab.corpus.text.spacing import join_tokens
from wordlab.corpus.vocabulary import END, MARKERS, START


class TokenLine(NamedTuple):
    """Plain text: before + match + after reads as the sentence does, spaces included."""

    before: str
    match: str
    after: str


@dataclass(frozen=True)
class Concordance:
    total: int  # occurrences in the whole corpus
    lines: list[TokenLine]  # the first few


def concordance(corpus: Corpus, words: Sequence[str], limit: int = 50, width: int = 10) -> Concordance:
    """The first `limit` occurrences of a run of tokens, with `width` tokens of their sentence each side.

    The run may begin with <s> and end with </s>.
    """
    index = corpus.vocabulary.index
    if set(words) <= {MARKERS[START], MARKERS[END]} or any(word not in index for word in words):
        return Concordance(0, [])
    run = [index[word] for word in words]
    total, starts = _occurrences(corpus, [END if word == START else word for word in run], limit)
    opening, closing = run[0] == START, run[-1] == END
    lines = [_line(corpus, start + opening, start + len(run) - closing, width) for start in starts]
    return Concordance(total, lines)


def _occurrences(corpus: Corpus, run: list[int], limit: int) -> tuple[int, list[int]]:
    """How often the ids occur in a row, and where the first few start. Position -1 counts as an END."""
    ids, counts = corpus.ids, corpus.vocabulary.counts
    rarest = int(np.argmin(counts[run]))
    starts = [-1] if run[0] == END and ids[: len(run) - 1].tolist() == run[1:] else []
    total = len(starts)
    for piece in pieces(0, len(ids) - len(run) + 1):
        found = np.flatnonzero(ids[rarest:][piece] == run[rarest]) + piece.start
        for offset, word in enumerate(run):
            found = found[ids[found + offset] == word]
        total += len(found)
        starts += found[: max(limit - len(starts), 0)].tolist()
        if len(run) == 1 and len(starts) >= limit:
            return int(counts[run[0]]), starts
    return total, starts[:limit]


def _line(corpus: Corpus, start: int, stop: int, width: int) -> TokenLine:
    before = _up_to_end(corpus.ids[max(start - width, 0) : start][::-1])[::-1]
    after = _up_to_end(corpus.ids[stop : stop + width])
    forms = [corpus.vocabulary.forms[word] for word in (*before, *corpus.ids[start:stop], *after)]
    left, to_match, whole = (
        join_tokens(forms[:count], corpus.tokeniser)
        for count in (len(before), len(forms) - len(after), len(forms))
    )
    match = to_match[len(left) :].lstrip(" ")
    return TokenLine(to_match[: len(to_match) - len(match)], match, whole[len(to_match) :])


def _up_to_end(ids: np.ndarray) -> list[int]:
    words = ids.tolist()
    return words[: words.index(END)] if END in words else words
