import json
import zipfile

import numpy as np
import pytest

import wordlab as api
from tests.support import topic_text, trained
from wordlab.messages import WordlabError
from wordlab.models.kinds import KINDS
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab.storage.workspace.folder import Workspace
from wordlab.storage.workspace.run_file import RunLabel


@pytest.fixture
def bundle(tmp_path, wordlab):
    (source := tmp_path / "private" / "topics.txt").parent.mkdir()
    source.write_text("\n".join(f"{line} n{n}" for n, line in enumerate(topic_text(3000).split("\n"))))
    workspace = Workspace(tmp_path / "workspace")
    text = workspace.split(api.read(source).core)
    workspace.save_corpus(text)
    model = train_model("ngram", text.split, KINDS["ngram"].settings_class(), Job())
    workspace.save_run(text.id, "a", RunLabel("Mine", 3, True, 1.0), model)
    workspace.save_run(text.id, "b", RunLabel("Misfit", 4, True, 2.0), trained("ngram", "other words"))
    for folder in (workspace.folder, workspace.model_path(text.id, "a").parent):
        (folder / "draft.txt").write_text("my secret")
    assert wordlab("pack", "topics.txt", "-o", tmp_path / "a.wordlab-bundle")[0] == 0
    return tmp_path / "a.wordlab-bundle"


def test_a_bundle_carries_the_corpus_its_split_and_its_models_and_nothing_private(bundle, tmp_path, wordlab):
    assert b"my secret" not in bundle.read_bytes() and b"private" not in bundle.read_bytes()
    opened = api.unpack(bundle, tmp_path / "other")
    assert opened["models"] == 2 and api.unpack(bundle, tmp_path / "other")["models"] == 0
    assert json.loads(wordlab("unpack", bundle, "--json")[1]) == opened | {"models": 0}
    (ours, models), (theirs, copies) = (
        api.open_workspace(tmp_path / name).contents("topics.txt") for name in ("workspace", "other")
    )
    assert ours.corpus.sources and not theirs.corpus.sources
    assert theirs.corpus.documents.text_of(0) == ours.corpus.documents.text_of(0)
    assert theirs.split.test == ours.split.test and theirs.split.unseen == ours.split.unseen != []
    assert [label for label, _ in copies] == [models[0][0], RunLabel("Misfit", 4, None, 2.0)]
    np.testing.assert_array_equal(*(runs[0][1].score_text(ours.split.valid) for runs in (models, copies)))
    assert wordlab("pack", "topics.txt", "-o", ours.corpus.sources[0])[0] == 1


def test_a_model_whose_name_is_taken_is_added_under_another(bundle, tmp_path):
    workspace = Workspace(tmp_path / "workspace")
    workspace.save_label(workspace.corpora()[0][0].id, "a", RunLabel("Mine", 3, True, 5.0))
    assert api.unpack(bundle)["models"] == 1
    assert set(api.open_workspace().models("topics.txt")) == {"Mine", "Mine (a)", "Misfit"}


@pytest.mark.parametrize(
    "fault", ["../out.json", "/0.json", "sub/0.json", "9.wordlab", "packed", "cut", "flipped"]
)
def test_a_bad_bundle_is_refused_and_leaves_nothing(bundle, tmp_path, fault):
    data = bytearray(bundle.read_bytes())
    if fault in ("cut", "flipped"):
        data[len(data) // 2] ^= 1
        bundle.write_bytes(data[:-100] if fault == "cut" else data)
    else:
        with zipfile.ZipFile(bundle, "a") as archive:
            if fault == "packed":
                archive.writestr("7.json", bytes(10**7), zipfile.ZIP_DEFLATED)
            else:
                archive.writestr(fault, "{}")
    with pytest.raises(WordlabError, match=r"a\.wordlab-bundle is (damaged|not a Wordlab bundle)"):
        api.unpack(bundle, tmp_path / "other")
    assert not list((tmp_path / "other").iterdir())
