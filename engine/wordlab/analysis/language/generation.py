"""Writing sentences by drawing each word from a language model."""

import numpy as np

from wordlab.analysis.language.generation_settings import GenerationSettings
from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.ime.context import SENTENCE_END, read_context, state_after
from wordlab.ime.spacing import write_ids
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job


def generate(model: LanguageModel, settings: GenerationSettings, job: Job, opening: str = "") -> list[str]:
    """Sentences as a person would write them out. Each goes on from `opening`, and knows nothing else."""
    opening = " ".join(opening.split())
    context = read_context(model, opening)
    begun = bool(context) and context[-1] != SENTENCE_END
    first_state, sentences = state_after(model, context), []
    for number in range(settings.sentences):
        job.report(tr("Writing"), number / settings.sentences)
        random = np.random.default_rng([settings.seed, number])
        state, words = first_state, list[int]()
        while len(words) < settings.longest:
            job.checkpoint()
            probabilities = model.distribution(state)
            probabilities[[UNKNOWN, START]] = 0  # they have no spelling
            if not (words or begun):
                probabilities[END] = 0
            word = draw(probabilities, settings.temperature, random) if probabilities.any() else END
            if word == END:
                break
            words.append(word)
            state = model.advance(state, word)
        cut_off = "…" if len(words) == settings.longest else ""
        sentences.append(opening + write_ids(model, words, opening) + cut_off)
    return sentences


def draw(probabilities: np.ndarray, temperature: float, random: np.random.Generator) -> int:
    """An id, with a chance in proportion to its probability to the power 1 / temperature."""
    if temperature == 0:
        return int(probabilities.argmax())
    if temperature != 1:
        probabilities = (probabilities / probabilities.max()) ** (1 / temperature)
    running_total = np.cumsum(probabilities)
    return int(np.searchsorted(running_total, (1 - random.random()) * running_total[-1]))
