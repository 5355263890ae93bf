"""The input method while no pinyin is being composed: suggestions at the caret, and the spaces round them."""

import re

from wordlab.corpus.text.chinese import has_chinese
from wordlab.corpus.text.spacing import needs_space
from wordlab.corpus.text.tokeniser import is_word
from wordlab.ime.keys import LOOK_BACK, Edit, Key
from wordlab.ime.spacing import space_between
from wordlab.ime.suggestions import Suggester, Suggestion, last_token, typed_word
from wordlab.ime.user_dictionary import Commit, UserDictionary, WordUse
from wordlab.models.base import LanguageModel

SUGGESTIONS = 5
_REST_OF_WORD = re.compile(r"(?:['’-]?[^\W\u3001-\U000323af])*")
_WORTH_LEARNING = re.compile(r"[^\W\d_][\w'’-]{0,39}(?<![-'’])")
_PART_OF_WORD = "'’-_"


class Prediction:
    def __init__(self) -> None:
        self.before = self.after = ""
        self.prompt = ""  # what the suggestions go on from: `before`, with a space if its word is finished
        self.suggester: Suggester | None = None
        self.suggestions: list[Suggestion] = []
        self.offer_once = False  # whether a word that was passed over makes room for another
        self.correct = True  # whether corrections of slips are offered
        self._passed_over: set[str] = set()
        self.dismissed = False  # by Escape, until the text or the caret changes
        self._auto_space = False  # whether the space before the caret came with a suggestion
        self._within_word = False  # whether the caret was put in the middle of a word
        self._typing_word = False  # whether the word before the caret was typed, and not merely visited

    def use(self, model: LanguageModel) -> None:
        if not (self.suggester and self.suggester.model is model):
            self.suggester = Suggester(model)

    @property
    def typed(self) -> str:
        return typed_word(self.suggester.model, self.before) if self.suggester else ""

    def follow(self, before: str, after: str, moved: bool) -> None:
        was_typed, was_before = self.typed, self.before
        self.before, self.after = before, after
        if moved:
            self._auto_space = self._typing_word = False
        self._auto_space &= before.endswith(" ")
        self.dismissed &= before == was_before and not moved
        self._within_word = bool(self.typed) and (moved or self._within_word)
        if self.offer_once and self.typed and self.typed[:-1] == was_typed and not moved:
            self._passed_over |= {suggestion.word for suggestion in self.suggestions}
        elif before != was_before:
            self._passed_over = set()

    def update(self, user_dictionary: UserDictionary, completing: bool) -> None:
        """Unless `completing`, a Latin word before the caret is taken to be finished."""
        self.suggestions = []
        self.prompt = self.before if completing or not self.typed else f"{self.before} "
        if self.suggester and not self.dismissed:
            count = SUGGESTIONS + len(self._passed_over)
            found = self.suggester.suggest(self.prompt, count, user_dictionary, self.correct)
            self.suggestions = [each for each in found if each.word not in self._passed_over][:SUGGESTIONS]
            self._offer_typed_word()

    def anticipate(self, text: str) -> None:
        """Get ready to suggest what follows, should this text be inserted."""
        if self.suggester:
            self.suggester.forecast((self.before + text)[-LOOK_BACK:], SUGGESTIONS, self.correct)

    def _offer_typed_word(self) -> None:
        """Beside corrections, the last choice is the word as it was typed."""
        typed, offered = self.typed, self.suggestions
        if any(each.corrected for each in offered) and all(each.text != typed for each in offered):
            offered[SUGGESTIONS - 1 :] = [Suggestion(typed, typed, 0.0, len(typed), offered[0].context)]

    def press(self, key: Key | str) -> Edit | None:
        """The edit for a key: it inserts itself, and may remove a space that a suggestion added."""
        auto_space, self._auto_space = self._auto_space, False
        self.dismissed = key is Key.ESCAPE
        self._typing_word = isinstance(key, str) or (self._typing_word and key is Key.BACKSPACE)
        if key is Key.ESCAPE and self.suggestions:
            self.suggestions = []
            return Edit()
        if auto_space and key is Key.ENTER:
            return Edit("\n", 1)
        if auto_space and key == " ":
            return Edit()
        if auto_space and isinstance(key, str) and (key in "'’" or not space_between(self.before[:-1], key)):
            return Edit(key, 1)
        return None

    def accept(self, suggestion: Suggestion) -> Edit:
        """The suggestion in place of what was typed of it, with a space on each side that needs one."""
        assert self.suggester
        within = self._within_word and suggestion.replaces
        rest = found[0] if within and (found := _REST_OF_WORD.match(self.after)) else ""
        following, text = self.after[len(rest) :][:1], suggestion.text
        self._auto_space = self._typing_word = self._within_word = False
        if self.suggester.model.tokeniser.tokens == "chars":
            return Edit(text)
        if not suggestion.replaces:
            text = space_between(self.before, text) + text
        if needs_space(text, following.strip() or "a"):
            self._auto_space = following != " "
            return Edit(text + " ", suggestion.replaces, len(rest) + (following == " "))
        return Edit(text, suggestion.replaces, len(rest))

    def commit_at(self, key: Key | str) -> Commit | None:
        """The word that this key finishes, if it finishes one that was typed out."""
        finishes = key is Key.ENTER or (
            isinstance(key, str) and not key.isalnum() and key not in _PART_OF_WORD
        )
        if not (self.suggester and finishes and self._typing_word and _WORTH_LEARNING.fullmatch(self.typed)):
            return None
        context = self.suggester.context(self.before[: -len(self.typed)])
        return self._commit_for(self.typed.replace("’", "'"), last_token(context))

    def commit_of(self, suggestion: Suggestion) -> Commit | None:
        """The user-dictionary commit for an accepted suggestion. None for a phrase or for Chinese."""
        if len(suggestion.text) != len(suggestion.word) or has_chinese(suggestion.word):
            return None
        return self._commit_for(suggestion.text, last_token(suggestion.context))

    def _commit_for(self, text: str, previous: str) -> Commit | None:
        assert self.suggester
        vocabulary = self.suggester.model.vocabulary
        known = vocabulary.find(text)
        return (
            Commit((WordUse(vocabulary.forms[known] if known else text, "", previous),))
            if is_word(text)
            else None
        )
