import gc
from types import SimpleNamespace

import pytest

from gui import interpreter


@pytest.mark.parametrize(("seconds", "set_aside"), [(0.0001, False), (0.01, True)])
def test_survivors_are_set_aside_once_collecting_them_is_slow(monkeypatch, seconds, set_aside):
    monkeypatch.setattr(interpreter, "time", SimpleNamespace(perf_counter=iter([0, seconds]).__next__))
    survivor = [[]]
    interpreter._collect()
    examined = any(each is survivor for each in gc.get_objects())
    gc.unfreeze()
    assert examined != set_aside
