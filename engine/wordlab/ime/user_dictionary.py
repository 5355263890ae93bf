"""The user dictionary: words learned from typing. It is stored apart from the models."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.ime.pinyin.syllables import Reading
from wordlab.ime.user_dictionary_file import Entry, UserDictionaryFile
from wordlab.messages import WordlabError, tr

# Learned words and pairs take at most these shares of the probability, and half of that after so many uses.
_WORD_SHARE, _WORD_USES = 0.1, 500
_PAIR_SHARE, _PAIR_USES = 0.4, 4
_PINYIN_SHARE, _PINYIN_USES = 0.2, 2000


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
        self._older = self._table(self._entries)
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
        for row in [row for row, text in enumerate(self._older.texts) if text in words]:
            self._older.weights[row] = -np.inf
            self._entries.pop((self._older.texts[row], self._older.readings[row]), None)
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
        each_use = _WORD_SHARE / (self._uses + _WORD_USES)
        each_pair = _PAIR_SHARE / (followers.total() + _PAIR_USES)
        learned = [each_use * self._counts[w] + each_pair * followers[w] for w in map(str.lower, words)]
        return (1 - each_use * self._uses - each_pair * followers.total()) * probabilities + learned

    def tables(self) -> list[SyllableTrie]:
        """The words that pinyin can type."""
        self._recent = self._recent or self._table(sorted(self._recent_words))
        return [self._older, self._recent]

    def _table(self, words: Iterable[tuple[str, Reading]]) -> SyllableTrie:
        read = [word for word in words if word[1] and word in self._entries]
        uses = np.sqrt([self._entries[word] for word in read])  # dictionaries' weights run into millions
        probabilities = _PINYIN_SHARE * uses / (uses.sum() + _PINYIN_USES)
        texts, readings = [text for text, _ in read], [reading for _, reading in read]
        return SyllableTrie(texts, readings, np.zeros(len(read)), probabilities, np.log(probabilities))
