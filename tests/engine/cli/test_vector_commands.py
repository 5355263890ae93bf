"""`import`, `export`, `neighbors` and `analogy`."""

import json

import pytest

from tests.support import topic_text, trained
from tests.vector_support import ROYALS
from wordlab.storage.model_file import load_model, save_model


@pytest.fixture
def model(wordlab, tmp_path):
    lines = (" ".join(map(str, [word, *vector])) for word, vector in {"</s>": [0] * 4, **ROYALS}.items())
    (tmp_path / "glove.txt").write_text("\n".join(lines))
    code, output, errors = wordlab("import", tmp_path / "glove.txt", "-o", tmp_path / "model")
    assert (code, output) == (0, "") and "</s>" in errors and "Imported 6 words" in errors
    return tmp_path / "model"


def test_neighbors_and_analogy(wordlab, model):
    found = json.loads(wordlab("neighbors", model, "nasa", "-k", 1, "--json")[1])
    assert found == [{"word": "rocket", "similarity": pytest.approx(0.995, abs=1e-3)}]
    assert wordlab("analogy", model, "man", "king", "woman")[1].startswith("queen\t0.9")


@pytest.mark.parametrize("name", ["word2vec", "word2vec-binary"])
def test_an_nplms_vectors_go_out_and_come_back(wordlab, tmp_path, name):
    nplm = trained("nplm", topic_text(50), epochs=1, dim=8, hidden=8)
    save_model(nplm, tmp_path / "nplm")
    assert wordlab("export", tmp_path / "nplm", "--format", name, "-o", tmp_path / "out")[0] == 0
    assert wordlab("import", tmp_path / "out", "-o", tmp_path / "back")[0] == 0
    assert (load_model(tmp_path / "back").vectors == nplm.vectors).all()
    assert wordlab("neighbors", tmp_path / "back", "tea") == wordlab("neighbors", tmp_path / "nplm", "tea")


def test_an_arpa_file_is_recognised(wordlab, tmp_path):
    save_model(trained("ngram", topic_text(50), order=2), tmp_path / "ngram")
    assert wordlab("export", tmp_path / "ngram", "--format", "arpa", "-o", tmp_path / "out.gz")[0] == 0
    assert wordlab("import", tmp_path / "out.gz", "--tokens", "words", "-o", tmp_path / "back")[0] == 0
    back = load_model(tmp_path / "back")
    assert (back.kind, back.tokeniser.tokens) == ("ngram", "words")


def test_mistakes_get_one_line(wordlab, model, tmp_path):
    for arguments, cause in [
        (("neighbors", model, "zebra"), "“zebra” is not in"),
        (("neighbors", model, "man", "-k", 0), "at least 1"),
        (("export", model, "--format", "arpa", "-o", tmp_path / "out"), "Choose from: word2vec"),
        (("export", model, "--format", "word2vec", "-o", model), "also an input"),
        (("export", model, "--format", "projector", "-o", tmp_path / "glove.txt"), "glove.txt"),
        (("import", tmp_path / "missing", "-o", model), "missing"),
        (("import", tmp_path / "glove.txt", "--encoding", "klingon", "-o", model), "klingon"),
    ]:
        code, output, errors = wordlab(*arguments)
        assert code and not output and cause in errors and errors.count("\n") == 1
        assert "Unexpected" not in errors
    assert load_model(model).vectors.shape == (6, 4)


def test_analogy_takes_a_sum(wordlab, model):
    expected = wordlab("analogy", model, "man", "king", "woman")
    assert wordlab("analogy", model, "king-man+woman") == expected
    assert wordlab("analogy", model, "king", "-", "man", "+", "woman") == expected


def test_expand_axis_and_hits(wordlab, model, tmp_path):
    found = json.loads(wordlab("expand", model, "man", "queen", "-k", 1, "--json")[1])
    assert found == [{"word": "king", "similarity": pytest.approx(0.85, abs=0.01)}]
    (tmp_path / "list.txt").write_text("queen\nking\nzebra\n")
    listed = ("--list", tmp_path / "list.txt")
    _, output, errors = wordlab("axis", model, *listed, "--low", "man", "--high", "woman")
    assert output.startswith("king\t-0.7") and "zebra" in errors
    (tmp_path / "tale.txt").write_text("The King met a king")
    assert wordlab("hits", tmp_path / "tale.txt", *listed)[1].endswith("\t5\t2\t400\tking 2\n")
