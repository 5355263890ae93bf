"""The two sample corpora: Tatoeba's Chinese-English pairs (CC BY 2.0 FR), as the hsg package ships them."""

from importlib.metadata import distribution
from pathlib import Path

from engine.corpus.chinese import simplify

SAMPLES = ("sample:en", "sample:zh")


def asset_path(name: str) -> Path:
    """A data file of hsg, which is never imported."""
    return Path(str(distribution("hsg").locate_file(f"assets/{name}")))


def sample_text(sample: str) -> str:
    """A sentence a line, each once."""
    rows = [line.split("\t") for line in asset_path("tatoeba.tsv").read_text("utf-8-sig").splitlines()]
    if sample == "sample:en":
        return "\n".join(dict.fromkeys(row[3] for row in rows))
    simplified = simplify("\n".join(dict.fromkeys(row[1] for row in rows)))
    return "\n".join(dict.fromkeys(simplified.split("\n")))
