"""What someone may have meant by a word that a vocabulary lacks."""

from difflib import SequenceMatcher
from itertools import islice
from math import log10
from typing import NamedTuple

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr

_SEARCHED = 300_000  # of the commonest words
_LONGEST = 60  # characters; anything longer is no mistyped word
_SUGGESTED = 5


class Hints(NamedTuple):
    pieces: list[str]  # the tokens that the tokeniser makes of it, if there are several
    alike: list[str]  # words of the vocabulary, likeliest first

    def describe(self) -> str:
        sentences = []
        if self.pieces:
            sentences.append(tr("It is segmented as {pieces}.", pieces=" + ".join(self.pieces)))
        if others := [word for word in self.alike if word not in self.pieces]:
            sentences.append(tr("Did you mean {words}?", words=", ".join(others)))
        return " ".join(sentences)


def hints_for(typed: str, vocabulary: Vocabulary, tokeniser: TokeniserSettings | None, words: int) -> Hints:
    """Only the first `words` words are suggested."""
    from wordlab.corpus.text.tokeniser import tokenise

    typed = typed.strip()
    if not 0 < len(typed) <= _LONGEST:
        return Hints([], [])
    sentences = tokenise(typed, tokeniser, typed=True) if tokeniser else []
    pieces = [token for sentence in sentences for token in sentence]
    alike = _spelt_alike(typed.lower(), vocabulary, min(words, _SEARCHED))
    return Hints(pieces if len(pieces) > 1 else [], alike)


def _spelt_alike(typed: str, vocabulary: Vocabulary, words: int) -> list[str]:
    """By Ratcliff and Obershelp's ratio, with the same letters in another order counting for something."""
    letters, matcher, scored = set(typed), SequenceMatcher(b=typed), []
    # One Chinese character of two is a likeness; one letter of two is not.
    least = 0.5 if max(typed) >= "\u2e80" else 0.65
    fewest = least * len(letters) - 1
    for rank, word in enumerate(islice(vocabulary.words, FIRST_WORD, FIRST_WORD + words)):
        if abs(len(word) - len(typed)) > 2 or len(letters.intersection(lower := word.lower())) <= max(
            fewest, 0
        ):
            continue
        matcher.set_seq1(lower)
        if (unordered := matcher.quick_ratio()) >= least and (ratio := matcher.ratio()) >= least:
            # Ten times as common makes up for 0.04.
            scored.append(((ratio + unordered) / 2 - 0.04 * log10(rank + 100), word))
    return [word for _, word in sorted(scored, reverse=True)[:_SUGGESTED]]
