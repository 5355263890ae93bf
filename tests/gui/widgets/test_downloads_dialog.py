import pytest

from tests.download_support import serving
from wordlab_gui.widgets.downloads_dialog import show_downloads

TEXT = b"the cat sat on the mat " * 5000


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        server.offer("text8", TEXT)
        yield server


@pytest.fixture
def dialog(server, state, show_tab):
    return show_downloads(state, show_tab("corpus").window(), "text8")


def test_terms_come_first_then_a_download_that_can_be_cancelled(dialog, server, qtbot, settle):
    assert "Wikipedia&#x27;s terms" in dialog.details.text() and not server.requests
    server.fault = "slow"
    dialog.download_button.click()
    qtbot.waitUntil(lambda: dialog.bar.value() > 0, timeout=60_000)
    dialog.cancel_button.click()
    server.go_on.set()
    settle()
    assert dialog.download_button.isEnabled() and not dialog.open_button.isVisible()
    dialog.download_button.click()
    settle()
    assert dialog.open_button.isVisible() and not dialog.download_button.isVisible()


def test_after_a_failure_a_file_fetched_by_hand_serves(dialog, server, settle, answer, tmp_path):
    server.bodies.clear()
    dialog.download_button.click()
    settle()
    assert "404" in dialog.outcome.text()
    (tmp_path / "mine").write_bytes(TEXT)
    answer(tmp_path / "mine")
    dialog.file_button.click()
    settle()
    assert dialog.open_button.isVisible() and not dialog.outcome.isVisible()
    dialog.remove_button.click()
    assert dialog.download_button.isVisible() and (tmp_path / "mine").exists()


def test_a_failure_is_reported_after_the_dialog_has_closed(dialog, server, settle, errors):
    server.bodies.clear()
    dialog.download_button.click()
    dialog.accept()
    settle()
    assert "404" in errors.pop()
