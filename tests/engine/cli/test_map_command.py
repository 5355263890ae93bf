"""`map`, and the API's method."""

import csv
import json
import subprocess
import sys

import numpy as np
import pytest

import wordlab
from tests.vector_support import grouped
from wordlab.cli.app import run_command
from wordlab.messages import WordlabError
from wordlab.storage.model_file import save_model


@pytest.fixture
def model(tmp_path):
    save_model(grouped(700, first=["=1+1", "足球", "a,b"]), tmp_path / "m.wordlab")
    return tmp_path / "m.wordlab"


def test_the_table_has_the_apis_points_and_regions(model, tmp_path, capsys):
    for _ in range(2):  # a map may replace a map
        assert not run_command(["map", str(model), "--words", "600", "-o", str(tmp_path / "a.csv"), "--json"])
        summary = json.loads(capsys.readouterr().out)
    heading, *lines = csv.reader((tmp_path / "a.csv").read_text("utf-8").splitlines())
    mapped = wordlab.load(model).map(600)
    assert heading == ["word", "x", "y", "region"]
    assert [line[0] for line in lines] == ["'=1+1", *mapped.words[1:]]
    assert (np.array([line[1:3] for line in lines], np.float32) == mapped.points).all()
    assert [line[3] for line in lines] == mapped.regions() and len(set(mapped.regions(2))) == 32
    assert summary == {"words": 600, "regions": 8, "neighbors_kept": mapped.neighbors_kept}


def test_bad_requests_are_refused_and_lose_nothing(model, capsys):
    before = model.read_bytes()
    assert run_command(["map", str(model), "-o", str(model)]) and "not a map" in capsys.readouterr().err
    assert model.read_bytes() == before
    for keywords in ({"words": 0}, {"method": "umap"}):
        with pytest.raises(WordlabError, match="must be"):
            wordlab.load(model).map(**keywords)


def test_a_map_needs_no_scipy(model):
    script = "import sys; sys.modules.update(scipy=None, sklearn=None, openTSNE=None); import wordlab; "
    script += "print(len(wordlab.load(sys.argv[1]).map().points))"
    done = subprocess.run([sys.executable, "-c", script, model], capture_output=True, text=True, check=True)
    assert done.stdout == "700\n"
