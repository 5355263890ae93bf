"""Small texts for the input method, and the simplest editor that can drive it."""

from functools import cache

from tests.support import trained
from wordlab.ime.keys import Edit, Key
from wordlab.ime.session import InputSession
from wordlab.ime.user_dictionary import UserDictionary
from wordlab.runtime.jobs import Job

ENGLISH = 5 * (
    "I live in London. We live in London too. Do you live in Paris? I like green tea. I like green apples. "
    "Yes, I like green tea. I don't know. Thank you very much. The tea is hot. We like the tea.\n"
)
CHINESE = 5 * (
    "我喜欢看足球。我们喜欢喝咖啡。你好，今天天气很好。我住在西安。中国很大。我爱中国。这个方案很好。"
    "这件事很难。他是学生。她在银行工作。这条路很长。我们看世界杯。世界很大。\n"
)


@cache
def english_model():
    return trained("ngram", ENGLISH, "words")


@cache
def chinese_model(tokens="words"):
    return trained("ngram", CHINESE, tokens)


class Notepad:
    def __init__(self, model, user_dictionary=None):
        self.before = self.after = ""
        self.session = InputSession(UserDictionary() if user_dictionary is None else user_dictionary)
        self.session.use(model, Job())

    @property
    def text(self):
        return self.before + self.after

    @property
    def offered(self):
        return [candidate.text for candidate in self.session.page]

    def put(self, before, after=""):
        self.before, self.after = before, after
        self.session.follow(before, after, moved=True)
        return self

    def type(self, *keys):
        for key in (one for each in keys for one in (each if isinstance(each, str) else [each])):
            own = {Key.BACKSPACE: Edit("", min(1, len(self.before))), Key.ENTER: Edit("\n")}
            self.apply(
                self.session.press(key) or (Edit(key) if isinstance(key, str) else own.get(key, Edit()))
            )
        return self

    def pick(self, text):
        """Turn the pages to a candidate, and choose it."""
        while text not in self.offered:
            assert self.session.can_turn[1], f"{text} is not offered"
            self.session.turn_page(1)
        return self.apply(self.session.choose(self.offered.index(text)))

    def apply(self, edit):
        self.before = self.before[: len(self.before) - edit.erase_before] + edit.text
        self.after = self.after[edit.erase_after :]
        self.session.follow(self.before, self.after)
        return self
