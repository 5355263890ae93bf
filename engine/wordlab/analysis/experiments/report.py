"""A corpus and its models as one HTML page, which needs no other file and names no folder."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from wordlab.analysis.curves import Curve
from wordlab.analysis.experiments.chart import COLOURS, Chart, ChartLine, ChartStyle
from wordlab.analysis.experiments.measures import (
    describe_score,
    explain_scores,
    loss_task,
    measures_for,
    score_or_reason,
    show_figure,
)
from wordlab.analysis.experiments.sweeps import (
    differing_settings,
    find_sweeps,
    setting_cells,
    sweep_chart,
    sweep_table,
)
from wordlab.analysis.language.scoreboard import scoreboard_of
from wordlab.analysis.methods import corpus_sentences
from wordlab.corpus.dataset import Dataset
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import WordlabError, describe_bytes, tr
from wordlab.models.base import EmbeddingModel, LanguageModel, Model
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.run_file import RunLabel

OPENING = '<!doctype html>\n<meta charset="utf-8">\n<meta name="generator" content="Wordlab">\n'
_COMMONEST = 20
_HEAD = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2130; background: #fff; max-width: 66em; }
body { margin: 2em auto; padding: 0 1em; }
h2 { margin-top: 2em; border-bottom: 1px solid #d9dce4; }
div { overflow-x: auto; }
table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums; }
th, td { padding: .25em .7em; border-bottom: 1px solid #e4e6ec; text-align: right; }
th { color: #646c80; font-weight: normal; vertical-align: bottom; white-space: pre-line; }
td { white-space: nowrap; }
ol { columns: 11em; padding-left: 0; list-style-position: inside; }
li::marker, small { color: #646c80; font-size: 85%; }
h2, h3 { break-after: avoid; }
tr > :first-child { text-align: left; }
svg { display: block; max-width: 100%; height: auto; break-inside: avoid; }
figure { display: inline-block; width: 49%; min-width: 20em; margin: 1em 0 0; vertical-align: bottom; }
@media print { body { font-size: 9pt; margin: 0; } td { white-space: normal; } }
</style>
"""


class _NamedModel(NamedTuple):
    name: str
    model: Model
    dataset: Dataset | None


def write_report(
    text: SplitCorpus, runs: Sequence[tuple[RunLabel, Model]], tests: Sequence[Path], path: Path, job: Job
) -> None:
    """`tests` are files of analogies or of judged word pairs."""
    entries = [
        _NamedModel(
            label.name or KINDS[model.kind].title(model.settings),
            model,
            None if label.held_out is None else text.dataset(label.held_out),
        )
        for label, model in runs
    ]
    sections = {
        tr("Corpus"): _corpus(text),
        tr("Models and settings"): _models(entries, text),
        tr("Language models"): _language_models(entries, text.split, job),
        tr("Word vectors"): _vectors(entries, tests, job),
        tr("Sweeps"): _sweeps(entries, tests, job),
        tr("Loss"): _losses(entries),
    }
    page = [OPENING, _HEAD, _tag("title", text.corpus.name), _tag("h1", text.corpus.name)]
    for title, section in sections.items():
        if parts := list(section):
            page += [_tag("h2", title), *parts]
    with replacing(path) as temporary:
        temporary.write_text("".join(page), "utf-8", "replace", newline="\n")


def _corpus(text: SplitCorpus) -> Iterator[str]:
    yield _tag("p", " ".join(corpus_sentences(text.corpus)))
    split, vocabulary = text.split, text.corpus.vocabulary
    if split.test:
        test = sum(map(len, split.test))
        valid = sum(map(len, split.vocabulary.decode(split.valid)))
        heading = ["", tr("Training set"), tr("Validation set"), tr("Test set")]
        yield _table([heading, [tr("Tokens"), split.vocabulary.tokens, valid, test]])
        if repeats := vocabulary.tokens - split.vocabulary.tokens - valid - test:
            note = tr(
                "The other {tokens:,} tokens repeat held-out passages, and are in no set.", tokens=repeats
            )
            yield _tag("p", note)
    ids = range(FIRST_WORD, min(len(vocabulary), FIRST_WORD + _COMMONEST))
    yield _tag("h3", tr("The commonest words"))
    items = (f"<li>{escape(vocabulary.forms[n])} <small>{vocabulary.counts[n]:,}</small></li>" for n in ids)
    yield f"<ol>{''.join(items)}</ol>\n"


def _models(entries: Sequence[_NamedModel], text: SplitCorpus) -> Iterator[str]:
    """A table for each kind, with the settings that its models share above it."""
    for name, kind in KINDS.items():
        if not (own := [entry for entry in entries if entry.model.kind == name]):
            continue
        differing = differing_settings([entry.model.settings for entry in own])
        shared = [each for each in own[0].model.settings.declared() if each not in differing]
        shared = [each for each in shared if any(entry.model.settings.uses(each) for entry in own)]
        values = zip(shared, setting_cells(own[0].model.settings, shared), strict=True)
        yield _tag("h3", tr(kind.label))
        yield _tag("p", "; ".join(f"{tr(each.label)}: {value}" for each, value in values))
        heading = [tr("Model"), *(tr(each.label) for each in differing)]
        rows: list[list[Any]] = [[*heading, tr("Trained on"), tr("Training time (s)"), tr("Size")]]
        for entry in own:
            log, model = entry.model.log, entry.model
            source = tr("Training set") if entry.dataset is text.split else tr("all the text")
            source = source if entry.dataset else tr("Another text")
            if log.diverged or log.completed < 1:
                source += f" ({tr('diverged') if log.diverged else tr('stopped')})"
            cells = setting_cells(model.settings, differing)
            seconds = f"{log.seconds:.2f}" if log.seconds else None
            rows.append([entry.name, *cells, source, seconds, describe_bytes(model.size_in_bytes)])
        yield _table(rows)


def _language_models(entries: Sequence[_NamedModel], split: Dataset, job: Job) -> Iterator[str]:
    own = [(name, model, dataset) for name, model, dataset in entries if isinstance(model, LanguageModel)]
    if not (own and split.test):
        return
    board = scoreboard_of(split)
    scores = board.fill({model: dataset for _, model, dataset in own}, job)
    yield _tag(
        "p",
        tr(
            "On the test set: {tokens:,} tokens, counting sentence ends. "
            "Ranked by perplexity on the words that every model knows.",
            tokens=len(board.text.ids),
        ),
    )
    heading = [tr("Model"), tr("Rank"), tr("Perplexity,\nknown words"), tr("Perplexity,\nall words")]
    heading += [tr("Unknown\nwords"), tr("Top-1\naccuracy"), tr("Top-5\naccuracy"), tr("Keys\nsaved")]
    rows: list[list[Any]] = [heading + [tr("Pinyin\naccuracy")] * bool(board.clauses)]
    warnings = []
    for name, model, _ in sorted(own, key=lambda entry: scores[entry[1]].rank or len(own) + 1):
        score = scores[model]
        shares = [score.measured.oov_rate, score.top_1, score.top_5, score.keystrokes_saved]
        shares += [score.pinyin.clauses] if score.pinyin else []
        figures = [score.rank or "–", score.perplexity_shared, score.measured.perplexity]
        rows.append([name, *figures, *(f"{share:.1%}" for share in shares)])
        if score.warning:
            warnings.append(_tag("p", tr("{models}: {reason}", models=name, reason=score.warning.reason)))
    yield _table(rows)
    yield from warnings


def _vectors(entries: Sequence[_NamedModel], tests: Sequence[Path], job: Job) -> Iterator[str]:
    own = [entry for entry in entries if isinstance(entry.model, EmbeddingModel)]
    if not (own and tests):
        return
    yield _tag("p", explain_scores())
    rows = [[tr("Model"), *(path.name for path in tests)]]
    reasons = []
    for name, model, _ in own:
        rows.append([name])
        for path in tests:
            score = score_or_reason(model, path, job)
            if isinstance(score, str):
                reasons.append(score.replace(str(path), path.name))
            rows[-1].append("–" if isinstance(score, str) else describe_score(score))
    yield _table(rows)
    yield from (_tag("p", reason) for reason in dict.fromkeys(reasons))


def _sweeps(entries: Sequence[_NamedModel], tests: Sequence[Path], job: Job) -> Iterator[str]:
    for sweep in find_sweeps((entry.model, entry.dataset) for entry in entries):
        measures = measures_for(sweep.models, sweep.dataset, tests)
        for measure in [each for each in measures if each.key not in ("seconds", "megabytes")]:
            try:
                points = sweep.measured(measure, job)
            except (WordlabError, OSError):  # the table of word vectors gives the reason
                continue
            yield _tag("h3", f"{sweep.title} · {measure.title}")
            yield sweep_chart(sweep.setting, measure.title, points, COLOURS[0]).svg()
            yield _table(sweep_table(sweep.setting, measure.title, points))
            yield from (_tag("p", note) for note in sweep.notes(points))


def _losses(entries: Sequence[_NamedModel]) -> Iterator[str]:
    """A chart for each task, since only its losses can be compared."""
    tasks: dict[Hashable, list[_NamedModel]] = {}
    for entry in entries:
        if entry.dataset and KINDS[entry.model.kind].resumes and entry.model.log.losses:
            tasks.setdefault((loss_task(entry.model), entry.dataset), []).append(entry)
    if tasks:
        yield _tag("p", tr("Solid lines are the training loss, and dashed lines the validation loss."))
    most = len(COLOURS)
    for own in (task[n : n + most] for task in tasks.values() for n in range(0, len(task), most)):
        lines = []
        for (name, model, _), colour in zip(own, COLOURS, strict=False):
            training = Curve.of(model.log.losses, "tokens", "train").smoothed(0.3)
            validation = Curve.of(model.log.losses, "tokens", "held_out")
            for curve in (training, validation):
                x, y = (curve.x / 1e6).tolist(), curve.y.tolist()
                lines.append(ChartLine(name, colour, x, y, dashed=curve is validation))
        key = (f'<span style="color: {line.colour}">●</span> {escape(line.name)}' for line in lines[::2])
        chart = Chart(tr("Tokens read (millions)"), tr("Mean loss (nats)"), lines).svg(ChartStyle(480, 280))
        yield f"<figure><figcaption>{'<br>'.join(key)}</figcaption>{chart}</figure>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>\n"


def _table(rows: Iterable[Sequence[Any]]) -> str:
    lines = (
        "<tr>" + "".join(_tag("td" if number else "th", show_figure(cell)) for cell in row) + "</tr>"
        for number, row in enumerate(rows)
    )
    return f"<div><table>{''.join(lines)}</table></div>\n"
