"""From a word of the vocabulary to the query that finds it in the text, and from a phrase to its ids."""

import re

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.text.repairs import written_as
from wordlab.corpus.text.tokeniser import tokenise


def query_for(word: str, corpus: Corpus) -> str:
    """The word and its aliases, with no wildcards. What is not a word of the corpus is a query already."""
    if corpus.vocabulary.find(word) is None:
        return word
    spellings = written_as(word, corpus.tokeniser)
    return "|".join(re.sub(r"[*?|\\]", r"\\\g<0>", spelling) for spelling in spellings)


def token_ids(corpus: Corpus, entry: str) -> tuple[int, ...]:
    """A token's id, or else those of the tokens that it is read as. Empty if the text lacks one."""
    if (whole := corpus.vocabulary.find(entry)) is not None:
        return (whole,)
    tokens = (token for sentence in tokenise(entry, corpus.tokeniser, typed=True) for token in sentence)
    run = tuple(map(corpus.vocabulary.id, tokens))
    return run if all(run) else ()
