"""One entry in KINDS is all that a new kind of model needs."""

import json

import numpy as np
import pytest
from PySide6.QtTest import QTest

import wordlab as api
from tests.support import topic_text, trained
from tests.toy_kind import ECHO
from wordlab.analysis.language.perplexity import score_tokens
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab.models.kinds import KINDS
from wordlab.models.mixture import scoring
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.runtime.jobs import Job
from wordlab_gui.tabs.base import TABS


@pytest.fixture(autouse=True)
def echo(monkeypatch):
    monkeypatch.setitem(KINDS, "echo", ECHO)


@pytest.mark.parametrize("protocol", [LanguageModel, EmbeddingModel])
def test_each_kind_follows_the_protocols_that_it_declares(protocol):
    for name, kind in KINDS.items():
        assert kind.follows(protocol) == issubclass(kind.model_class, protocol)
        assert kind.model_class.kind == name


def test_the_command_line_trains_saves_and_uses_it(wordlab, tmp_path):
    text, echo, ngram, mixed = (tmp_path / name for name in ("text.txt", "echo", "ngram", "mixed"))
    text.write_text(topic_text(50))
    assert "Repeats itself." in wordlab("train", "--help")[1]
    assert wordlab("train", "echo", text, "--lag", 2, "-o", echo)[0] == 0
    assert json.loads(wordlab("suggest", echo, "tea cat ", "--json")[1])[0]["word"] == "tea"
    assert len(json.loads(wordlab("neighbors", echo, "tea", "-k", 3, "--json")[1])) == 3
    assert wordlab("train", "ngram", text, "-o", ngram)[0] == 0
    assert wordlab("mix", echo, ngram, "--valid", text, "-o", mixed)[0] == 0
    assert json.loads(wordlab("eval", mixed, "--text", text, "--json")[1])["perplexity"] < 10


def test_a_mixture_gives_it_all_the_context_that_it_declares(monkeypatch):
    monkeypatch.setattr(scoring, "_piece", lambda model: 50)
    text = topic_text(100)
    mixture = mix([trained("echo", text), trained("ngram", text)], MixtureSettings(cache=False))
    ids = mixture.vocabulary.encode(map(str.split, text.splitlines()))
    scores = mixture.score_text(ids)
    assert score_tokens(mixture, ids, Job()) == pytest.approx(scores)
    assert np.log(mixture.distribution(mixture.state_after(ids[:300]))[ids[300]]) == pytest.approx(
        scores[300]
    )


def test_every_tab_takes_it_and_a_notebook_gets_the_scoreboards_figure(state, open_text, show_tab, settle):
    open_text()
    form = show_tab("train").new_run
    form.kind.set_value("echo")
    form.train.click()
    settle()
    (run,) = state.runs
    assert run.name == "Echo 100" and run.model.kind == "echo"
    tabs = {name: show_tab(name) for name in TABS}
    assert all(tab.empty() is None and tab.content for tab in tabs.values())
    QTest.keyClicks(show_tab("type").editor, "co")
    settle()
    assert [each.text.lower() for each in tabs["type"].editor.session.page] == ["coffee"]

    workspace = api.open_workspace()
    model = workspace.models("topics")["Echo 100"]
    figure = model.evaluate(text=workspace.corpus("topics").test_set)["perplexity"]
    (row,) = show_tab("compare").pages["scoreboard"].table.rows
    assert pytest.approx(figure) in row
