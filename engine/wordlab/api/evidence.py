"""A corpus's documents, and what its text says about a word."""

from collections.abc import Sequence
from typing import Any

from wordlab.api.console import run_job
from wordlab.api.keywords import check_keywords, settings_from
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Group
from wordlab.messages import WordlabError

Rows = list[dict[str, Any]]
SORTS = ("text", "left", "right", "match")


class EvidenceMethods:
    """The part of TextCorpus that looks at documents. Each method gives rows, as its command's JSON has."""

    core: Corpus

    def documents(self, text: bool = False) -> Rows:
        """Each one's "document" (its name), "tokens" and "fields", and if asked its original "text"."""
        documents = self.core.require_documents()
        return [
            {
                "document": documents.name(number),
                "tokens": tokens,
                "fields": {
                    name: value for name, field in documents.fields.items() if (value := field[number])
                },
                **({"text": documents.text_of(number)} if text else {}),
            }
            for number, tokens in enumerate(self.core.document_tokens.tolist())
        ]

    def concordance(
        self,
        query: str,
        k: int | None = None,
        *,
        sort: str = "text",
        sample: int | None = None,
        seed: int = 0,
        width: int = 60,
    ) -> Rows:
        """The "document", "left", "match" and "right" of each hit of a word, a phrase or a wildcard.

        `sample` draws that many at random. They are then sorted, and `k` keeps the first few.
        """
        from wordlab.analysis.evidence.hits import find

        if sort not in SORTS:
            raise WordlabError(f"Lines cannot be sorted by {sort!r}. Choose from: {', '.join(SORTS)}.")
        _check_counts(k=k, sample=sample, seed=seed, width=width)
        hits = find(self.core, query, limit=k if sort == "text" and sample is None else None)
        hits = hits if sample is None else hits.sample(sample, seed)
        hits = hits if sort == "text" else hits.sorted_by(sort)
        lines = (hits.line(number, width) for number in range(len(hits))[:k])
        return [
            {"document": each.source, "left": each.left, "match": each.match, "right": each.right}
            for each in lines
        ]

    def frequency(self, query: str, by: str | Sequence[str]) -> Rows:
        """A query's hits for each value of a field, such as "year", or for each of a list of conditions."""
        from wordlab.analysis.evidence.distribution import by_field, by_group
        from wordlab.analysis.evidence.hits import find

        hits = find(self.core, query).by_document()
        shares = (
            by_field(self.core, hits, by)
            if isinstance(by, str)
            else by_group(self.core, hits, list(map(Group.parse, by)))
        )
        return [share._asdict() for share in shares]

    def collocates(self, word: str, k: int = 20, **settings: Any) -> Rows:
        """The "word", "count" and "score" of a word's best collocates. Keywords are the command's flags."""
        from wordlab.analysis.evidence.collocates import collocates
        from wordlab.analysis.evidence.settings import CollocateSettings

        check_keywords(settings, CollocateSettings)
        _check_counts(k=k)
        chosen = settings_from(settings, CollocateSettings)
        score = {"logdice": "log_dice", "mi": "mi", "ll": "log_likelihood"}[chosen.measure]
        return [
            {"word": each.word, "count": each.left + each.right, "score": getattr(each, score)}
            for each in collocates(self.core, word, chosen, k)
        ]

    def terms(self, k: int = 20) -> Rows:
        """The "term", "count" and "score" of the best terms of two to four words."""
        from wordlab.analysis.evidence.terms import terms

        _check_counts(k=k)
        found = run_job(lambda job: terms(self.core, job, k))
        return [{"term": each.term, "count": each.occurrences, "score": each.score} for each in found]


def _check_counts(**values: int | None) -> None:
    for name, value in values.items():
        if value is not None and value < 0:
            raise WordlabError(f"{name} cannot be negative.")
