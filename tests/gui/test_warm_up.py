import pytest

from wordlab_gui.app import warm_up


@pytest.mark.parametrize(
    ("program", "done"),
    [("pass", True), ("raise SystemExit(1)", False), ("import os; os.kill(os.getpid(), 9)", False)],
)
def test_only_a_warm_up_that_succeeds_is_recorded(state, qtbot, monkeypatch, program, done):
    monkeypatch.setattr(warm_up, "_PROGRAM", program)
    warming = warm_up.WarmUp(state)
    with qtbot.waitSignal(warming._process.finished, timeout=60_000):
        warming.start()
    assert bool(state.preferences.get("compiled", "")) == done
