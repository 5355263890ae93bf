from wordlab_gui.state.draft import Draft


def test_windows_that_are_open_together_keep_their_own_text(tmp_path):
    first, second = Draft(tmp_path), Draft(tmp_path)
    first.text, second.text = "one", "two"
    first.save()
    second.save()
    first.release()
    second.release()
    first, second = Draft(tmp_path), Draft(tmp_path)
    assert (first.read(), second.read()) == ("one", "two")


def test_a_workspace_that_cannot_be_written_still_has_a_draft(tmp_path):
    assert Draft(tmp_path / "missing")._path.name == "typed.txt"
