"""What a language model can do: score, generate, suggest and convert pinyin."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordlab.analysis.language.generation_settings import GenerationSettings
from wordlab.api.base import ModelHandle
from wordlab.api.console import run_job, tell
from wordlab.api.keywords import check_keywords, settings_from
from wordlab.corpus.corpus import Corpus

if TYPE_CHECKING:
    from wordlab.ime.pinyin.converter import Converter
    from wordlab.ime.suggestions import Suggester


class LanguageMethods(ModelHandle):
    @property
    def weights(self) -> list[float]:
        """A mixture's weight for each of its members. Empty for any other model."""
        model = self.language_model
        return model.arrays["weights"].tolist() if model.members else []

    def score(self, sentence: str) -> dict[str, Any]:
        """How likely a sentence is, its end included: "log10_probability" and "perplexity"."""
        from wordlab.analysis.language.perplexity import explain_infinity, score_sentence

        scored = score_sentence(self.language_model, sentence)
        if scored.measured.impossible:
            tell(f"{sentence}: {explain_infinity(scored.measured)}")
        return {
            "sentence": sentence,
            "log10_probability": scored.log10_probability,
            "perplexity": scored.measured.perplexity,
        }

    def generate(self, opening: str = "", **settings: Any) -> list[str]:
        """Sentences drawn from the model. The keywords are `generate`'s flags, such as `temperature`."""
        from wordlab.analysis.language.generation import generate

        check_keywords(settings, GenerationSettings)
        model, chosen = self.language_model, settings_from(settings, GenerationSettings)
        return run_job(lambda job: generate(model, chosen, job, opening))

    def suggest(self, typed: str, k: int = 5, correct: bool = True) -> list[tuple[str, float]]:
        """(word, probability), best first. It predicts after a space, and completes or corrects a word."""
        return [(each.text, each.probability) for each in self._suggester.suggest(typed, k, correct=correct)]

    def pinyin(self, letters: str, correct: bool = True) -> str:
        """The best conversion of pinyin to Chinese. With `correct`, the letters may have slips."""
        return self._converter.convert_text(letters, correct)

    @cached_property
    def _suggester(self) -> "Suggester":
        from wordlab.ime.suggestions import Suggester

        return Suggester(self.language_model, exact=True)

    @cached_property
    def _converter(self) -> "Converter":
        from wordlab.ime.pinyin.converter import Converter
        from wordlab.ime.pinyin.model_lexicon import chinese_share

        model = self.language_model
        if not chinese_share(model.vocabulary):
            tell("This model knows next to no Chinese, so the general lexicon alone converts.")
        return run_job(lambda job: Converter(model, job))

    def _perplexity(self, text: Corpus) -> dict[str, Any]:
        from wordlab.analysis.language.perplexity import explain_infinity, measure_perplexity

        measured = run_job(lambda job: measure_perplexity(self.language_model, text, job))
        if measured.impossible:
            tell(explain_infinity(measured))
        return {
            "perplexity": measured.perplexity,
            "perplexity_as_unk": measured.perplexity_as_unk,
            "perplexity_known": measured.perplexity_known,
            "tokens": measured.tokens,
            "oov": measured.oov,
            "oov_rate": measured.oov_rate,
            "impossible": measured.impossible,
        }

    def _keystrokes(self, text: Corpus) -> dict[str, Any]:
        from wordlab.analysis.language.keystrokes import count_keystrokes

        keys = run_job(
            lambda job: count_keystrokes(self.language_model, text.vocabulary.decode(text.ids), job)
        )
        return {"keystrokes_saved": keys.saved, "keys_pressed": keys.pressed, "keys_unaided": keys.unaided}

    def _pinyin_accuracy(self, path: Path, encoding: str | None) -> dict[str, Any]:
        from wordlab.analysis.language.pinyin_accuracy import pinyin_accuracy, read_clauses

        model, clauses = self.language_model, read_clauses(path, encoding)
        accuracy = run_job(lambda job: pinyin_accuracy(model, clauses, job))
        return {"pinyin_clause_accuracy": accuracy.clauses, "pinyin_character_accuracy": accuracy.characters}
