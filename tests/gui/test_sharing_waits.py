import pytest

from wordlab_gui.widgets import sharing


@pytest.mark.parametrize("save", [sharing.save_report, sharing.save_bundle])
def test_a_model_in_training_is_not_left_out_unnoticed(state, long_run, errors, answer, tmp_path, save):
    answer(tmp_path / "shared")
    save(state, None)
    assert long_run.name in errors.pop() and not state.transfers.task.running
