import pytest
from sqlalchemy import Connection

from tests.support.server import in_process


@pytest.fixture(scope="session")
def every(new_storage):
    """A server with all three endpoints."""
    with in_process(**new_storage(), claude_coach_v1_enabled=True) as running:
        yield running


@pytest.fixture
def queries_per_read(monkeypatch):
    """Gives a function that counts the queries of a chat's context, once its learner is cached."""
    queries, run = [], Connection.execute
    monkeypatch.setattr(Connection, "execute", lambda *a, **k: queries.append(a) or run(*a, **k))

    def count(chat):
        chat.context()
        queries.clear()
        chat.context()
        return len(queries)

    return count
