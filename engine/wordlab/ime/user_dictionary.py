"""The user dictionary: words learned from typing. It is stored apart from the models."""

import re
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlab.ime.pinyin.fast.word_set import Texts
from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.ime.pinyin.syllables import Reading, as_letters, latin_weight
from wordlab.ime.user_dictionary_file import Entry, UserDictionaryFile
from wordlab.messages import WordlabError, tr

# Learned words and pairs take at most these shares of the probability, and half of that after so many uses.
_WORD_SHARE, _WORD_USES = 0.1, 500
_PAIR_SHARE, _PAIR_USES = 0.4, 4
_PINYIN_SHARE, _PINYIN_USES = 0.2, 2000
_ONE_USE = 0.02  # a single use may have been an accident, so it counts as only this much of one
_PART_USE = 0.01  # likewise each part of a phrase that was built by hand
_ONE_CHOICE = 1e-4  # a conversion chosen once, or two characters of it, must not displace ordinary words
_LONGEST_PART, _MOST_PHRASES = 5, 2000
_LATIN_WORD = re.compile("[A-Za-z]{2,20}")


class WordUse(NamedTuple):
    text: str
    reading: Reading  # empty unless it was typed by pinyin
    previous: str  # the token before it, in lower case; empty for a phrase, whose words are used too


class Commit(NamedTuple):
    uses: tuple[WordUse, ...]
    choice: tuple[str, str] | None = None  # letters, and the conversion that was preferred to the first


class UserDictionary:
    """Changes take effect at once, and reach the disk at `file.save()`. With no path they never do."""

    def __init__(self, path: Path | None = None) -> None:
        self.file = UserDictionaryFile(path)
        self._fill(*self.file.read())

    def _fill(self, entries: Iterable[Entry], pairs: Iterable[tuple], choices: Iterable[tuple]) -> None:
        self._entries: dict[tuple[str, Reading], int] = {}
        self._counts: Counter[str] = Counter()  # by lower-case text, as are the pairs
        self._forms: dict[str, str] = {}  # of the words that have no reading
        for text, reading, count in entries:
            self._entries[text, reading] = count
            self._counts[text.lower()] += count
            if not reading:
                self._forms[text.lower()] = text
        self._sorted_words = sorted(self._forms)
        self._uses = self._counts.total()
        self._followers: dict[str, Counter[str]] = defaultdict(Counter)
        for previous, word, count in pairs:
            self._followers[previous][word] = count
        self.choices: dict[str, str] = dict(choices)
        # The older table may be huge, so only the words used since it was made are tabled again.
        self._older_parts = self._parts(self._entries)
        self._older = self._table(self._entries, self._older_parts)
        self._recent_words: set[tuple[str, Reading]] = set()
        self._recent: SyllableTrie | None = None

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, text: str) -> bool:
        return text.lower() in self._counts

    def is_habit(self, text: str) -> bool:
        """Whether it was used more than once. A single use may have been an accident."""
        return self._counts[text.lower()] > 1

    def entries(self) -> list[Entry]:
        """The latest first."""
        return [Entry(*word, count) for word, count in reversed(self._entries.copy().items())]

    def find(self, part: str, limit: int) -> list[Entry]:
        """The latest words that hold this text."""
        part = part.strip().lower()
        words = (word for word in reversed(self._entries) if part in word[0].lower())
        return [Entry(*word, self._entries[word]) for word in islice(words, limit)]

    def learn(self, commit: Commit, times: int = 1) -> None:
        """Count a commit. With `times` -1, undo it."""
        for text, reading, previous in commit.uses:
            word = text.lower()
            text = self._forms.get(word, text)
            if not reading and word not in self._forms:
                self._forms[word] = text
                insort(self._sorted_words, word)
            if (count := self._entries.pop((text, reading), 0) + times) > 0:
                self._entries[text, reading] = count
            self._counts[word] += times
            self._uses += times
            self._recent_words.add((text, reading))
            self.file.count_word(Entry(text, reading, times))
            if previous:
                self._followers[previous][word] += times
                self.file.count_pair(previous, word, times)
            if self._counts[word] <= 0:
                self.forget(text)
        if commit.choice:
            letters, text = commit.choice
            self.choices[letters] = text if times > 0 else ""
            self.file.choose(letters, self.choices[letters])
        self._recent = None

    def forget(self, *texts: str) -> None:
        words = {text.lower() for text in texts}
        for word in words:
            self._uses -= self._counts.pop(word, 0)
            self._followers.pop(word, None)
            form = self._forms.pop(word, word)
            self._entries.pop((form, ""), None)
            self.file.forget(form)
        self._sorted_words = [word for word in self._sorted_words if word not in words]
        orphans = {part for (part, _), phrase in self._older_parts.items() if phrase in words}
        for row in [
            row for row, text in enumerate(self._older.texts) if text.lower() in words or text in orphans
        ]:
            self._older.weights[row] = -np.inf
            if self._older.texts[row] in words:
                self._entries.pop((self._older.texts[row], self._older.reading(row)), None)
        for recent in [recent for recent in self._recent_words if recent[0] in words]:
            self._entries.pop(recent, None)
        for followers in self._followers.values():
            for word in words.intersection(followers):
                del followers[word]
        self.choices = {letters: text for letters, text in self.choices.items() if text not in words}
        self._recent = None

    def merged(self, entries: Iterable[Entry]) -> "UserDictionary":
        """Add a dictionary's words to the file, and read it afresh. Slow, so it leaves this one as it is."""
        if not self.file.path:
            raise WordlabError(tr("Words cannot be imported until the file of learned words can be read."))
        self.file.merge(entries)
        return UserDictionary(self.file.path)

    def adopt(self, other: "UserDictionary") -> None:
        vars(self).update(vars(other), file=self.file)

    def clear(self) -> None:
        self._fill((), (), ())
        self.file.clear()

    def form(self, word: str) -> str:
        return self._forms.get(word, word)

    def proposals(self, previous: str, prefix: str, limit: int = 50) -> list[str]:
        """Learned words that begin with a lower-case prefix, or with none, that have followed `previous`."""
        followers = self._followers.get(previous, Counter()).most_common()
        words = [word for word, count in followers if count > 0 and word.startswith(prefix)][:limit]
        if prefix:
            first, stop = (bisect_left(self._sorted_words, prefix + last) for last in ("", "\U0010ffff"))
            words += sorted(self._sorted_words[first:stop], key=self._counts.__getitem__)[-limit:]
        return words

    def blend(self, previous: str, words: list[str], probabilities: np.ndarray) -> np.ndarray:
        """A model's probabilities of these words, mixed with how often they were typed, and after what."""
        followers = self._followers.get(previous, Counter())
        pairs = sum(map(_discounted, followers.values()))
        each_use, each_pair = _WORD_SHARE / (self._uses + _WORD_USES), _PAIR_SHARE / (pairs + _PAIR_USES)
        learned = [
            each_use * self._counts[w] + each_pair * _discounted(followers[w]) for w in map(str.lower, words)
        ]
        return (1 - each_use * self._uses - each_pair * pairs) * probabilities + learned

    def tables(self) -> list[SyllableTrie]:
        """The words that pinyin can type."""
        if not self._recent:
            recent = sorted(self._recent_words)
            self._recent = self._table(recent, self._parts(recent))
        return [self._older, self._recent]

    def _parts(self, words: Iterable[tuple[str, Reading]]) -> dict[tuple[str, Reading], str]:
        """The parts of phrases that were built by hand, each with its whole: 词向量 of 词向量和负采样."""
        built = set(self.choices.values())
        phrases = [word for word in words if word[0] in built and len(word[0]) == len(word[1])][
            -_MOST_PHRASES:
        ]
        return {
            part: text
            for text, reading in phrases
            for start in range(len(text))
            for end in range(start + 2, min(start + _LONGEST_PART, len(text)) + 1)
            if (part := (text[start:end], reading[start:end])) not in self._entries
        }

    def _table(
        self, words: Iterable[tuple[str, Reading]], parts: dict[tuple[str, Reading], str]
    ) -> SyllableTrie:
        typable = (
            word for word in words if word in self._entries and (word[1] or _LATIN_WORD.fullmatch(word[0]))
        )
        # Square roots, since dictionaries' weights run into millions.
        rows = {word: _discounted(self._entries[word] ** 0.5) for word in typable}
        chosen = set(self.choices.values())
        rows |= {word: _ONE_CHOICE for word, uses in rows.items() if uses < 1 and word[0] in chosen}
        for part, whole in parts.items():
            rows[part] = _PART_USE if len(part[0]) > 2 or self.is_habit(whole) else _ONE_CHOICE
        uses = np.array(list(rows.values()))
        probabilities = _PINYIN_SHARE * uses / (uses.sum() + _PINYIN_USES)
        texts, readings = [text for text, _ in rows], [reading or as_letters(text) for text, reading in rows]
        weights = np.log([1 if reading else latin_weight(text) for text, reading in rows])
        return SyllableTrie(
            texts, Texts.of(texts), Texts.of(readings), weights, probabilities, np.log(probabilities)
        )


def _discounted(count: float) -> float:
    return _ONE_USE if count == 1 else count
