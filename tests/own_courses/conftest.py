import pytest

from tests.support.material import convert_in_this_process


@pytest.fixture(autouse=True)
def quick_uploads(monkeypatch):
    convert_in_this_process(monkeypatch)
