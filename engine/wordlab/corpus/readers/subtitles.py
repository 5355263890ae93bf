"""The spoken text of SubRip, WebVTT, SubStation and YouTube's SBV subtitles."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.markup import unfolded
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.text.chinese import has_chinese
from wordlab.messages import tr_later

# pysubs2 reads WebVTT as SubRip: it takes all up to the next times for text, less a closing number.
_WORD_TIME = re.compile(r"<[\d:]+\.\d+>")
_VTT_CUE = re.compile(r"^.*-->.*\n\n?(?:(?!.*-->).+\n)*", re.MULTILINE)
_SBV_TIMES = re.compile(r"^(\d+:\d\d:\d\d\.\d+),(\d+:\d\d:\d\d\.\d+)$", re.MULTILINE)


def read_subtitles(file: OpenFile) -> Iterator[Document]:
    import pysubs2

    text = file.text().replace("\xa0", " ") + "\n"
    if re.search("^Dialogue:", text, re.MULTILINE) and "[events]" in text.lower():
        format_ = "ssa" if "Marked" in text else "ass"
    elif text.lstrip().startswith("WEBVTT") or ".vtt" in file.name.lower():
        format_, text = "vtt", "\n0\n".join(_VTT_CUE.findall(_WORD_TIME.sub("", text))) + "\n0"
    else:
        format_, text = "srt", _SBV_TIMES.sub(r"0\n\1 --> \2", text) + "\n0"
    with file.damage_reported():
        events = pysubs2.SSAFile.from_string(text, format_)
        spoken = dict.fromkeys((event.start, event.plaintext) for event in events if event.is_text)
    cues = [
        lines for _, cue in spoken if (lines := [line for line in map(str.strip, cue.split("\n")) if line])
    ]
    file.report.count(tr_later("Time stamps"), len(events))

    # Automatic captions roll: each cue begins with the last line of the one before.
    repeats = [cue for before, cue in pairwise(cues) if cue[0] == before[-1]]
    if 4 * len(repeats) >= len(cues) and any(len(cue) > 1 for cue in repeats):
        file.report.count(tr_later("Repeated lines"), len(repeats))
        for cue in repeats:
            del cue[0]
    # The two languages of a bilingual cue are separate paragraphs.
    paragraphs = [unfolded("\n".join(lines)) for cue in cues for _, lines in groupby(cue, has_chinese)]
    yield Document(file.report, (_joined(paragraphs),))


def _joined(cues: list[str]) -> str:
    """A sentence runs on into a cue that starts with a small letter, if the file marks sentences' ends."""
    text = "\n\n".join(cues)
    if 4 * sum(cue.endswith((".", "!", "?")) for cue in cues) < len(cues):
        return text
    return re.sub(r"(?<=[\w,;:])\n\n(?=(\w))", lambda gap: " " if gap[1].islower() else gap[0], text)
