"""What the user chose, and the sentences that every chapter works on."""

import re
from collections import Counter
from dataclasses import dataclass

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError, tr

MOST_TOKENS = 500
SHOWN_WORDS = 8  # of a sentence; a figure has a row for each
Words = tuple[str, ...]


@dataclass(frozen=True)
class Choices:
    text: str  # a sentence a line
    six_words: bool = False  # the tree and word2vec use the six-word example, and not the text
    sentence: int = 0  # the one that is worked through
    place: int | None = None  # of w in that sentence
    test: str = ""  # the test sentence; by default the chosen one with two words swapped
    typed: str = ""  # in the search box; by default the chosen sentence's first word
    n: int = 2
    added: float = 0.5  # add-k's k
    window: int = 2  # c
    rate: float = 0.2  # η, far above a real run's so that one update shows
    negatives: int = 2  # k
    merge: int = 4  # which of a large tree's middle merges is shown, from 1


def _split(text: str, training_text: str) -> tuple[Words, ...]:
    """A word keeps its capitals if it always has them. Punctuation would be the commonest word, and goes."""
    spellings = Counter(re.findall(r"\w+", training_text))
    forms = {form.lower(): form for form, _ in spellings.most_common()[::-1] if form.lower() not in spellings}
    sentences = tokenise(text, TokeniserSettings(), typed=True)
    kept = (tuple(forms.get(w, w) for w in words if any(map(str.isalnum, w))) for words in sentences)
    return tuple(filter(None, kept))


def read_words(text: str, training_text: str) -> Words:
    return tuple(word for sentence in _split(text, training_text) for word in sentence)


def read_sentences(text: str) -> tuple[Words, ...]:
    too_long = WordlabError(tr("The lesson takes up to {count} words. Shorten the text.", count=MOST_TOKENS))
    if len(text) > 100 * MOST_TOKENS:
        raise too_long
    sentences = _split(text, text)
    if sum(map(len, sentences)) > MOST_TOKENS:
        raise too_long
    if not any(len(set(sentence)) > 1 for sentence in sentences):
        raise WordlabError(tr("Type a sentence with at least two different words."))
    return sentences
