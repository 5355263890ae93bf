"""The input method: a state machine between the keyboard and a text editor.

The editor calls `follow` whenever the text or the caret changes, and offers each key to `press`. That returns
an `Edit` to make, or None if the key is the editor's own. Then it draws `preedit` and `page`.
"""

from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

from wordlab.ime.composition import Composition
from wordlab.ime.context import read_context
from wordlab.ime.keys import Edit, Key, full_width
from wordlab.ime.pinyin.converter import Candidate, Converter
from wordlab.ime.pinyin.lexicon import Lexicon
from wordlab.ime.pinyin.model_lexicon import chinese_share
from wordlab.ime.pinyin.parser import SEPARATOR
from wordlab.ime.pinyin.syllables import plain_letters, spell
from wordlab.ime.prediction import Prediction
from wordlab.ime.suggestions import Suggestion, last_token
from wordlab.ime.user_dictionary import Commit, UserDictionary
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job

PAGE_SIZE = 5
_NOTHING_LEARNED = UserDictionary()
_SOME_CHINESE, _MOSTLY_CHINESE = 0.02, 0.3  # of a corpus: pinyin is offered; typing starts in it
_PAGE_TURNS = {"-": -1, "=": 1, Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}
_CURSOR_MOVES = {Key.LEFT: -1, Key.RIGHT: 1, Key.HOME: -1000, Key.END: 1000}


@dataclass
class Tally:
    pressed: int = 0
    saved: int = 0  # against typing every letter and space, or in Chinese, every syllable in full

    @property
    def share(self) -> float:
        return max(self.saved, 0) / max(self.saved + self.pressed, 1)


def prepare(model: LanguageModel, job: Job) -> None:
    """Build in advance, on any thread, what `Session.use` and the first keystrokes need."""
    session = InputSession(UserDictionary())
    session.use(model, job)
    for before in ("", "a", "a b. c ", *(["我们"] if session.offers_pinyin else [])):
        job.checkpoint()
        session.follow(before)
    session.chinese = session.offers_pinyin
    for key in "womenshi ":
        session.press(key)


class InputSession:
    def __init__(self, user_dictionary: UserDictionary) -> None:
        self.user_dictionary = user_dictionary
        self.learning = True
        self.chinese = False  # whether letters compose pinyin
        self.fuzzy: frozenset[str] = frozenset()
        self.tally = Tally()
        self.prediction = Prediction()
        self.composition: Composition | None = None
        self._converter: Converter | None = None
        self._highlighted = 0  # among all the composition's candidates
        self._last_commit: Commit | None = None  # until the next key, which undoes it if it is Backspace
        self._in_latin_word = False  # one that a capital began in the midst of Chinese

    def use(self, model: LanguageModel, job: Job) -> None:
        share, offered = chinese_share(model.vocabulary), self.offers_pinyin
        self._converter = Converter(model, job) if share > _SOME_CHINESE else None
        if offered != self.offers_pinyin:
            self.chinese = share > _MOSTLY_CHINESE
        self.prediction.use(model)
        self.refresh()

    def refresh(self) -> None:
        """Recompute the candidates after a change of `user_dictionary`, `learning` or `fuzzy`."""
        self.prediction.update(self._learned)
        if self.composition and self._converter:
            self.composition.restart(self._converter, self.fuzzy, self._learned)
        else:
            self.composition = None
        self._highlighted = 0

    # What to draw.

    @property
    def offers_pinyin(self) -> bool:
        return self._converter is not None

    @property
    def lexicon(self) -> Lexicon | None:
        return self._converter.model_lexicon.lexicon if self._converter else None

    @property
    def preedit(self) -> tuple[str, int]:
        """The underlined text at the caret, and the cursor's place in it."""
        return self.composition.shown(self._highlighted) if self.composition else ("", 0)

    @property
    def before(self) -> str:
        """The text that the candidates would follow."""
        return self.composition.before if self.composition else self.prediction.before

    @property
    def page(self) -> list[Candidate] | list[Suggestion]:
        if not self.composition:
            return self.prediction.suggestions
        return self.composition.candidates[self._page_start : self._page_start + PAGE_SIZE]

    @property
    def highlighted(self) -> int:
        """The highlighted candidate's index on the page."""
        return self._highlighted % PAGE_SIZE

    @property
    def can_turn(self) -> tuple[bool, bool]:
        """Whether there is a page before this one, and one after."""
        total = len(self.composition.candidates) if self.composition else 0
        return self._page_start > 0, self._page_start + PAGE_SIZE < total

    # What happens.

    def follow(self, before: str, after: str = "", moved: bool = False) -> None:
        """The text on each side of the caret. `moved`: it got there otherwise than by a key offered here."""
        if moved:
            self._last_commit, self._in_latin_word = None, False
        self.prediction.follow(before, after, moved)
        if not self.composition:
            self.prediction.update(self._learned)

    def press(self, key: Key | str) -> Edit | None:
        if key is Key.SHIFT:
            return self._switch_language()
        self.tally.pressed += isinstance(key, str) or self.composition is not None or key is Key.BACKSPACE
        commit, self._last_commit = self._last_commit, None
        if self.composition:
            return self._press_composing(self.composition, key)
        if key is Key.BACKSPACE and commit:
            self.user_dictionary.learn(commit, -1)
        if key is Key.TAB:
            return None if self.prediction.dismissed else self.choose(0)
        if self.chinese and isinstance(key, str) and (edit := self._press_chinese(key)):
            return edit
        self._in_latin_word &= isinstance(key, str) or key is Key.BACKSPACE
        self._learn(self.prediction.commit_at(key))
        return self.prediction.press(key)

    def choose(self, index: int) -> Edit:
        """Take a candidate of the page, as by a click."""
        if index >= len(self.page):
            return Edit()
        if not self.composition:
            return self.accept(self.prediction.suggestions[index])
        composition = self.composition
        composition.choose(self._page_start + index)
        self._highlighted = 0
        if composition.letters:
            return Edit()
        assert self._converter
        commit = composition.commit(
            last_token(read_context(self._converter.model, self.prediction.before[-30:]))
        )
        self.tally.saved += composition.letters_saved()
        self._learn(commit)
        return self._finish(composition.converted)

    def accept(self, suggestion: Suggestion) -> Edit:
        """Take a suggestion or a phrase."""
        edit = self.prediction.accept(suggestion)
        added = edit.text[edit.erase_before :]
        reading = self.lexicon.usual_reading(added) if self.lexicon else ""
        self.tally.pressed += 1
        self.tally.saved += len(plain_letters(spell(reading))) if reading else len(added) - 1
        self._learn(self.prediction.commit_of(suggestion))
        self._in_latin_word = False
        return edit

    def turn_page(self, direction: int) -> None:
        if self.can_turn[direction > 0]:
            self._highlighted += direction * PAGE_SIZE - self.highlighted

    def forget(self, text: str) -> None:
        self.user_dictionary.forget(text)
        self._last_commit = None
        self.refresh()

    def commit_letters(self) -> Edit:
        """End any composition, keeping it as it stands."""
        composition = self.composition
        return self._finish(composition.converted + composition.letters) if composition else Edit()

    @property
    def _page_start(self) -> int:
        return self._highlighted - self.highlighted

    @property
    def _learned(self) -> UserDictionary:
        return self.user_dictionary if self.learning else _NOTHING_LEARNED

    def _learn(self, commit: Commit | None) -> None:
        if commit and self.learning:
            self.user_dictionary.learn(commit)
            self._last_commit = commit

    def _finish(self, text: str) -> Edit:
        self.composition, self._highlighted = None, 0
        return Edit(text)

    def _switch_language(self) -> Edit | None:
        if not self.offers_pinyin:
            return None
        self.chinese, self._in_latin_word = not self.chinese, False
        return self.commit_letters()

    def _press_chinese(self, character: str) -> Edit | None:
        """A character while nothing is being composed."""
        assert self._converter
        self._in_latin_word = character in ascii_uppercase or (self._in_latin_word and character.isalnum())
        if character in ascii_lowercase and not self._in_latin_word:
            self.composition = Composition(self._converter, self.prediction.before, self.fuzzy, self._learned)
            self.composition.insert(character)
            return Edit()
        mark = full_width(character, self.prediction.before)
        return Edit(mark) if mark != character else None

    def _press_composing(self, composition: Composition, key: Key | str) -> Edit:
        if key in (" ", Key.TAB):
            return self.choose(self.highlighted)
        if key is Key.ENTER:
            return self.commit_letters()
        if key is Key.ESCAPE:
            return self._finish("")
        if key in _PAGE_TURNS:
            self.turn_page(_PAGE_TURNS[key])
        elif key in (Key.UP, Key.DOWN):
            step = 1 if key is Key.DOWN else -1
            self._highlighted = min(max(self._highlighted + step, 0), len(composition.candidates) - 1)
        elif isinstance(key, Key) and key in _CURSOR_MOVES:
            composition.move(_CURSOR_MOVES[key])
            self._highlighted = 0
        elif isinstance(key, Key):
            (composition.delete if key is Key.DELETE else composition.backspace)()
            self._highlighted = 0
            return Edit() if composition.letters else self.commit_letters()
        elif key in ascii_lowercase or key in (SEPARATOR, "ü"):
            composition.insert(key.replace("ü", "v"))
            self._highlighted = 0
        elif key in "0123456789":
            return self.choose((int(key) - 1) % 10)
        else:  # punctuation or a capital: take the conversion, then type that
            text = self.choose(self.highlighted).text
            while self.composition:
                text = self.choose(0).text
            self._in_latin_word = key in ascii_uppercase
            return Edit(text + full_width(key, self.prediction.before + text))
        return Edit()
