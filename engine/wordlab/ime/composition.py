"""Pinyin that has been typed but not yet committed: its letters, the parts chosen so far, its candidates."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any, NamedTuple

from wordlab.ime.keys import PAGE_SIZES
from wordlab.ime.pinyin.converter import Candidate, Conversion, Converter
from wordlab.ime.pinyin.search import Word
from wordlab.ime.pinyin.sources import LONGEST_WORD
from wordlab.ime.pinyin.syllables import SEPARATOR, is_spelt_out, plain_letters, spell
from wordlab.ime.schemes import Scheme, Shuangpin
from wordlab.ime.user_dictionary import Commit, UserDictionary, WordUse

MOST_LETTERS = 120
_FIRST_LISTED = PAGE_SIZES[-1] + 1  # candidates: a page, and one that shows there are more
_AFTER_ACRONYM = re.compile("(.*[A-Z]{2})([a-z]{2,})")
_SURE = 3.0  # a lead in score at which the context overrules a character that was once preferred
_SLIGHT = 1.5  # a lead that one accidental choice could account for


class Setup(NamedTuple):
    """What letters are converted with."""

    converter: Converter
    user_dictionary: UserDictionary
    scheme: Scheme
    fuzzy: frozenset[str]
    correct: bool  # whether slips are corrected


class Composition:
    """`letters` are the keys as typed, which the candidates' words index."""

    def __init__(self, setup: Setup, before: str) -> None:
        self.letters = ""  # those not yet converted
        self.cursor = 0  # within them
        self.candidates: list[Candidate] = []  # at least a page of them, until `list_all`
        self._most: int | None = _FIRST_LISTED
        self._before = before
        self._chosen: list[tuple[Candidate, str]] = []  # each with its letters
        self._corrected = False
        self._later_breaks: set[int] = set()  # of syllables, past the cursor
        self.restart(setup)

    def restart(self, setup: Setup) -> None:
        """Convert afresh, as after a change of model or of what has been learned."""
        self._setup = setup
        self.options: dict[str, Any] = {
            "learned": setup.user_dictionary.tables(),
            "correct": setup.correct,
            "scheme": setup.scheme,
        }
        self._conversion = Conversion(setup.converter, self.before, setup.fuzzy, **self.options)
        self._convert()

    @property
    def converted(self) -> str:
        return "".join(candidate.text for candidate, _ in self._chosen)

    @property
    def before(self) -> str:
        """The text before the letters."""
        return self._before + self.converted

    @property
    def active(self) -> str:
        """The letters that the candidates are for: those before the cursor, if there are any."""
        return self.letters[: self.cursor] or self.letters

    @property
    def pinyin(self) -> str:
        """The active letters, as a `Conversion` takes them. Empty for a Latin word."""
        return "" if self.is_latin else self.active.lower()

    @property
    def is_latin(self) -> bool:
        """Whether it is a word with a capital, whose one candidate is itself."""
        return self._has_latin and [candidate.text for candidate in self.candidates] == [self.active]

    def shown(self, highlighted: int) -> tuple[str, int]:
        """The pre-edit, spaced as that candidate reads the letters, and the cursor's place in it."""
        breaks = self._all_breaks(highlighted)
        spaced = [
            letter + " " * (place in breaks and place < len(self.letters) and letter != SEPARATOR)
            for place, letter in enumerate(self.letters, 1)
        ]
        return self.converted + "".join(spaced), len(self.converted + "".join(spaced[: self.cursor]))

    def accepts(self, key: str) -> bool:
        if self._has_latin:
            return key.isascii() and (key.isalpha() or (key.isdigit() and self.is_latin))
        return self._setup.scheme.accepts(self.letters[: self.cursor] or self.letters, key)

    def insert(self, letter: str) -> None:
        if len(self.letters) < MOST_LETTERS:
            self._rewrite(self.letters[: self.cursor] + letter, self.letters[self.cursor :])

    def syllable_step(self, direction: int) -> int:
        """The letters from the cursor to the next syllable's edge: negative if `direction` is."""
        steps = [place - self.cursor for place in (0, *self._all_breaks(0), len(self.letters))]
        return min((step for step in steps if step * direction > 0), key=abs, default=direction)

    def erase(self, places: int) -> None:
        """Delete letters after the cursor or, if negative, before it. A choice is taken back first."""
        if places < 0 and self._chosen and self.cursor in (0, len(self.letters)):
            self.letters = self._chosen.pop()[1] + self.letters
            self.cursor = len(self.letters)
            self.restart(self._setup)
        else:
            start, end = sorted((self.cursor, max(self.cursor + places, 0)))
            self._rewrite(self.letters[:start], self.letters[end:])

    def move(self, places: int) -> None:
        self.cursor = min(max(self.cursor + places, 0), len(self.letters))
        self._convert()

    def list_all(self) -> None:
        if self._most:
            self._convert(most=None)

    def anticipate(self) -> None:
        self._conversion.anticipate()

    def choose(self, index: int) -> None:
        """Convert the letters that this candidate stands for. With none left, the composition is finished."""
        candidate = self.candidates[index]
        end = candidate.end
        self._corrected |= index > 0 or self.active != self.letters
        self._chosen.append((candidate, self.letters[:end]))
        self.letters = self.letters[end:].lstrip(self._setup.scheme.separators)
        self.cursor = len(self.letters)
        if self.letters:
            self.restart(self._setup)

    def letters_saved(self) -> int:
        """By initials, unfinished syllables and Shuangpin."""
        in_full = [
            spell(word.reading) or word.text for candidate, _ in self._chosen for word in candidate.words
        ]
        typed = "".join(letters for _, letters in self._chosen)
        return len(plain_letters("".join(in_full))) - len(plain_letters(typed))

    def commit(self, previous: str) -> Commit:
        """What to record in the user dictionary: the words used, and any new word chosen in parts."""
        words = [word for candidate, _ in self._chosen for word in candidate.words]
        uses = []
        for word in words:
            uses += [WordUse(word.text, word.reading, previous)] if word.reading or word.text[1:] else []
            previous = word.text.lower()
        if not (self._corrected and len(self.converted) <= LONGEST_WORD and all(w.reading for w in words)):
            return Commit(tuple(uses))
        if len(words) > 1:
            uses.append(WordUse(self.converted, "".join(word.reading for word in words), ""))
        return Commit(tuple(uses), ("".join(letters for _, letters in self._chosen), self.converted))

    @property
    def _has_latin(self) -> bool:
        """Whether the letters hold a capital or another key that the scheme does not spell with."""
        spelling = f"{ascii_lowercase};{self._setup.scheme.separators}"
        return bool(self.letters.strip(spelling)) or self.letters[:1].isdigit()

    def _all_breaks(self, highlighted: int) -> set[int]:
        words = self.candidates[highlighted].words
        words += tuple(word for word in self.candidates[0].words if word.start >= words[-1].end)
        return self._later_breaks | (set() if self.is_latin else self._breaks(words))

    def _breaks(self, words: Sequence[Word]) -> set[int]:
        """Where syllables and words end among the letters."""
        return self._conversion.breaks(words) | {word.end for word in words}

    def _rewrite(self, left: str, right: str) -> None:
        """A separator cannot come first, or twice."""
        separators = self._setup.scheme.separators
        left = left.lstrip(separators).replace(2 * SEPARATOR, SEPARATOR)
        self.letters = left + (right if left and left[-1] not in separators else right.lstrip(separators))
        self.cursor = len(left)
        self._convert()

    def _convert(self, most: int | None = _FIRST_LISTED) -> None:
        self._later_breaks, self._most = set(), most
        if self._has_latin or not self.letters:
            self.candidates = self._with_capitals() if self.letters else []
            return
        if self.active != self.letters:
            whole = self._conversion.sentences(self.letters)[0]
            self._later_breaks = {at for at in self._breaks(whole.words) if at > self.cursor}
        pinyin, user_dictionary = self.active, self._setup.user_dictionary
        preferred = user_dictionary.choices.get(self.active, "")
        self.candidates = found = self._conversion.candidates(pinyin, None if preferred else most)
        index = next((i for i, c in enumerate(found) if c.text == preferred and c.end == len(pinyin)), 0)
        if index and not (len(preferred) == 1 and self._context_decides(found)):
            found.insert(0 if user_dictionary.is_habit(preferred) else 1, found.pop(index))
        elif found[0].text == preferred and _is_toss_up(found):
            is_habit = user_dictionary.is_habit
            if not (is_habit(preferred) or all(is_habit(word.text) for word in found[0].words)):
                found.insert(1, found.pop(0))

    def _with_capitals(self) -> list[Candidate]:
        """The letters as they are. Before them, conversions that leave the capitals in Latin words."""
        typed = self.active
        as_typed = Candidate(typed, (Word(typed, "", 0, len(typed)),), 0.0)
        if isinstance(self._setup.scheme, Shuangpin) or not typed.isalpha():
            return [as_typed]
        if (parts := _AFTER_ACRONYM.fullmatch(typed)) and is_spelt_out(parts[2]):
            rest, at = self._conversion.sentences(parts[2])[0], len(parts[1])
            moved = (word._replace(start=word.start + at, end=word.end + at) for word in rest.words)
            return [
                Candidate(parts[1] + rest.text, (Word(parts[1], "", 0, at), *moved), rest.score),
                as_typed,
            ]
        best, *others = self._conversion.sentences(typed.lower())
        found = (_cased(each, typed) for each in (best, *(c for c in others if len(c.words) == 1)))
        return [*(each for each in found if each and not each.text.isascii()), as_typed]

    def _context_decides(self, found: list[Candidate]) -> bool:
        """Whether the context outweighs the last choice: after 这件, shi is 事 whichever shi was chosen."""
        return self.before[-1:].isalpha() and found[0].score - found[1].score > _SURE


def _is_toss_up(found: list[Candidate]) -> bool:
    """Whether a phrase only just leads another conversion of the same letters."""
    if len(found) < 2 or len(found[0].text) < 2:
        return False
    return found[1].end == found[0].end and found[0].score - found[1].score < _SLIGHT


def _cased(candidate: Candidate, typed: str) -> Candidate | None:
    """With its Latin words as they were typed. None unless the rest is whole syllables in lower case."""
    words = []
    for word in candidate.words:
        letters = typed[word.start : word.end]
        if word.corrected or (word.reading and not (letters.islower() and is_spelt_out(letters))):
            return None
        words.append(word._replace(text=letters) if word.text.isascii() else word)
    return Candidate("".join(word.text for word in words), tuple(words), candidate.score)
