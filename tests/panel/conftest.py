import pytest

from tests.support.panel import Panel


@pytest.fixture
def chat(server):
    chat = server.chat()
    chat.set_up_demo()
    return chat


@pytest.fixture
def panel(chat):
    return Panel(chat)
