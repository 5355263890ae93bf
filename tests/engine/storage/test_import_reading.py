"""Imports as other tools write them, and how they go on to read text."""

import io
import json
import tarfile

import pytest

from tests.support import corpus_of, topic_text, trained
from wordlab.analysis.language.contamination import warning_for
from wordlab.analysis.language.perplexity import score_sentence
from wordlab.corpus.dataset import whole
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.messages import WordlabError
from wordlab.models.imported import with_reading
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import export_model, import_model

UPPER = """\\data\\
ngram 1=5
ngram 2=3

\\1-grams:
-1.0\t<UNK>\t0
-99\t<s>\t-0.3
-0.6\t</s>\t0
-0.5\tGOOD\t-0.3
-0.5\tMORNING\t-0.3

\\2-grams:
-0.1\t<s> GOOD
-0.1\tGOOD MORNING
-0.1\tMORNING </s>

\\end\\
"""
NO_SENTENCES = """
\\data\\
ngram 1=3
ngram 2=1

\\1-grams:
-2\t<unk>\t0
-0.5\t喜欢\t-0.2
-0.4\t足球\t-0.1

\\2-grams:
-0.1\t喜欢 足球

\\end\\
"""
PROSE = "Mr. Hill isn't here. \"The hill is steep,\" said the guide.\nThe U.S. team paid $3.50, didn't it?"


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "in").write_bytes(data if isinstance(data, bytes) else data.encode())
        return import_model(tmp_path / "in", None, Job())

    return read


@pytest.fixture
def round_trip(tmp_path):
    def round_trip(model):
        export_model(model, "arpa", tmp_path / "out.arpa", Job())
        return import_model(tmp_path / "out.arpa", None, Job())

    return round_trip


def tar_of(files, mode="w:xz"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (PROSE, {}),
        (PROSE, {"keep_case": True}),
        (PROSE, {"tokens": "spaces"}),
        (PROSE.lower(), {"tokens": "chars"}),
        (PROSE.lower() + "".join(f"\nsee w{n}, then." for n in range(1000)), {"drop_punctuation": True}),
        ("他说：“我喜欢观看世界杯。”今天天气很好……", {}),
        ("他说：“我喜欢观看世界杯。”今天天气很好……", {"tokens": "chars"}),
    ],
    ids=range(7),
)
def test_an_export_comes_back_with_the_same_perplexity(round_trip, text, reading):
    corpus = corpus_from_text(text, TokeniserSettings(**reading), Job())
    model = train_model("ngram", whole(corpus), NgramSettings(), Job())
    back = round_trip(model)
    assert back.tokeniser == model.tokeniser
    test = text[:60] + " A zebra!"
    assert score_sentence(back, test).measured == score_sentence(model, test).measured


@pytest.mark.parametrize("flags", [[], ["--tokens", "words"]])
def test_a_model_in_capitals_reads_either_case(wordlab, tmp_path, flags):
    (tmp_path / "upper.arpa").write_text(UPPER)
    assert wordlab("import", tmp_path / "upper.arpa", "-o", tmp_path / "model", *flags)[0] == 0
    rows = json.loads(wordlab("score", tmp_path / "model", "good morning", "GOOD MORNING", "--json")[1])
    assert [row["log10_probability"] for row in rows] == pytest.approx([-0.3, -0.3])


def test_the_files_own_spelling_is_kept(read, round_trip):
    model = read(UPPER)
    assert round_trip(model).vocabulary.forms[3:] == ["GOOD", "MORNING"]
    assert with_reading(model, TokeniserSettings(tokens="spaces")).vocabulary.words[3:] == ["GOOD", "MORNING"]


@pytest.mark.parametrize(
    "text",
    [
        f"Its sections:\n\n\\1-grams:\nprobability word backoff\n\\2-grams:\n\\end\\\n\n{UPPER}",
        UPPER.replace("s>", "S>"),
    ],
    ids=["preamble", "markers"],
)
def test_cmu_files(read, text):
    assert score_sentence(read(text), "good morning").log10_probability == pytest.approx(-0.3)


@pytest.mark.parametrize("start", ["iARPA\n\n", "\ufeff\r\niARPA\r\n", "qARPA 2 256 256\n"])
def test_irstlm_files_are_refused(read, start):
    with pytest.raises(WordlabError, match="compile-lm"):
        read(start + UPPER)


@pytest.mark.parametrize("mode", ["w", "w:gz", "w:xz"])
def test_a_tar_of_a_model_without_sentence_markers(read, mode):
    model = read(tar_of({"._lm.arpa": "left by macOS", "lm.arpa": NO_SENTENCES}, mode))
    assert "</s>" in model.log.notes[0]
    assert score_sentence(model, "喜欢足球").log10_probability == pytest.approx(-0.5 - 0.1 - (0.1 + 1.3))


def test_a_bad_tar_is_refused(read):
    with pytest.raises(WordlabError, match="just one file"):
        read(tar_of({"README": "Read me.", "lm.arpa": UPPER}))
    with pytest.raises(WordlabError, match="damaged"):
        read(tar_of({"lm.arpa": UPPER}, "w")[:600])


@pytest.mark.parametrize("size_line", ["2 900\n", "2 189000\r\n", ""])
def test_sparse_vectors_are_named(read, size_line):
    with pytest.raises(WordlabError, match="sparse"):
        read(f"{size_line}猫 4:0.25 17:1.5 \n狗 4:0.5 88:2.25\n")


def test_an_import_mixes_and_ranks_with_models_of_prepared_text(round_trip):
    own = trained("ngram", topic_text())
    theirs = round_trip(own)
    assert theirs.tokeniser.tokens == "words"
    assert mix([theirs, own], MixtureSettings()).tokeniser == own.tokeniser
    assert not warning_for(theirs, corpus_of("i drink water"), None).unfair
    assert warning_for(theirs, corpus_of("i drink water", "chars"), None).unfair
