"""Pinyin that has been typed but not yet committed: its letters, the parts chosen so far, its candidates."""

from wordlab.ime.pinyin.converter import Candidate, Conversion, Converter
from wordlab.ime.pinyin.parser import SEPARATOR
from wordlab.ime.pinyin.sources import LONGEST_WORD
from wordlab.ime.pinyin.syllables import plain_letters, spell
from wordlab.ime.user_dictionary import Commit, UserDictionary, WordUse

MOST_LETTERS = 120
_SURE = 3.0  # a lead in score at which the context overrules a character that was once preferred


class Composition:
    def __init__(
        self, converter: Converter, before: str, fuzzy: frozenset[str], user_dictionary: UserDictionary
    ) -> None:
        self.letters = ""  # those not yet converted
        self.cursor = 0  # within them
        self.candidates: list[Candidate] = []
        self._before = before
        self._chosen: list[tuple[Candidate, str]] = []  # each with its letters
        self._corrected = False
        self.restart(converter, fuzzy, user_dictionary)

    def restart(self, converter: Converter, fuzzy: frozenset[str], user_dictionary: UserDictionary) -> None:
        """Convert afresh, as after a change of model or of what has been learned."""
        self._converter, self._fuzzy, self._user_dictionary = converter, fuzzy, user_dictionary
        self._conversion = Conversion(converter, self.before, fuzzy, user_dictionary.tables())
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

    def shown(self, highlighted: int) -> tuple[str, int]:
        """The pre-edit, spaced as that candidate reads the letters, and the cursor's place in it."""
        words = self.candidates[highlighted].words
        words += tuple(word for word in self.candidates[0].words if word.start >= words[-1].end)
        breaks = self._conversion.breaks(self.active, words)
        spaced = [
            letter + " " * (place in breaks and place < len(self.letters) and letter != SEPARATOR)
            for place, letter in enumerate(self.letters, 1)
        ]
        return self.converted + "".join(spaced), len(self.converted + "".join(spaced[: self.cursor]))

    def insert(self, letter: str) -> None:
        if len(self.letters) < MOST_LETTERS:
            self._rewrite(self.letters[: self.cursor] + letter, self.letters[self.cursor :])

    def delete(self) -> None:
        self._rewrite(self.letters[: self.cursor], self.letters[self.cursor + 1 :])

    def backspace(self) -> None:
        """Take back the last choice, or else a letter."""
        if self._chosen and self.cursor in (0, len(self.letters)):
            self.letters = self._chosen.pop()[1] + self.letters
            self.cursor = len(self.letters)
            self.restart(self._converter, self._fuzzy, self._user_dictionary)
        elif self.cursor:
            self._rewrite(self.letters[: self.cursor - 1], self.letters[self.cursor :])

    def move(self, places: int) -> None:
        self.cursor = min(max(self.cursor + places, 0), len(self.letters))
        self._convert()

    def choose(self, index: int) -> None:
        """Convert the letters that this candidate stands for. With none left, the composition is finished."""
        candidate = self.candidates[index]
        self._corrected |= index > 0 or self.active != self.letters
        self._chosen.append((candidate, self.letters[: candidate.end]))
        self.letters = self.letters[candidate.end :].lstrip(SEPARATOR)
        self.cursor = len(self.letters)
        if self.letters:
            self.restart(self._converter, self._fuzzy, self._user_dictionary)

    def letters_saved(self) -> int:
        """By initials and unfinished syllables."""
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
            uses += [WordUse(word.text, word.reading, previous)] if word.reading else []
            previous = word.text
        if not self._corrected or len(self.converted) > LONGEST_WORD or len(uses) < len(words):
            return Commit(tuple(uses))
        if len(words) > 1:
            uses.append(WordUse(self.converted, "".join(word.reading for word in words), ""))
        return Commit(tuple(uses), ("".join(letters for _, letters in self._chosen), self.converted))

    def _rewrite(self, left: str, right: str) -> None:
        """A separator cannot come first, or twice."""
        left = left.lstrip(SEPARATOR).replace(2 * SEPARATOR, SEPARATOR)
        self.letters = left + (right if left and left[-1] != SEPARATOR else right.lstrip(SEPARATOR))
        self.cursor = len(left)
        self._convert()

    def _convert(self) -> None:
        self.candidates = found = self._conversion.candidates(self.active) if self.letters else []
        preferred = self._user_dictionary.choices.get(self.active)
        index = next((i for i, c in enumerate(found) if c.text == preferred and c.end == len(self.active)), 0)
        if index and not (len(found[index].text) == 1 and self._context_decides(found)):
            found.insert(0, found.pop(index))

    def _context_decides(self, found: list[Candidate]) -> bool:
        """Whether the context outweighs the last choice: after 这件, shi is 事 whichever shi was chosen."""
        return self.before[-1:].isalpha() and found[0].score - found[1].score > _SURE
