"""The input method: a state machine between the keyboard and a text editor.

The editor calls `follow` whenever the text or the caret changes, and offers each key to `press`. That returns
an `Edit` to make, or None if the key is the editor's own. Then it draws `preedit` and `page`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_letters

from wordlab.ime.address import Address
from wordlab.ime.composition import Composition, Setup
from wordlab.ime.context import read_context
from wordlab.ime.keys import PAGE_SIZE, Edit, Key, full_width
from wordlab.ime.pinyin.converter import Candidate, Converter
from wordlab.ime.pinyin.lexicon import Lexicon
from wordlab.ime.pinyin.model_lexicon import MOSTLY_CHINESE, chinese_share
from wordlab.ime.pinyin.syllables import plain_letters, spell
from wordlab.ime.prediction import Prediction
from wordlab.ime.schemes import FULL_PINYIN
from wordlab.ime.suggestions import Suggestion, last_token
from wordlab.ime.user_dictionary import Commit, UserDictionary
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job

_NOTHING_LEARNED = UserDictionary()
_SOME_CHINESE = 0.02  # of a corpus, for pinyin to be offered
_PAGE_TURNS = {"-": -1, "=": 1, Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}
_CURSOR_MOVES = {Key.LEFT: -1, Key.RIGHT: 1, Key.HOME: -1000, Key.END: 1000}
_ERASURES = {Key.BACKSPACE: -1, Key.DELETE: 1}
_BY_SYLLABLE = {
    Key.SYLLABLE_LEFT: Key.LEFT,
    Key.SYLLABLE_RIGHT: Key.RIGHT,
    Key.SYLLABLE_BACKSPACE: Key.BACKSPACE,
    Key.SYLLABLE_DELETE: Key.DELETE,
}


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
        self.scheme, self.page_size = FULL_PINYIN, PAGE_SIZE
        self.tally = Tally()
        self.prediction = Prediction()
        self.composition: Composition | None = None
        self._prepared: Composition | None = None  # an empty one, for the text and the options as they stand
        self._model: LanguageModel | None = None
        self._english: LanguageModel | None = None
        self._converter: Converter | None = None
        self._highlighted = 0  # among all the composition's candidates
        self._last_commit: Commit | None = None  # until the next key, which undoes it if it is Backspace
        self._address = Address()

    def use(self, model: LanguageModel, job: Job) -> None:
        share, offered = chinese_share(model.vocabulary), self.offers_pinyin
        self._converter = Converter(model, job) if share > _SOME_CHINESE else None
        if offered != self.offers_pinyin:
            self.chinese = share > MOSTLY_CHINESE
        self._model = model
        self._choose_model()
        self.refresh()

    def use_for_english(self, model: LanguageModel | None) -> None:
        """Another model to suggest words while pinyin is off, or None for the same one."""
        self._english = model
        self._choose_model()
        self.refresh()

    def refresh(self) -> None:
        """Recompute the candidates after a change of the options or of the user dictionary."""
        self._prepared = None
        self.prediction.update(self._learned, not self.chinese)
        if self.composition and self._converter:
            self.composition.restart(self._setup)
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
        return self.composition.before if self.composition else self.prediction.prompt

    @property
    def page(self) -> list[Candidate] | list[Suggestion]:
        if not self.composition:
            return self._address_offer() if self._address.certain else self.prediction.suggestions
        return self.composition.candidates[self._page_start : self._page_start + self.page_size]

    @property
    def highlighted(self) -> int:
        """The highlighted candidate's index on the page."""
        return self._highlighted % self.page_size

    @property
    def can_turn(self) -> tuple[bool, bool]:
        """Whether there is a page before this one, and one after."""
        total = len(self.composition.candidates) if self.composition else 0
        return self._page_start > 0, self._page_start + self.page_size < total

    # What happens.

    def follow(self, before: str, after: str = "", moved: bool = False) -> None:
        """The text on each side of the caret. `moved`: it got there otherwise than by a key offered here."""
        self._prepared = None
        if moved:
            self._last_commit = None
            self._address.clear()
        self.prediction.follow(before, after, moved)
        if not self.composition:
            self.prediction.update(self._learned, not self.chinese)

    def press(self, key: Key | str) -> Edit | None:
        in_address = self.chinese and self._address.takes(key)
        edit = self._press(key, in_address)
        if self.chinese and not (key is Key.TAB and self._address.certain):
            self._address.note(key, edit)
        return edit

    def choose(self, index: int) -> Edit:
        """Take a candidate of the page, as by a click."""
        if index >= len(self.page):
            return Edit()
        if not self.composition:
            suggestion = self.page[index]
            assert isinstance(suggestion, Suggestion)
            return self.accept(suggestion)
        composition = self.composition
        composition.choose(self._page_start + index)
        self._highlighted = 0
        if composition.letters:
            return Edit()
        commit = composition.commit(self._previous_token())
        self.tally.saved += composition.letters_saved()
        self._learn(commit)
        return self._finish(composition.converted)

    def accept(self, suggestion: Suggestion) -> Edit:
        """Take a suggestion or a phrase."""
        if self._address.certain:
            self._address.written = self._address.keys
            return Edit(suggestion.text, suggestion.replaces)
        self._address.clear()
        edit = self.prediction.accept(suggestion)
        added = edit.text[edit.erase_before :]
        reading = self.lexicon.usual_reading(added) if self.lexicon else ""
        self.tally.pressed += 1
        self.tally.saved += len(plain_letters(spell(reading))) if reading else len(added) - 1
        self._learn(self.prediction.commit_of(suggestion))
        return edit

    def anticipate(self) -> Iterator[None]:
        """Work out between two keys what the next one is likely to need. It changes no result.

        It yields after each short step, and must be dropped once anything else happens.
        """
        if composition := self.composition:
            composition.anticipate()
            yield
            self.prediction.anticipate(composition.converted + self.page[self.highlighted].text)
            self._previous_token()
        elif self.chinese:
            composition = Composition(self._setup, self.prediction.before)
            composition.insert("d")  # any letter will do, to score the first word's history
            composition.anticipate()
            composition.erase(-1)
            self._prepared = composition

    def turn_page(self, direction: int) -> None:
        if self.composition and self.can_turn[direction > 0]:
            self.composition.list_all()
            self._highlighted += direction * self.page_size - self.highlighted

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
    def _setup(self) -> Setup:
        assert self._converter
        return Setup(self._converter, self._learned, self.scheme, self.fuzzy, self.prediction.correct)

    @property
    def _learned(self) -> UserDictionary:
        return self.user_dictionary if self.learning else _NOTHING_LEARNED

    def _previous_token(self) -> str:
        assert self._converter
        return last_token(read_context(self._converter.model, self.prediction.before[-30:]))

    def _learn(self, commit: Commit | None) -> None:
        if commit and self.learning:
            self.user_dictionary.learn(commit)
            self._last_commit = commit

    def _finish(self, text: str) -> Edit:
        self.composition, self._highlighted = None, 0
        return Edit(text)

    def _choose_model(self) -> None:
        if model := self._english if self._english and not self.chinese else self._model:
            self.prediction.use(model)

    def _switch_language(self) -> Edit | None:
        if not self.offers_pinyin:
            return None
        self.chinese = not self.chinese
        self._choose_model()
        self._address.clear()
        self.prediction.update(self._learned, not self.chinese)
        return self.commit_letters()

    def _address_offer(self) -> list[Suggestion]:
        keys, written = self._address.keys, self._address.written
        differs = keys != written and self.prediction.before.endswith(written)
        return [Suggestion(keys, keys, 1.0, len(written), ())] if differs else []

    def _press(self, key: Key | str, in_address: bool) -> Edit | None:
        if key is Key.SHIFT:
            return self._switch_language()
        self.tally.pressed += isinstance(key, str) or self.composition is not None or key is Key.BACKSPACE
        commit, self._last_commit = self._last_commit, None
        if in_address:
            return Edit(f"{self.commit_letters().text}{key}")
        if self.composition:
            return self._press_composing(self.composition, key)
        if key is Key.BACKSPACE and commit:
            self.user_dictionary.learn(commit, -1)
            self._prepared = None
        if key is Key.TAB:
            return None if self.prediction.dismissed else self.choose(0)
        if self.chinese and isinstance(key, str) and (edit := self._press_chinese(key)):
            return edit
        if not self.chinese:
            self._learn(self.prediction.commit_at(key))
        return self.prediction.press(key)

    def _press_chinese(self, character: str, committed: str = "") -> Edit | None:
        """A character while nothing is being composed, after text that the same key has `committed`."""
        before = self.prediction.before + committed
        if character in ascii_letters:
            self.composition, self._prepared = self._prepared or Composition(self._setup, before), None
            self.composition.insert(character)
            return Edit(committed)
        mark = full_width(character, before)
        return Edit(committed + mark) if committed or mark != character else None

    def _press_composing(self, composition: Composition, key: Key | str) -> Edit:
        if key in (" ", Key.TAB):
            return self.choose(self.highlighted)
        if key is Key.ENTER:
            return self.commit_letters()
        if key is Key.ESCAPE:
            return self._finish("")
        if key in _PAGE_TURNS and not (composition.is_latin and isinstance(key, str)):
            self.turn_page(_PAGE_TURNS[key])
        elif key in (Key.UP, Key.DOWN):
            composition.list_all()
            step = 1 if key is Key.DOWN else -1
            self._highlighted = min(max(self._highlighted + step, 0), len(composition.candidates) - 1)
        elif isinstance(key, Key):
            return self._edit_letters(composition, key)
        elif composition.accepts(letter := key.replace("ü", "v")) and not (
            key.isdigit() and self._highlighted
        ):
            composition.insert(letter)
            self._highlighted = 0
        elif key in "0123456789":
            return self.choose((int(key) - 1) % 10)
        else:  # punctuation or a capital: take the conversion, then type that
            text = self.choose(self.highlighted).text
            while self.composition:
                text = self.choose(0).text
            return self._press_chinese(key, text) or Edit()
        return Edit()

    def _edit_letters(self, composition: Composition, key: Key) -> Edit:
        plain = _BY_SYLLABLE.get(key, key)
        places = (_CURSOR_MOVES | _ERASURES)[plain]
        if plain is not key:
            places = composition.syllable_step(places)
        (composition.erase if plain in _ERASURES else composition.move)(places)
        self._highlighted = 0
        return Edit() if composition.letters else self.commit_letters()
