import os
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.engine.storage.killed_writer import check_nothing_is_lost, kill_a_writer
from tests.support import corpus_of, topic_text, trained
from wordlab.corpus.dataset import Dataset, hold_out
from wordlab.corpus.fields import Group
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.vocabulary import END
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job
from wordlab.storage.array_file import read_arrays, write_arrays
from wordlab.storage.model_file import load_model
from wordlab.storage.workspace.corpus_file import SplitCorpus, id_of
from wordlab.storage.workspace.folder import CorpusEntry, Workspace, default_folder
from wordlab.storage.workspace.run_file import RunLabel

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(scope="module")
def text():
    return SplitCorpus.of(corpus_of(topic_text(3000)))


@pytest.fixture(scope="module")
def model():
    return trained("ngram", topic_text(), order=2)


@pytest.fixture
def workspace(text, model):
    workspace = Workspace(default_folder())
    workspace.save_corpus(text)
    workspace.save_run(text.id, "b", RunLabel("first", 3, True, 1.0), model)
    workspace.save_run(text.id, "a", RunLabel("第二", 4, False, 2.0), model)
    return workspace


def corpus_file(workspace, text):
    return workspace.model_path(text.id, "a").with_name("corpus.safetensors")


@pytest.mark.parametrize("sentences", [5, 3000])
def test_a_corpus_comes_back_with_its_split(tmp_path, sentences):
    text, workspace = SplitCorpus.of(corpus_of(topic_text(sentences))), Workspace(tmp_path)
    workspace.save_corpus(text)
    back = workspace.load_corpus(text.id)
    assert workspace.corpora() == ([CorpusEntry.of(text)], [])
    assert back.split.vocabulary.words == text.split.vocabulary.words
    assert back.split.test == text.split.test and bool(back.split.test) == (sentences > 5)
    np.testing.assert_array_equal(back.corpus.ids, text.corpus.ids)
    np.testing.assert_array_equal(back.split.train, text.split.train)
    np.testing.assert_array_equal(back.split.valid, text.split.valid)


def test_the_same_text_read_the_same_way_has_the_same_id():
    ids = [SplitCorpus.of(corpus_of(*how)).id for how in [("a b",), ("a b",), ("b a",), ("a b", "chars")]]
    assert ids[0] == ids[1] and len(set(ids)) == 3


def test_runs_come_back_oldest_first_with_their_labels(workspace, text):
    runs, problems = workspace.runs(text.id)
    assert [(run.id, run.label.name, run.label.held_out) for run in runs] == [
        ("b", "first", True),
        ("a", "第二", False),
    ]
    assert (runs[0].kind, runs[0].settings.order, problems) == ("ngram", 2, [])


def test_one_bad_file_does_not_hide_the_others(workspace, text):
    path = workspace.model_path(text.id, "a")
    path.write_bytes(path.read_bytes()[:-9])
    workspace.model_path(text.id, "b").with_suffix(".json").write_text("[1")
    stray = workspace.folder / "corpora" / "stray"
    stray.mkdir()
    (stray / "corpus.safetensors").write_text("hello")
    (runs, run_problems), (corpora, corpus_problems) = workspace.runs(text.id), workspace.corpora()
    assert [(run.id, run.label) for run in runs] == [("b", RunLabel())] and "damaged" in run_problems[0]
    assert len(corpora) == 1 and "stray" in corpus_problems[0]


@pytest.mark.parametrize("name", ["ids", "split/train", "split/valid"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda ids: np.r_[-1, ids[1:]].astype(np.int32),
        lambda ids: np.r_[10**6, ids[1:]].astype(np.int32),
        lambda ids: ids[ids != END],
        lambda ids: ids.astype(np.int64),
        lambda ids: ids[:0],
    ],
)
def test_inconsistent_ids_never_reach_a_kernel(workspace, text, name, spoil):
    description, arrays = read_arrays(corpus_file(workspace, text))
    write_arrays(corpus_file(workspace, text), description, {**arrays, name: spoil(arrays[name])})
    with pytest.raises(WordlabError, match="damaged"):
        workspace.load_corpus(text.id)


def test_two_instances_see_each_others_changes(workspace, text, model):
    other = Workspace(workspace.folder)
    other.delete_run(text.id, "a")
    workspace.delete_run(text.id, "a")
    other.save_run(text.id, "c", RunLabel(created=3.0), model)
    assert [run.id for run in workspace.runs(text.id)[0]] == ["b", "c"]
    other.delete_corpus(text.id)
    workspace.delete_corpus(text.id)
    assert list((workspace.folder / "corpora").iterdir()) == []


def test_sweeping_removes_only_what_was_abandoned(workspace, text):
    folder = corpus_file(workspace, text).parent
    kept = set(folder.iterdir())
    for name in (".old.partial", "never-saved.json"):
        (folder / name).touch()
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    (folder / ".being-written.partial").touch()
    shutil.copytree(folder, folder.with_name(".half.deleted"))
    workspace.sweep()
    assert set(folder.iterdir()) == kept | {folder / ".being-written.partial"}
    assert list(folder.parent.iterdir()) == [folder]


def test_killing_a_process_as_it_saves_loses_nothing(tmp_path):
    saved = set()
    for delay in (0.003, 0.05):
        saved |= kill_a_writer(tmp_path, delay)
        check_nothing_is_lost(tmp_path, saved)


def test_a_workspace_of_format_1_opens():
    workspace = Workspace(FIXTURES / "workspace_format_1")
    [entry], _ = workspace.corpora()
    text, ([run], _) = workspace.load_corpus(entry.id), workspace.runs(entry.id)
    model = load_model(workspace.model_path(entry.id, run.id))
    assert (entry.name, run.label.name, run.label.held_out) == ("test", "Bigram", True)
    assert text.split.test and model.vocabulary.words == text.split.vocabulary.words
    after_i = model.distribution(model.state_after([model.vocabulary.id("i")]))
    assert after_i[model.vocabulary.id("drink")] > 0.99


def test_a_workspace_of_format_2_opens():
    workspace = Workspace(FIXTURES / "workspace_format_2")
    [entry], _ = workspace.corpora()
    corpus, ([run], _) = workspace.load_corpus(entry.id).corpus, workspace.runs(entry.id)
    documents = corpus.documents
    assert (entry.name, run.label.name, corpus.sources) == ("Letters", "Bigram", ("letters",))
    assert (documents.name(1), documents.text_of(1)) == ("1950.txt", "We drink Milk. 我们喝牛奶。")
    assert [(group.name, documents.members(group).tolist()) for group in documents.groups] == [("Early", [0])]
    assert [(file.name, file.tokens) for file in corpus.files] == [
        ("letters/1801.txt", 4),
        ("letters/1950.txt", 7),
    ]
    assert load_model(workspace.model_path(entry.id, run.id)).vocabulary.words == corpus.vocabulary.words


def test_a_text_has_the_id_that_format_1_gave_it():
    assert id_of(corpus_of("a b")) == "d0b82718519b53d9"


def test_a_split_of_format_1_loses_the_passages_that_were_trained_on(tmp_path):
    def sentence(number, length=30):
        return " ".join(f"w{number}-{place}" for place in range(length))

    trained_on = [sentence(number) for number in range(6)] + [sentence(9, 5)]
    train, workspace = corpus_of("\n".join(trained_on)), Workspace(tmp_path)
    fresh = ["w1-3 w2-5 w0-1", "w4-4 new w4-2"]
    valid = train.vocabulary.encode([trained_on[1].split(), fresh[0].split(), trained_on[6].split()])
    test = [fresh[1].split(), ["He", "said", *trained_on[3].split()[2:]]]
    text = SplitCorpus.of(corpus_of("\n".join(trained_on + fresh)))
    workspace.save_corpus(
        replace(text, split=Dataset("", train.tokeniser, train.vocabulary, train.ids, valid, test))
    )
    description, arrays = read_arrays(corpus_file(workspace, text))
    del description["files"]
    write_arrays(corpus_file(workspace, text), description | {"skipped": []}, arrays)
    split = workspace.load_corpus(text.id).split
    np.testing.assert_array_equal(split.train, train.ids)
    assert [*split.vocabulary.decode(split.valid), *split.test] == [each.split() for each in fresh]


def test_groups_and_a_name_outlast_reading_again(tmp_path):
    workspace, folder = Workspace(tmp_path / "home"), tmp_path / "texts"
    folder.mkdir()
    for year in (1801, 1950):
        (folder / f"{year}.txt").write_text(f"Tea in {year}.")

    def read(**options):
        return workspace.split(
            load_corpus([str(folder)], TokeniserSettings(**options), FileSettings(), Job())
        )

    text = read()
    text.corpus.documents.groups = (Group.parse("year=..1899"),)
    workspace.save_corpus(text)
    workspace.rename_corpus(text.id, "茶")
    assert read().corpus.name == workspace.corpora()[0][0].name == "茶"
    assert read(keep_case=True).corpus.documents.groups == text.corpus.documents.groups


@pytest.mark.parametrize("name", ["id_bounds", "text_bounds", "text", "files/codes"])
def test_a_corpus_opens_without_documents_that_are_inconsistent(workspace, text, name):
    path = corpus_file(workspace, text).with_name("documents.safetensors")
    assert workspace.load_corpus(text.id).corpus.documents
    description, arrays = read_arrays(path)
    write_arrays(path, description, arrays | {name: arrays[name] + 7})
    assert workspace.load_corpus(text.id).corpus.documents is None


def test_a_text_that_is_opened_again_keeps_the_split_that_its_runs_know(tmp_path, text, model):
    workspace, earlier = Workspace(tmp_path), replace(text, split=hold_out(text.corpus, 0.3))
    workspace.save_corpus(earlier)
    np.testing.assert_array_equal(workspace.split(text.corpus).split.train, text.split.train)
    workspace.save_run(text.id, "a", RunLabel(held_out=True), model)
    np.testing.assert_array_equal(workspace.split(text.corpus).split.train, earlier.split.train)
    corpus_file(workspace, text).write_bytes(b"")
    np.testing.assert_array_equal(workspace.split(text.corpus).split.train, text.split.train)


@pytest.mark.skipif(os.name == "nt", reason="A user's profile is private already")
def test_the_folder_is_private_whether_new_old_or_made_again(tmp_path, text):
    new, old, deleted = folders = [tmp_path / name for name in ("new", "old", "deleted")]
    old.mkdir()
    old.chmod(0o755)
    Workspace(new), Workspace(old)
    workspace = Workspace(deleted)
    deleted.rmdir()
    workspace.save_corpus(text)
    assert [folder.stat().st_mode & 0o777 for folder in folders] == [0o700] * 3
