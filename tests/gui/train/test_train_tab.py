import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from wordlab.models.kinds import KINDS, trainable_kinds
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import RunStatus
from wordlab_gui.widgets.export import save_csv
from wordlab_gui.widgets.figure_dialog import save_picture


def test_without_a_corpus_it_offers_to_open_one(show_tab):
    tab = show_tab("train")
    assert tab.content is None and tab.empty().button == "Open text…"


@pytest.mark.parametrize("kind", trainable_kinds())
def test_every_setting_has_a_field_with_a_tooltip(show_tab, open_text, kind):
    open_text()
    new_run = show_tab("train").new_run
    new_run.kind.set_value(kind)
    form = new_run.form
    assert set(form.fields) == {setting.name for setting in KINDS[kind].settings_class.declared()}
    assert all(field.toolTip() for field in form.fields.values())
    assert form.settings() == KINDS[kind].settings_class()


def test_pressing_train_trains_what_the_form_says(state, show_tab, open_text, settle, qtbot):
    open_text()
    tab = show_tab("train")
    tab.new_run.kind.set_value("cbow")
    assert tab.new_run.form.fields["epochs"].placeholderText().startswith("Auto (")
    qtbot.keyClicks(tab.new_run.form.fields["dim"], "12")
    tab.new_run.train.click()
    settle()
    assert state.runs[0].model.vectors.shape[1] == 12
    [series] = tab.losses.plot.series
    assert series.raw.y[-1] < series.raw.y[0] and len(series.validation.y)
    assert "Trained in" in tab.run_card.summary.text()


def test_the_form_says_beforehand_what_survives_or_why_nothing_does(show_tab, open_text):
    open_text("a a a b b c")
    form = show_tab("train").new_run
    form.form.fields["min_count"].setText("2")
    assert form.survivors.text() == "Keeps 2 of 3 words, which cover 83.3% of the text."
    form.form.fields["min_count"].setText("5")
    assert "Minimum count" in form.problem.text() and "3 or less" in form.problem.text()
    assert not form.train.isEnabled()
    form.form.fields["order"].setText("lots")
    assert "Order" in form.problem.text() and not form.hold_out.isEnabled()


def test_one_switch_trains_on_everything(state, show_tab, open_text, settle):
    corpus, form = open_text(), show_tab("train").new_run
    assert form.split_note.text().startswith("5")
    form.hold_out.click()
    form.train.click()
    settle()
    assert (
        state.runs[0].held_out is False and state.runs[0].model.vocabulary.tokens == corpus.vocabulary.tokens
    )


def test_a_sweep_queues_a_run_for_each_value(state, show_tab, open_text, settle):
    open_text()
    form = show_tab("train").new_run
    form.sweep.toggle.click()
    form.values.setText("2, 99")
    assert "Order" in form.problem.text()
    form.values.setText("2，3 3")
    form.train.click()
    form.swept.setCurrentText("Smoothing")
    assert form.train.text() == "Queue 4 runs"
    form.train.click()
    settle()
    assert [run.name for run in state.ready_runs()][:3] == ["2-gram", "3-gram", "4-gram · Kneser-Ney"]
    assert len({run.model.settings.smoothing for run in state.runs}) == 4


def test_like_losses_share_a_plot_and_the_ngram_is_the_line_to_beat(state, show_tab, add_run, settle):
    ngram, nplm = add_run("ngram"), add_run("nplm", epochs=1)
    cbow, _, _ = add_run("cbow", loss="hs"), add_run("cbow", loss="hs", dim=8), add_run("cbow")
    losses = show_tab("train").losses
    state.select_run(cbow)
    settle()
    assert [series.name for series in losses.plot.series] == ["CBOW HS", "CBOW HS (2)"]
    state.select_run(nplm)
    settle()
    line, curve = losses.plot.series
    assert line.level and not curve.level
    assert line.validation.y[0] == pytest.approx(np.exp(ngram.log.losses[0].held_out))
    losses.axis.set_value("seconds")
    assert losses.plot.series[1].validation.x[-1] == nplm.log.losses[-1].seconds


@pytest.mark.parametrize(
    ("kind", "other"),
    [
        ("cbow", {"window": 2}),
        ("cbow", {"negative": 2}),
        ("cbow", {"sample": 0.01}),
        ("cbow", {"max_words": 9}),
        ("skipgram", {}),
    ],
)
def test_losses_on_different_tasks_are_kept_apart(state, show_tab, add_run, kind, other):
    first = add_run("cbow", "First", epochs=1)
    add_run(kind, "Other", epochs=1, **other)
    state.select_run(first)
    losses = show_tab("train").losses
    assert [series.name for series in losses.plot.series] == ["First"]
    assert losses.family.count() == 2 and "Other" in losses.note.text()


def test_a_loss_on_another_text_is_kept_apart(state, show_tab, add_run):
    own = add_run("ngram")
    state.add_model(own.model, "From elsewhere")
    state.select_run(own)
    assert [series.name for series in show_tab("train").losses.plot.series] == [own.name]


def test_an_infinite_perplexity_is_explained(show_tab, open_text, add_run):
    words = np.random.default_rng(0).integers(200, size=(3000, 8))
    open_text("\n".join(" ".join(f"w{n}" for n in line) for line in words))
    add_run("ngram", "Counts", order=3, smoothing="mle")
    note = show_tab("train").losses.note
    assert note.isVisible() and "Counts" in note.text() and "infinite" in note.text()


@pytest.mark.parametrize("look", ["light", "dark"])
def test_no_two_runs_have_one_colour(state, add_run, look):
    model = add_run("ngram", order=1).model
    for _ in range(40):
        state.add_model(model)
    theme.apply(look)
    assert len({run.colour for run in state.runs}) == 41


def test_the_crosshair_reads_the_curves_and_names_stay_text(state, show_tab, add_run, tmp_path):
    run = add_run("cbow", name="<b>x</b> a&b")
    losses = show_tab("train").losses
    point = next(point for point in run.log.losses[2:] if point.held_out)
    losses.plot.scene().sigMouseMoved.emit(
        losses.plot.getViewBox().mapViewToScene(QPointF(point.tokens, np.log10(point.held_out)))
    )
    assert f"{point.held_out:.4g}" in losses.plot.readings.toPlainText()
    save_picture(state, losses.plot, tmp_path / "loss.svg")
    state.transfers.finish()
    drawing = ElementTree.parse(tmp_path / "loss.svg").getroot()
    assert "<b>x</b> a&b" in "".join(drawing.itertext()) and drawing.find(".//{*}image") is None
    save_csv(losses.table(), tmp_path / "loss.csv", Job())
    assert (
        len(list(csv.reader((tmp_path / "loss.csv").read_text("utf-8-sig").splitlines())))
        == len(run.log.losses) + 1
    )


def test_a_diverging_run_says_so(state, show_tab, open_text, settle):
    open_text()
    tab = show_tab("train")
    state.train("skipgram", KINDS["skipgram"].settings_class(lr=10, sample=0))
    settle()
    assert "learning rate" in tab.run_card.notes.text()


def test_watched_words_and_the_buttons_follow_a_live_run(state, show_tab, long_run, settle, qtbot):
    tab = show_tab("train")
    qtbot.keyClicks(tab.watched.search, "tea\r")
    qtbot.waitUntil(lambda: bool(tab.watched.lists["tea"].bars), timeout=60_000)
    assert long_run.status is RunStatus.TRAINING
    tab.run_card.pause.click()
    qtbot.waitUntil(tab.run_card.resume.isVisible)
    tab.run_card.stop.click()
    settle()
    assert tab.run_card.further.text() == "Continue"
    assert {bar.word for bar in tab.watched.lists["tea"].bars} >= {"coffee", "milk", "juice"}
