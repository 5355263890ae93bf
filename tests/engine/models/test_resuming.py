import pytest

from engine.corpus.dataset import whole
from engine.jobs import Job
from engine.messages import WordlabError
from engine.models.training import train_model
from tests.support import corpus_of, trained


@pytest.mark.parametrize("kind", ["nplm", "cbow"])
def test_the_same_words_with_other_counts_are_another_text(kind):
    text = "a a a b b c\na b d\n"
    model, doubled = trained(kind, text, epochs=1, min_count=2, dim=4), whole(corpus_of(2 * text))
    assert doubled.vocabulary.words == model.vocabulary.words
    with pytest.raises(WordlabError, match="another text"):
        train_model(kind, doubled, model.settings, Job(), model)
