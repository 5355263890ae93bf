"""From a word of the vocabulary to the query that finds it in the text."""

import re

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.text.repairs import written_as


def query_for(word: str, corpus: Corpus) -> str:
    """The word and its aliases, with no wildcards. What is not a word of the corpus is a query already."""
    if corpus.vocabulary.find(word) is None:
        return word
    spellings = written_as(word, corpus.tokeniser)
    return "|".join(re.sub(r"[*?|\\]", r"\\\g<0>", spelling) for spelling in spellings)
