"""No slow corner: every action of the window and every subcommand, on four corpora.

They are three sentences, the Chinese sample, wiki-en, and the source of Python's standard library with its
help text, on which nothing was tuned. Each figure is from one run, with the kernels compiled.
"""

import os
import shutil
import sysconfig
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.bench_window import play
from tests.benchmarks.harness import table, wordlab

HEADER = ""  # each part is a table of its own
_TINY = "The boy and the girl read a book. My brother and my sister like the cat. A tiger is a big cat.\n"
_PAUSE_LIMIT, _NPLM_SECONDS = 100, 4
_YEARS, _FEWEST_LINES = range(1991, 2011), 600


def corpora(bench):
    tiny, library = bench.scratch / "tiny.txt", bench.scratch / "python-library"
    tiny.write_text(_TINY)
    if not library.exists():
        root = Path(sysconfig.get_path("stdlib"))
        for file in [*root.glob("*.py"), *root.glob("*/*.py")]:
            if file.parent.name not in ("test", "site-packages"):
                (library / file.parent.name).mkdir(parents=True, exist_ok=True)
                shutil.copy(file, library / file.parent.name)
    return {"Tiny": tiny, "sample:zh": "sample:zh", "wiki-en": bench.text("wiki-en.txt"), "Python": library}


def analogies(bench, source):
    return bench.data / "eval" / ("zh-analogies.txt" if source == "sample:zh" else "en-analogies.txt")


def dated(bench, name, source):
    """The text's sentences, cut into a file for each of twenty years. A tiny text is repeated."""
    folder, segmented = bench.scratch / f"dated-{name.replace(':', '-')}", bench.scratch / "segmented.txt"
    if not folder.exists():
        segmented.unlink(missing_ok=True)
        wordlab("segment", source, "-o", segmented)
        lines = segmented.read_text("utf-8").splitlines(keepends=True)
        lines *= 1 + _FEWEST_LINES // len(lines)
        folder.mkdir()
        for number, year in enumerate(_YEARS):
            part = lines[number * len(lines) // len(_YEARS) : (number + 1) * len(lines) // len(_YEARS)]
            (folder / f"{year}.txt").write_text("".join(part), "utf-8")
    return folder


def bench_window(bench):
    """From an action until its result is painted and saved, and the event loop's longest pause meanwhile.

    A row that stands for several actions gives the worst of each figure. A pause over the limit is in bold.
    """
    yield from _in_window(bench, lambda name, source: ("all_actions", source, analogies(bench, source)))


def bench_dated_window(bench):
    yield from _in_window(bench, lambda name, source: ("dated_actions", dated(bench, name, source)))


def bench_commands(bench):
    """Whole processes. The NPLM is interrupted as by Ctrl+C, four seconds after the text has been read."""
    yield from _as_processes(bench, lambda name, source, folder: _commands(bench, source, folder))


def bench_dated_commands(bench):
    """The commands on documents, word lists and experiments."""
    yield from _as_processes(bench, partial(_dated_commands, bench))


def _in_window(bench, script):
    def cell(seconds, pause):
        return f"{seconds:.2f} / " + (f"**{pause:.0f}**" if pause > _PAUSE_LIMIT else f"{pause:.0f}")

    columns = {}
    for name, source in corpora(bench).items():
        with tempfile.TemporaryDirectory(dir=bench.scratch) as home:
            measured = play("actions", home, *script(name, source))
        columns[name] = {action: cell(*figures) for action, figures in measured.items()}
    yield from table("Action: seconds to the result / longest pause in ms", columns)


def _as_processes(bench, commands):
    columns = {}
    for name, source in corpora(bench).items():
        with tempfile.TemporaryDirectory(dir=bench.scratch) as folder:
            runs = commands(name, source, Path(folder))
            columns[name] = {command: f"{run.seconds:.2f}" for command, run in runs}
    yield from table("Subcommand: seconds", columns)


def _copy_head(source, target):
    target.write_text("\n".join(source.read_text("utf-8").splitlines()[:200]), "utf-8")


def _commands(bench, source, folder):
    ngram, nplm, cbow, skipgram, made = (folder / f"{number}.wordlab" for number in range(5))
    chinese, text = source == "sample:zh", folder / "text.txt"
    _copy_head(bench.text("zh-news/test.txt" if chinese else "en-everyday/test.txt"), text)
    yield "corpus", (counted := wordlab("corpus", source, "--json"))
    words = [word for word, _ in counted.json()["top"] if word.isalpha()][:3]
    yield "tree", wordlab("tree", source, "--json")
    yield "train ngram", wordlab("train", "ngram", source, "-o", ngram)
    for kind, model in (("cbow", cbow), ("skipgram", skipgram)):
        yield f"train {kind}, 1 epoch", wordlab("train", kind, source, "--epochs", 1, "-o", model)
    patience = counted.seconds + _NPLM_SECONDS
    yield "train nplm, interrupted", wordlab("train", "nplm", source, "-o", nplm, interrupt_after=patience)
    yield "mix, on 200 lines", wordlab("mix", ngram, nplm, "--valid", text, "-o", made)
    for name, model in (("n-gram", ngram), ("NPLM", nplm)):
        yield f"eval --text, {name}, 200 lines", wordlab("eval", model, "--text", text)
    yield "eval --keystrokes, 200 lines", wordlab("eval", ngram, "--keystrokes", text)
    yield "eval --analogies", wordlab("eval", skipgram, "--analogies", analogies(bench, source))
    pairs = bench.data / "eval" / ("zh-wordsim297.tsv" if chinese else "en-wordsim353.tsv")
    yield "eval --similarity", wordlab("eval", skipgram, "--similarity", pairs)
    yield "score", wordlab("score", ngram, " ".join(words))
    yield "generate", wordlab("generate", ngram)
    yield "suggest", wordlab("suggest", ngram, f"{words[0]} ")
    _copy_head(bench.text("zh-everyday/pinyin.tsv"), text)
    yield "eval --pinyin, 200 lines", wordlab("eval", ngram, "--pinyin", text)
    text.write_text("woxihuankanzuqiu\n")
    with text.open() as typed:
        yield "pinyin", wordlab("pinyin", ngram, stdin=typed)
    yield "neighbors", wordlab("neighbors", skipgram, words[0])
    yield "analogy", wordlab("analogy", skipgram, *words)
    for format in ("arpa", "word2vec", "word2vec-binary", "projector"):
        model, exported = ngram if format == "arpa" else skipgram, folder / format
        yield f"export {format}", wordlab("export", model, "--format", format, "-o", exported)
        if format != "projector":
            yield f"import {format}", wordlab("import", exported, "-o", made)
    for format in ("rime", "fcitx5") if chinese else ():
        exported = folder / f"{format}.dict.yaml"
        yield f"export {format}", wordlab("export", ngram, "--format", format, "-o", exported)


def _dated_commands(bench, name, source, folder):
    text, model, listed = dated(bench, name, source), folder / "cbow.wordlab", folder / "list.txt"
    top = wordlab("corpus", text, "-k", 60, "--json").json()["top"]
    word, *others = words = [word for word, _ in top if word.isalpha()][-6:]
    listed.write_text("\n".join(words), "utf-8")
    yield "segment", wordlab("segment", text, "-o", folder / "segmented.txt")
    yield "documents", wordlab("documents", text)
    yield "concordance, every line", wordlab("concordance", text, "--find", word, "--json")
    yield "frequency", wordlab("frequency", text, "--find", word, "--by", "year")
    yield "collocates", wordlab("collocates", text, "--find", word)
    yield "terms", wordlab("terms", text)
    yield "hits", wordlab("hits", text, "--list", listed)
    yield "train cbow, 1 epoch", wordlab("train", "cbow", text, "--epochs", 1, "-o", model)
    yield "expand", wordlab("expand", model, *words)
    yield "axis", wordlab("axis", model, word, "--low", *others[:2], "--high", *others[2:])
    yield "map", wordlab("map", model, "-o", folder / "map.csv")
    yield "scoreboard", wordlab("scoreboard", model, "--tests", analogies(bench, source))
    yield "methods", wordlab("methods", model, text)
    yield "download, the list", wordlab("download")
    valid = bench.text("zh-news/test.txt" if source == "sample:zh" else "en-everyday/test.txt")
    yield "sweep, two orders", wordlab("sweep", "ngram", text, "--vary", "order=1,2", "--valid", valid)
    home, other = ({**os.environ, "WORDLAB_HOME": str(folder / each)} for each in ("home", "other"))
    play("open_with_model", home["WORDLAB_HOME"], text, model)
    bundle = folder / "all.wordlab-bundle"
    yield "report", wordlab("report", text.name, "-o", folder / "report.html", env=home)
    yield "pack", wordlab("pack", text.name, "-o", bundle, env=home)
    yield "unpack", wordlab("unpack", bundle, env=other)
    yield "stability, 10 trainings", wordlab("stability", model, text, "--find", word)
    yield "changes, 41 trainings", wordlab("changes", text, "--where", "year=..2000")
