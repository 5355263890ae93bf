"""N-best rescoring, by a model that is too slow to search the lattice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from wordlab.corpus.vocabulary import UNKNOWN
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
        self._roots: dict[tuple[str, ...], _Node] = {}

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

    def _scored(self, paths: Sequence[Path]) -> list[list[_Node]]:
        """Each path's nodes. Those that are new are scored in one batch."""
        model, chains = self._model, []
        unscored: list[tuple[ModelState, int, _Node]] = []
        for path in paths:
            node, chain = self._root(path), []
            tokens = [word.text.lower() for word in path.words]
            for token in "".join(tokens) if self._by_characters else tokens:
                word = model.vocabulary.id(token)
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
        context = tuple(path.context)
        if context not in self._roots:
            self._roots[context] = _Node(state_as_read(self._model, context))
        return self._roots[context]
