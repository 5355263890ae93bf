"""N-best rescoring, by a model that is too slow to search the lattice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from wordlab.corpus.vocabulary import END, UNKNOWN
from wordlab.ime.context import state_as_read
from wordlab.ime.pinyin.fast.beam import FLOOR
from wordlab.ime.pinyin.scoring import Scorer
from wordlab.ime.pinyin.search import Path
from wordlab.models.base import LanguageModel, ModelState


@dataclass(slots=True, eq=False)
class _Node:
    """A node of a prefix tree of tokens, shared between paths and between keystrokes."""

    state: ModelState
    probability: float = 1.0  # of its last token
    children: dict[int, "_Node"] = field(default_factory=dict)


class Reranker:
    def __init__(self, model: LanguageModel, scorer: Scorer) -> None:
        self._model, self._weights = model, scorer.features
        self._by_characters = model.tokeniser.tokens == "chars"
        self._roots: list[tuple[Sequence[str], _Node]] = []  # one or two, each with its context

    def corrections(self, paths: Sequence[Path]) -> np.ndarray:
        """What to add to each path's score to replace the first-pass model's score by this model's."""
        corrections = []
        for path, nodes in zip(paths, self._scored(paths), strict=True):
            own = np.array([node.probability for node in nodes])
            if self._by_characters:
                corrections.append(self._weights.characters * (np.log(own).sum() - path.spelled))
            else:
                cheap, from_lexicon = np.array([path.modelled, path.from_lexicon])
                corrections.append(
                    self._weights.words * np.log((own + from_lexicon) / (cheap + from_lexicon)).sum()
                )
        return np.array(corrections)

    def anticipate(self, paths: Sequence[Path]) -> None:
        """Score these paths and a token after each. An NPLM remembers its normaliser after each history."""
        self._scored(paths, [END])

    def _scored(self, paths: Sequence[Path], after: Sequence[int] = ()) -> list[list[_Node]]:
        """Each path's nodes, and those of the ids `after` it. The new ones are scored in one batch."""
        model, chains = self._model, []
        unscored: list[tuple[ModelState, int, _Node]] = []
        for path in paths:
            node, chain = self._root(path), []
            tokens = [word.text.lower() for word in path.words]
            for word in (
                *map(model.vocabulary.id, "".join(tokens) if self._by_characters else tokens),
                *after,
            ):
                if word not in node.children:
                    node.children[word] = _Node(model.advance(node.state, word), 0.0)
                    if word != UNKNOWN or self._by_characters:  # else the lexicon alone scores it
                        unscored.append((node.state, word, node.children[word]))
                node = node.children[word]
                chain.append(node)
            chains.append(chain)
        if unscored:
            states, words, nodes = zip(*unscored, strict=True)
            probabilities = np.exp(model.score_pairs(states, np.array(words, np.int32))) + FLOOR
            for node, probability in zip(nodes, probabilities.tolist(), strict=True):
                node.probability = probability
        return chains

    def _root(self, path: Path) -> _Node:
        for context, root in self._roots:
            if context is path.context:
                return root
        self._roots.append((path.context, root := _Node(state_as_read(self._model, path.context))))
        return root
