"""The words that occur near a word more often than chance would have it."""

import re
from itertools import compress, count, islice
from typing import NamedTuple

import numpy as np

from wordlab.analysis.evidence.association import log_dice, log_likelihood, mutual_information
from wordlab.analysis.evidence.distribution import runs_of, word_counts
from wordlab.analysis.evidence.hits import Hits, find
from wordlab.analysis.evidence.query import alternatives_of
from wordlab.analysis.evidence.settings import CollocateSettings
from wordlab.analysis.evidence.word_query import query_for, token_ids
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.text.function_words import is_function_word
from wordlab.corpus.text.tokeniser import is_word, tokenise
from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab.runtime.kernels import kernel
from wordlab.runtime.threads import map_in_threads

_LEAST_FOR_MI = 3  # MI is highest for a word that was seen once
_BYTES_PER_TOKEN = 16  # at most, over a span
_WILDCARD = re.compile(r"(?<!\\)[*?]")
_WILDCARDS = {"*": r"[^\W_]*", "?": r"[^\W_]"}


class Collocate(NamedTuple):
    word: str
    form: str
    left: int  # how often it is in the span before the node
    right: int
    frequency: int  # anywhere in the chosen documents
    log_dice: float
    mi: float
    log_likelihood: float


def collocates(
    corpus: Corpus, node: str, settings: CollocateSettings, limit: int, chosen: np.ndarray | None = None
) -> list[Collocate]:
    """The best collocates of a word, a phrase or a query, in all the documents or in those of these numbers.

    A span stops at the end of its sentence. MI and log-likelihood take the count for one place of the span.
    """
    vocabulary, phrases = corpus.vocabulary, _phrases(corpus, node)
    totals = vocabulary.counts if chosen is None else word_counts(corpus, chosen)
    spans = np.array([[0, len(corpus.ids)]]) if chosen is None else runs_of(corpus, chosen)
    middles = spans.sum(axis=1) // 2

    def tally(half: tuple[np.ndarray, np.ndarray]) -> tuple[int, np.ndarray]:
        near = np.zeros((2, len(vocabulary)), np.int32)
        span = settings.left, settings.right
        return sum(_count_near(corpus.ids, *half, phrase, *span, near) for phrase in phrases), near

    halves = map_in_threads(tally, [(spans[:, 0].copy(), middles), (middles, spans[:, 1].copy())])
    nodes, sides = halves[0][0] + halves[1][0], halves[0][1] + halves[1][1]
    if not nodes:
        raise WordlabError(tr("“{word}” is not among the tokens of this text.", word=node))
    both = sides[0] + sides[1]
    least = settings.min_count or (_LEAST_FOR_MI if settings.measure == "mi" else 1)
    ids = np.flatnonzero(both[FIRST_WORD:] >= least) + FIRST_WORD
    tokens = int(totals.sum() - totals[END])

    def score(measure: str, ids: np.ndarray) -> np.ndarray:
        if measure == "logdice":
            return log_dice(both[ids], nodes, totals[ids])
        function = mutual_information if measure == "mi" else log_likelihood
        return function(both[ids] / (settings.left + settings.right), nodes, totals[ids], tokens)

    def wanted(word: str) -> bool:
        return is_word(word) and not (settings.content_words and is_function_word(word))

    ranked = ids[np.argsort(-score(settings.measure, ids), kind="stable")]
    best = np.fromiter(islice((each for each in ranked if wanted(vocabulary.words[each])), limit), np.int64)
    columns = (*sides[:, best], totals[best], *(score(measure, best) for measure in ("logdice", "mi", "ll")))
    rows = zip(best.tolist(), *(column.tolist() for column in columns), strict=True)
    return [Collocate(vocabulary.words[word], vocabulary.forms[word], *figures) for word, *figures in rows]


def lines_with(
    corpus: Corpus,
    node: str,
    word: str,
    span: tuple[int, int],
    limit: int,
    chosen: np.ndarray | None,
    job: Job,
) -> Hits:
    """The first few of the node's lines that have the word among so many tokens to the left or right."""
    hits, others = (find(corpus, query_for(each, corpus), chosen, job) for each in (node, word))
    reach, kept = _BYTES_PER_TOKEN * max(span), []
    starts, stops = others.spans.T
    nearby = np.searchsorted(starts, hits.spans[:, 1] + reach) > np.searchsorted(
        stops, hits.spans[:, 0] - reach
    )
    for number in np.flatnonzero(nearby).tolist():
        job.checkpoint()
        line = hits.line(number, reach)
        length = max(sum(map(len, tokenise(line.match, corpus.tokeniser))), 1)
        before = (tokenise(line.left + line.match, corpus.tokeniser) or [[]])[-1][:-length]
        after = (tokenise(line.match + line.right, corpus.tokeniser) or [[]])[0][length:]
        if word in before[::-1][: span[0]] or word in after[: span[1]]:
            kept.append(number)
        if len(kept) == limit:
            break
    return hits.take(np.array(kept, np.int64))


def _phrases(corpus: Corpus, node: str) -> list[np.ndarray]:
    """Each alternative of a query, as bool [place, id]: the words that may stand there."""
    alternatives = [node] if corpus.vocabulary.find(node) else dict.fromkeys(alternatives_of(node))
    phrases = [np.array(places) for each in alternatives if (places := _places(corpus, each))]
    words = [phrase for phrase in phrases if len(phrase) == 1]  # merged, so that no token counts twice
    longer = [phrase for phrase in phrases if len(phrase) > 1]
    return [np.logical_or.reduce(words), *longer] if words else longer


def _places(corpus: Corpus, phrase: str) -> list[np.ndarray]:
    vocabulary = corpus.vocabulary

    def only(*ids: int | None) -> np.ndarray:
        allowed = np.zeros(len(vocabulary), bool)
        allowed[[each for each in ids if each and each != END]] = True
        return allowed

    if vocabulary.find(phrase):
        return [only(vocabulary.find(phrase))]
    if not _WILDCARD.search(phrase):
        return [only(each) for each in token_ids(corpus, re.sub(r"\\(.)", r"\1", phrase))] or [only()]
    places = []
    for part in phrase.split():
        if _WILDCARD.search(part):
            written = re.findall(r"\\.|\*+|.", part)
            pattern = "".join(_WILDCARDS.get(each[0]) or re.escape(each[-1]) for each in written)
            matches = re.compile(pattern, 0 if corpus.tokeniser.keep_case else re.IGNORECASE).fullmatch
            places.append(only(*compress(count(), map(matches, vocabulary.words))))
        else:
            places += _places(corpus, part)
    return places


@kernel
def _count_near(
    ids: np.ndarray,
    starts: np.ndarray,
    stops: np.ndarray,
    phrase: np.ndarray,
    left: int,
    right: int,
    near: np.ndarray,
) -> int:
    """How often the phrase starts in these spans. near[0] counts the ids before it, near[1] those after."""
    nodes, head = 0, phrase[0]
    for span in range(len(starts)):
        for offset, word in enumerate(ids[starts[span] : stops[span]]):
            if not head[word]:
                continue
            at, length = starts[span] + offset, 1
            while length < len(phrase) and phrase[length, ids[at + length]]:  # the last id is END
                length += 1
            if length < len(phrase):
                continue
            nodes += 1
            for before in range(at - 1, max(at - 1 - left, -1), -1):
                if ids[before] == END:
                    break
                near[0, ids[before]] += 1
            for after in range(at + length, at + length + right):
                if ids[after] == END:
                    break
                near[1, ids[after]] += 1
    return nodes
