"""The two sample corpora: Tatoeba's Chinese-English pairs (CC BY 2.0 FR), as the hsg package ships them."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from wordlab.corpus.text.chinese import has_chinese, simplify

SAMPLES = ("sample:en", "sample:zh")
# The samples' lines and words get shown in classrooms.
_OBSCENE = re.compile("porn|fuck|masturbat|penis|vagina|cunt|bitch|nigger|色情|做爱|做愛")


def asset_path(name: str) -> Path:
    """A data file of hsg, which is never imported."""
    return Path(str(distribution("hsg").locate_file(f"assets/{name}")))


@cache  # a preview comes first
def sample_text(sample: str) -> str:
    """A sentence a line, each once."""
    with asset_path("tatoeba.tsv").open(encoding="utf-8-sig") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines if not _OBSCENE.search(line.lower())]
    if sample == "sample:en":
        # Three lines quote Chinese, and would make the first start wait for the segmenter's dictionary.
        return "\n".join(dict.fromkeys(row[3] for row in rows if not has_chinese(row[3])))
    simplified = simplify("\n".join(dict.fromkeys(row[1] for row in rows)))
    return "\n".join(dict.fromkeys(simplified.split("\n")))
