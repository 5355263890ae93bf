"""The lesson's chapters, in order."""

from collections.abc import Callable
from typing import NamedTuple

from wordlab.corpus.corpus import Corpus
from wordlab.lesson.sentences import Choices
from wordlab.lesson.worked import Worked
from wordlab.messages import tr_later
from wordlab.models.ngram import reference as counts
from wordlab.models.nplm import reference as network
from wordlab.models.word2vec import reference as vectors
from wordlab_gui.tabs.lesson.chapters import huffman, ngram, nplm, word2vec
from wordlab_gui.tabs.lesson.chapters.costs import cost_steps
from wordlab_gui.tabs.lesson.slide import Step


class Chapter(NamedTuple):
    title: str
    steps: Callable[[Worked], list[Step]]
    code: list[Callable]  # its functions in a reference.py


CHAPTERS = {
    "sentence": Chapter(
        tr_later("The probability of a sentence"), ngram.sentence_steps, [counts.Ngram.probabilities]
    ),
    "counts": Chapter(
        tr_later("Counts and n-grams"), ngram.count_steps, [counts.events, counts.Ngram.__init__]
    ),
    "smoothing": Chapter(
        tr_later("Zero counts and smoothing"),
        ngram.smoothing_steps,
        [counts.Terms, counts.kneser_ney_discounts, counts.Ngram.__init__, counts.Ngram.terms],
    ),
    "perplexity": Chapter(
        tr_later("Log-likelihood and perplexity"), ngram.perplexity_steps, [counts.Ngram.perplexity]
    ),
    "completion": Chapter(
        tr_later("Prediction and completion"), ngram.completion_steps, [counts.Ngram.terms]
    ),
    "nplm": Chapter(
        tr_later("The NPLM"), nplm.nplm_steps, [network.forward, network.backward, network.train]
    ),
    "to-cbow": Chapter(tr_later("From the NPLM to CBOW"), nplm.cbow_steps, [vectors.project]),
    "huffman": Chapter(tr_later("Huffman tree"), huffman.huffman_steps, [vectors.huffman_paths]),
    "cbow": Chapter(
        tr_later("CBOW with hierarchical softmax"),
        word2vec.cbow_steps,
        [vectors.update, vectors.project, vectors.log_likelihood],
    ),
    "skipgram": Chapter(
        tr_later("Skip-gram with hierarchical softmax"), word2vec.skipgram_steps, [vectors.train]
    ),
    "sampling": Chapter(
        tr_later("Negative sampling"),
        word2vec.sampling_steps,
        [vectors.noise, vectors.sampled_targets, vectors.update],
    ),
    "compared": Chapter(tr_later("The two compared"), word2vec.comparison_steps, [vectors.distribution]),
}


class Course(NamedTuple):
    worked: Worked
    steps: dict[str, list[Step]]  # by chapter


def make_course(choices: Choices, corpus: Corpus | None) -> Course:
    """The numbers, and the steps whose figures are still to be laid out. A worker calls this."""
    worked = Worked(choices)
    steps = {key: chapter.steps(worked) for key, chapter in CHAPTERS.items()}
    if corpus:
        steps["compared"][1:1] = cost_steps(corpus, choices.negatives)
    return Course(worked, steps)
