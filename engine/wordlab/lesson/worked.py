"""All the lesson's numbers for one set of choices."""

from wordlab.lesson.counting import Counting
from wordlab.lesson.network import LessonNetwork
from wordlab.lesson.sentences import SHOWN_WORDS, Choices, read_sentences
from wordlab.lesson.tree import SIX_WORDS, Tree, word_counts
from wordlab.lesson.word2vec import LessonWindow


class Worked:
    def __init__(self, choices: Choices) -> None:
        self.choices, sentences = choices, read_sentences(choices.text)
        self.candidates = [sentence for sentence in sentences if len(sentence) > 1]
        self.chosen = min(choices.sentence, len(self.candidates) - 1)
        sentence = self.candidates[self.chosen]
        place = min(2 if choices.place is None else choices.place, len(sentence) - 1, SHOWN_WORDS - 1)
        self.counting = Counting(sentences, sentence, place, choices)
        self.network = LessonNetwork(sentences, sentence, place, choices.rate)
        if choices.six_words:
            sentence = tuple(SIX_WORDS)
            place = sentence.index("足球") if choices.place is None else min(choices.place, len(sentence) - 1)
        self.tree = Tree(SIX_WORDS if choices.six_words else word_counts(sentences))
        self.window = LessonWindow(self.tree, sentence, place, choices)
