"""The input method: pinyin accuracy, keystrokes saved, and the time from a key to painted candidates.

The peers' figures were measured separately, on the same files: libime 1.0.16 with a trigram of the same
training text (for everyday clauses, with its own large model), SymSpell and Presage.
Two comparisons of speed run only if these variables are set:

    WORDLAB_LIBIME     a command that converts each line of pinyin on standard input with libime
    WORDLAB_RELEASED   a checkout of Wordlab 0.1.0
"""

import json
import os
import shlex
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.harness import ROOT, Row, run, sooner, wordlab
from wordlab.ime.pinyin.base_model import BASE_WEIGHTS

QUIET_MS, BUSY_MS = 16, 50
KEYS, ROUNDS = 400, 2
WORDLAB = (sys.executable, ROOT / "main.py")


def _trained(bench, name, *arguments, root=ROOT):
    path = bench.scratch / f"typing-{name}.wordlab"
    if not path.exists():
        run(sys.executable, root / "main.py", *arguments, "-o", path)
    return path


def _mixture(bench, corpus, tokens, root=ROOT):
    """The default n-gram and NPLM. Every 50th training line is held out of both, to fit the weights."""
    lines = bench.text(f"{corpus}/train.txt").read_text("utf-8").splitlines(keepends=True)
    train, valid = bench.scratch / f"typing-{corpus}-train.txt", bench.scratch / f"typing-{corpus}-valid.txt"
    valid.write_text("".join(lines[::50]), "utf-8")
    del lines[::50]
    train.write_text("".join(lines), "utf-8")
    name, reading = (
        f"{corpus}-{tokens}" + "-released" * (root != ROOT),
        (train, "--tokens", tokens, "--valid", valid),
    )
    members = [
        _trained(bench, f"{name}-{kind}", "train", kind, *reading, root=root) for kind in ("ngram", "nplm")
    ]
    return _trained(bench, f"{name}-mixture", "mix", *members, "--valid", valid, "--cache", root=root)


def _base(bench):
    """libime's trigram, a model of chat and one of the sample, mixed as the download mixes them."""
    arpa = bench.scratch / "lm_sc.arpa"
    if not arpa.exists():
        with tarfile.open(bench.data / "libime/lm_sc.arpa-20220810.tar.xz") as archive:
            arpa.write_bytes(archive.extractfile(arpa.name).read())
    (bench.scratch / "zh-chat").mkdir(exist_ok=True)
    members = (
        _trained(bench, "libime", "import", arpa),
        _trained(bench, "chat", "train", "ngram", bench.text("zh-chat/lccc.txt"), "--keep-lines"),
        _trained(bench, "zh", "train", "ngram", "sample:zh"),
    )
    return _trained(bench, "base", "mix", *members, "--weights", *BASE_WEIGHTS)


def _columns(path):
    return zip(*(line.split("\t") for line in path.read_text("utf-8").splitlines()), strict=True)


def _fed(lines, *command):
    """Run a command with these lines on its standard input."""
    with tempfile.TemporaryFile() as typed:
        typed.write("".join(f"{line}\n" for line in lines).encode())
        typed.seek(0)
        return run(*command, stdin=typed)


def _converted(model, clauses, *flags):
    """(ours, right) for each clause, through `wordlab pinyin`, typed with no separators."""
    pinyin, right = _columns(clauses)
    ours = _fed((each.replace(" ", "") for each in pinyin), *WORDLAB, "pinyin", model, *flags).output
    return list(zip(ours.splitlines(), right, strict=True))


def _percent_right(pairs):
    return float(100 * np.mean([ours == right for ours, right in pairs]))


def _accuracy(name, model, clauses, peer, target):
    """Characters are compared place by place."""
    pairs = _converted(model, clauses)
    whole = _percent_right(pairs)
    matches = sum(a == b for ours, text in pairs for a, b in zip(ours, text, strict=False))
    characters = 100 * matches / sum(len(text) for _, text in pairs)
    return Row(
        f"Pinyin, clauses and characters: {name}",
        f"{whole:.1f}%, {characters:.1f}%",
        f"libime {peer}",
        target="{}%, {}%".format(*target),
        met=bool(whole >= target[0] and characters >= target[1]),
    )


def bench_pinyin(bench):
    news, peer = bench.text("zh-news/pinyin.tsv"), "50.8%, 87.2%"
    for tokens in ("words", "spaces"):
        reading = (bench.text("zh-news/train.txt"), "--tokens", tokens)
        ngram = _trained(bench, f"news-{tokens}", "train", "ngram", *reading)
        yield _accuracy(f"news, n-gram, read as {tokens}", ngram, news, peer, (56, 89))
        mixture = _mixture(bench, "zh-news", tokens)
        yield _accuracy(f"news, mixture, read as {tokens}", mixture, news, peer, (58, 89.5))
    sample, everyday = (
        _trained(bench, "zh", "train", "ngram", "sample:zh"),
        bench.text("zh-everyday/pinyin.tsv"),
    )
    yield _accuracy("everyday, the sample's n-gram", sample, everyday, "60.4%, 90.1%", (46, 86.4))


def bench_base_model(bench):
    """The everyday clauses come from the same source as the chat that the model is trained on."""
    for name, peer, target in [
        ("zh-everyday/pinyin.tsv", 60.5, 68),
        ("zh-chat/douban.tsv", 53.3, 59),
        ("zh-news/pinyin.tsv", 50.9, 52),
        ("zh-everyday/typos.tsv", 2.5, 42),
    ]:
        whole = _percent_right(_converted(_base(bench), bench.text(name)))
        peer = f"libime 1.0.16 {peer}%"
        yield Row(
            f"Base model, clauses: {name}", f"{whole:.1f}%", peer, target=f"{target}%", met=whole >= target
        )
        if "typos" not in name:
            cost = _percent_right(_converted(_base(bench), bench.text(name), "--no-correction")) - whole
            yield Row(
                "what correction costs", f"{cost:.1f} points", target="at most 0.5", met=round(cost, 6) <= 0.5
            )


def bench_conversion_speed(bench):
    """Whole processes with correction on, by turns. The quickest of three runs counts."""
    letters = [each.replace(" ", "") for each in next(_columns(bench.text("zh-everyday/pinyin.tsv")))]
    commands = [(*WORDLAB, "pinyin", _base(bench)), shlex.split(os.environ.get("WORDLAB_LIBIME", ""))]
    runs = [[_fed(letters, *command).seconds for command in commands if command] for _ in range(3)]
    ours, peer = [*np.min(runs, axis=0).tolist(), None][:2]
    yield sooner("Converting 1,000 clauses", ours, peer, 1, "libime")


def bench_english_slips(bench):
    model = _trained(bench, "en", "train", "ngram", bench.text("en-everyday/train.txt"))
    contexts, typed, meant = _columns(bench.text("en-everyday/typos.tsv"))
    lines = _fed(
        map(" ".join, zip(contexts, typed, strict=True)), *WORDLAB, "suggest", model, "-k", 1, "--json"
    )
    first = ["".join(each["word"] for each in json.loads(line)) for line in lines.output.splitlines()]
    right = _percent_right(zip(map(str.lower, first), meant, strict=True))
    yield Row(
        "English slips, first suggestion", f"{right:.1f}%", "SymSpell 92.4%", target="95%", met=right >= 95
    )


def bench_keystrokes(bench):
    mixture, text = _mixture(bench, "en-everyday", "words"), bench.text("en-everyday/test.txt")
    saved = 100 * wordlab("eval", mixture, "--keystrokes", text, "--json").json()["keystrokes_saved"]
    yield Row(
        "Keystrokes saved, mixture", f"{saved:.1f}%", "Presage 59.9%", target="61.5%", met=saved >= 61.5
    )


def bench_latency(bench):
    """In the real window, drawn offscreen, with learning on, at the end of a document of 100 kB.

    Each key is timed from when it was due, so a busy event loop counts, until the window has been painted.
    Pinyin is typed in runs of 30 letters. Every fourth key falls just after the side panels set to work.
    """
    english = bench.text("en-everyday/train.txt").read_text("utf-8").replace("\n", ". ")
    prose = "\n".join(english[start : start + 500] for start in range(0, 100_000, 500))
    words = bench.text("en-everyday/test.txt").read_text("utf-8").replace("\n", ". ")
    news, everyday = _mixture(bench, "zh-news", "words"), _mixture(bench, "en-everyday", "words")
    wiki = _trained(
        bench, "wiki5", "train", "ngram", bench.text("wiki-en.txt"), "--tokens", "spaces", "--order", 5
    )
    for name, model, document, keys, training in [
        ("English, mixture", everyday, prose, words, False),
        ("English, wiki-en 5-gram", wiki, prose, words, False),
        ("pinyin, mixture", news, *_chinese_typing(bench), False),
        ("pinyin, mixture, while an NPLM trains", news, *_chinese_typing(bench), True),
    ]:
        usual, slow = np.percentile(_key_times(bench, ROOT, model, document, keys, training), [50, 99])
        limit = BUSY_MS if training else QUIET_MS
        figures = f"{usual:.1f} ms; 99th percentile {slow:.1f} ms"
        yield Row(
            f"Key to painted candidates: {name}", figures, target=f"{limit} ms", met=bool(slow <= limit)
        )


def bench_latency_against_release(bench):
    """The pinyin keys of `bench_latency` in both versions by turns, with a model of the release's."""
    if released := os.environ.get("WORDLAB_RELEASED"):
        model, times = _mixture(bench, "zh-news", "words", Path(released)), {ROOT: [], Path(released): []}
        for root in [*times] * ROUNDS:
            times[root] += _key_times(bench, root, model, *_chinese_typing(bench), False)
        ours, before = (np.percentile(each, 99) for each in times.values())
        name = "Key to painted candidates: pinyin, mixture, 99th percentile"
        yield Row(
            name, f"{ours:.1f} ms", f"0.1.0 {before:.1f} ms", before / ours, "2x", bool(before >= 2 * ours)
        )


def _chinese_typing(bench):
    """A document, and the keys to type after it."""
    clauses = [each.replace(" ", "") for each in next(_columns(bench.text("zh-news/pinyin.tsv")))]
    document = bench.text("zh-news/test.txt").read_text("utf-8").replace(" ", "")[:33_000]
    return document, "".join(f"{letters[:30]} " for letters in clauses if len(letters) >= 30)


def _key_times(bench, root, model, document, keys, training):
    """Milliseconds for each key, by the checkout at `root` and its own copy of this file."""
    plan = bench.scratch / "typing-plan.json"
    plan.write_text(json.dumps([str(model), document, keys[:KEYS], training]))
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "WORDLAB_HOME": home}
        environment["PYTHONPATH"] = os.pathsep.join(str(root / part) for part in ("engine", "gui", ""))
        return run(sys.executable, "-P", "-m", __name__, plan, env=environment).json()


def _type(model, document, keys, training):
    """Milliseconds for each key."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest

    from wordlab.models.kinds import KINDS
    from wordlab.storage.model_file import load_model
    from wordlab_gui.app import theme
    from wordlab_gui.app.gc_policy import share_the_interpreter
    from wordlab_gui.app.launch import start_qt
    from wordlab_gui.shell.window import Window
    from wordlab_gui.state.run import RunStatus
    from wordlab_gui.state.state import State
    from wordlab_gui.tabs.type.explanations import PAUSE_MS

    def wait(seconds):
        loop = QEventLoop()
        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(loop.quit)
        timer.start(max(0, round(1000 * seconds)))
        loop.exec()

    def wait_until(condition):
        while not condition():
            wait(0.05)

    application = start_qt()
    share_the_interpreter(application)
    theme.apply("light")
    state = State()
    state.open_corpus(["sample:zh"])
    wait_until(lambda: state.corpus)
    added = state.add_model(load_model(Path(model)))
    window = Window(state, "type")
    window.resize(1280, 720)
    window.show()
    tab = window.show_tab("type")
    wait_until(lambda: tab.content and tab.editor.session and not added.unsaved)
    if training:
        busy = state.train("nplm", KINDS["nplm"].settings_class(epochs=1000))
        wait_until(lambda: busy.status is RunStatus.TRAINING and busy.log.losses)
    tab.editor.insertPlainText(document)
    paints, paint = [], tab.editor.bar.paintEvent
    tab.editor.bar.paintEvent = lambda event: paints.append(paint(event))
    wait(1)
    times, gaps = [], [30, 30, 30, PAUSE_MS + 3, 30, 30, 30, PAUSE_MS + 15]
    for number, key in enumerate(keys):
        due = time.perf_counter() + gaps[number % len(gaps)] / 1000
        wait(due - time.perf_counter())
        began = min(due, time.perf_counter())
        paints.clear()
        QTest.keyClicks(tab.editor, key)
        application.sendPostedEvents()
        assert paints or not tab.editor.bar.isVisible()
        times.append(1000 * (time.perf_counter() - began))
    assert len(tab.editor.toPlainText()) > len(document) and (not training or busy.active)
    state.close()
    return times


if __name__ == "__main__":
    print(json.dumps(_type(*json.loads(Path(sys.argv[1]).read_text()))))
