import pytest

from tests.typing_support import Notepad, chinese_model, english_model


@pytest.fixture
def english():
    return Notepad(english_model())


@pytest.fixture
def chinese():
    return Notepad(chinese_model())
