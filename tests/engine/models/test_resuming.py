import pytest

from tests.support import corpus_of, trained
from wordlab.corpus.dataset import whole
from wordlab.messages import WordlabError
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job


@pytest.mark.parametrize("kind", ["nplm", "cbow"])
def test_the_same_words_with_other_counts_are_another_text(kind):
    text = "a a a b b c\na b d\n"
    model, doubled = trained(kind, text, epochs=1, min_count=2, dim=4), whole(corpus_of(2 * text))
    assert doubled.vocabulary.words == model.vocabulary.words
    with pytest.raises(WordlabError, match="another text"):
        train_model(kind, doubled, model.settings, Job(), model)
