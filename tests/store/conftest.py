from contextlib import ExitStack

import pytest

from tests.support.leaks import assert_no_leaks
from tests.support.server import Process, free_port


@pytest.fixture(scope="module")
def cluster(new_storage, postgres):
    """Two instances that start together on one PostgreSQL, or two workers on one SQLite file."""
    port = free_port()
    shared = new_storage() | {"public_base_url": f"http://127.0.0.1:{port}"}
    if postgres:
        instances = [Process(port=port, **shared), Process(**shared)]
    else:
        instances = [Process(workers=2, port=port, **shared)]
    with ExitStack() as stack:
        for instance in instances:
            instance.spawn()
            stack.push(instance)
        for instance in instances:
            instance.wait_until_ready()
        for instance in instances:
            instance.mcp_headers()
        yield instances
        for instance in instances:
            assert_no_leaks(instance, postgres)


@pytest.fixture
def only_sqlite(postgres):
    if postgres:
        pytest.skip("concerns SQLite")


@pytest.fixture
def only_postgres(postgres):
    if not postgres:
        pytest.skip("needs --postgres")
