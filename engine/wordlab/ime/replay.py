"""Simulated typing of a text, by a user who takes every correct suggestion."""

import re

from wordlab.corpus.text.chinese import HAN
from wordlab.ime.keys import LOOK_BACK, Edit, Key
from wordlab.ime.pinyin.lexicon import Lexicon
from wordlab.ime.pinyin.syllables import spell
from wordlab.ime.session import InputSession
from wordlab.ime.user_dictionary import UserDictionary
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job

_CLAUSE = re.compile(f"[{HAN}]{{1,12}}")
_WORD_GOES_ON = re.compile(f"['’-]?[^\\W{HAN}]")


class Replay:
    """Types in its own session, so the user dictionary and the user's keystroke count are unchanged."""

    def __init__(self, model: LanguageModel, text: str) -> None:
        self.text, self.written = text, ""
        self.session = InputSession(UserDictionary())
        self.session.learning, self.session.prediction.offer_once = False, True
        self.session.use(model, Job())
        self._letters = ""  # of pinyin, still to be typed

    @property
    def finished(self) -> bool:
        return len(self.written) >= len(self.text)

    def step(self) -> tuple[Edit, bool]:
        """Press one key. Also says whether it took a suggestion."""
        suggested = None if self.session.composition else self._take_suggestion()
        edit = suggested or (self._compose() if self.session.composition else self._type())
        self.written += edit.text
        self.session.follow(self.written[-LOOK_BACK:])
        return edit, suggested is not None

    def _take_suggestion(self) -> Edit | None:
        """The one that writes most of what comes next, if any writes a whole word of it."""
        done, best = len(self.written), None
        for suggestion in self.session.prediction.suggestions:
            start = done - suggestion.replaces
            end = start + len(suggestion.text)
            fits = self.text[start:end].replace("’", "'").lower() == suggestion.text.lower() and end > done
            whole = not (_WORD_GOES_ON.match(self.text, end) and _WORD_GOES_ON.match(self.text, end - 1))
            if fits and whole and (best is None or end > best[0]):
                best = end, suggestion
        if not best:
            return None
        end, suggestion = best
        end += self.session.accept(suggestion).text.endswith(" ") and self.text.startswith(" ", end)
        return Edit(self.text[done:end])  # with the text's own capitals and spaces

    def _type(self) -> Edit:
        session, clause = self.session, _CLAUSE.match(self.text, len(self.written))
        if clause and session.lexicon and (letters := _pinyin(session.lexicon, clause[0])):
            session.chinese, self._letters = True, letters[1:]
            return session.press(letters[0]) or Edit()
        session.tally.pressed += 1
        return Edit(self.text[len(self.written)])

    def _compose(self) -> Edit:
        """Type the rest of the letters; then choose, turning pages if need be."""
        session, composition = self.session, self.session.composition
        assert composition
        if self._letters:
            letter, self._letters = self._letters[0], self._letters[1:]
            return session.press(letter) or Edit()
        at = len(self.written) + len(composition.converted)
        texts = [candidate.text for candidate in session.page]
        right = [(len(c), -i) for i, c in enumerate(texts) if self.text.startswith(c, at)]
        if right:
            return session.press(str(1 - max(right)[1])) or Edit()
        if session.can_turn[1]:
            return session.press(Key.PAGE_DOWN) or Edit()
        session.press(Key.ESCAPE)  # no candidate is right, so the character is put in as it is
        return Edit(self.text[len(self.written) : at + 1])


def _pinyin(lexicon: Lexicon, clause: str) -> str:
    syllables = spell(lexicon.usual_reading(clause)).split()
    return "".join("'" * (n > 0 and s[0] in "aeo") + s for n, s in enumerate(syllables))
