from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import corpus_of
from wordlab.corpus import counting, id_buffer
from wordlab.corpus.loading import corpus_from_text, load_corpus
from wordlab.corpus.readers import limits
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.corpus.vocabulary import END, FIRST_WORD, MARKERS, UNKNOWN, Vocabulary
from wordlab.corpus.word_table import WordTable
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job

PIECES = [*"aAb .!\n\t\x01\x1c\xa0é我", "abcdefg", "abcdefgh", "</s>", "<s>", "<unk>", "\r\n"]
texts = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)
any_settings = st.builds(
    TokeniserSettings,
    tokens=st.sampled_from(["words", "chars", "spaces"]),
    keep_case=st.booleans(),
    drop_punctuation=st.booleans(),
    stop_words=st.sampled_from([(), ("a",)]),
)


@pytest.mark.parametrize("large_text", [0, 10**9], ids=["kernel", "plain"])
@given(texts, any_settings)
def test_a_corpus_holds_what_the_tokeniser_gives(large_text, text, settings):
    text += " b"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "LARGE_TEXT", large_text)
        patch.setattr(id_buffer, "_PIECE", 7)
        corpus = corpus_from_text(text, settings, Job())
    sentences, vocabulary = tokenise(text, settings), corpus.vocabulary
    counts = Counter(word for sentence in sentences for word in sentence)
    assert vocabulary.decode(corpus.ids) == sentences
    assert vocabulary.counts.tolist() == np.bincount(corpus.ids, minlength=len(vocabulary)).tolist()
    assert vocabulary.words == [*MARKERS, *sorted(counts.keys() - {"<unk>"}, key=lambda w: (-counts[w], w))]
    assert [form.lower() for form in vocabulary.forms] == [word.lower() for word in vocabulary.words]


def test_the_word_table_grows():
    table, plain = WordTable(), counting.SmallTable()
    more = " ".join(f"a-long-prefix-{number}" for number in range(250_000))
    for text in (" ".join(MARKERS), more, f"{more}\n{more.upper()}", "x\n"):
        assert np.array_equal(table.number(table.split(text)), plain.number(plain.split(text)))
    assert table.words() == plain.words()


def test_markers_are_not_doubled():
    corpus = corpus_of("<s> the <unk> sat </s>\n\n<s> </s>\n")
    assert corpus.ids.tolist() == [4, UNKNOWN, 3, END]
    assert corpus.vocabulary.counts.tolist() == [1, 0, 1, 1, 1]


def test_usual_forms_ignore_the_capital_that_opens_a_sentence():
    text = 'The man and I left London. The end. The rest? NASA said "Hello" to the iPhone. London is big.'
    forms = corpus_of(text, "words").vocabulary.forms
    assert {"the", "I", "London", "NASA", "hello", "iPhone"} <= set(forms)


def test_a_long_text_goes_to_a_mapped_file(monkeypatch):
    text = "a b c a\n" * 100_000
    in_memory = corpus_of(text)
    monkeypatch.setattr(id_buffer, "IN_MEMORY", 200_000)
    mapped = corpus_of(text)
    assert not mapped.ids.base.flags.owndata
    assert np.array_equal(mapped.ids, in_memory.ids)


def test_a_giant_line_is_one_sentence():
    corpus = corpus_of("some words " * 60_000 + "at last", "words")
    assert corpus.vocabulary.counts[END] == 1
    assert corpus.vocabulary.words[FIRST_WORD:] == ["some", "words", "at", "last"]


def test_limits(monkeypatch):
    assert len(corpus_of("a " + "x" * limits.LONGEST_TOKEN).ids) == 3
    with pytest.raises(WordlabError, match="over 10,000 characters"):
        corpus_of("a " + "x" * (limits.LONGEST_TOKEN + 1))
    monkeypatch.setattr(limits, "MOST_WORDS", 3)
    with pytest.raises(WordlabError, match="over 3 different words"):
        corpus_of("a b c d")
    monkeypatch.setattr(limits, "MOST_TOKENS", 3)
    with pytest.raises(WordlabError, match="over 3 tokens"):
        corpus_of("a a a a")


@pytest.mark.parametrize(("sample", "word"), [("sample:en", "monday"), ("sample:zh", "咖啡")])
def test_the_samples(sample, word):
    vocabulary = load_corpus([sample], TokeniserSettings(), FileSettings(), Job()).vocabulary
    assert vocabulary.tokens > 350_000
    assert vocabulary.counts[vocabulary.id(word)] > 50


def test_a_vocabulary_survives_its_arrays():
    vocabulary = corpus_of("I saw London. 我 saw it.", "words").vocabulary
    copy = Vocabulary.from_arrays(vocabulary.to_arrays())
    assert (copy.words, copy.forms) == (vocabulary.words, vocabulary.forms)
    with pytest.raises(ValueError, match="out of order"):
        Vocabulary.from_arrays({**vocabulary.to_arrays(), "counts": vocabulary.counts[::-1]})


def test_cut_offs():
    vocabulary = corpus_of("a a a b b c").vocabulary
    assert vocabulary.prefix_size(2) == vocabulary.prefix_size(1, max_words=2) == FIRST_WORD + 2
    assert vocabulary.coverage(FIRST_WORD + 2) == 5 / 6
    assert (vocabulary.find(" A "), vocabulary.find("<s>")) == (FIRST_WORD, None)
    with pytest.raises(WordlabError, match=r"--min-count\) to 2 or less"):
        vocabulary.require_words(5, needed=2)


def test_a_corpus_read_without_its_text_has_the_same_ids_and_groups(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("year,text\n1,The cat sat down.\n2,A dog ran off.\n1,The end came soon.\n", "utf-8")
    files = FileSettings(column="text", where=("year=1",))
    full, bare = (load_corpus([str(path)], TokeniserSettings(), files, Job(), keep) for keep in (True, False))
    assert bare.vocabulary.decode(bare.ids) == full.vocabulary.decode(full.ids)
    assert bare.document_tokens.tolist() == [5, 5]
    assert (full.documents.text_of(1), bare.documents.text_of(1)) == ("The end came soon.", "")
