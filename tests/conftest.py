import atexit
import gc
import os
import time
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from skillpilot import Settings, app
from skillpilot.curriculum.loader import DEMO_FOLDER
from skillpilot.store.backends import sqlite
from tests.support.leaks import assert_no_leaks
from tests.support.migrated import migrated
from tests.support.postgres import Postgres
from tests.support.server import Process, in_process

# These take long for the number of their tests.
SLOW = (
    "tests/codegen/test_contracts_page.py",
    "tests/codegen/test_third_language.py",
    "tests/fuzz/",
    "tests/store/test_concurrency.py",
    "tests/store/test_shutdown.py",
    "tests/test_installation.py",
    "tests/upgrade/",
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
Process.may_fork = True
# A test process holds millions of objects, and by default it would search them all very often.
gc.set_threshold(50_000, 20, 100)
atexit.register(gc.freeze)
# Only a crash would show that a commit has not waited for the disk. Server processes still wait.
sqlite._PRAGMAS = (*sqlite._PRAGMAS, "synchronous=OFF")

for name in [name for name in os.environ if name.startswith("SKILLPILOT_")]:
    del os.environ[name]  # A developer's own settings must not reach the servers under test.


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="store in a private PostgreSQL server")


def pytest_collection_modifyitems(config, items):
    if config.getoption("postgres"):
        _keep_those_with_a_database(config, items)
    if hasattr(config, "workerinput"):
        _put_long_files_first(items)


def _keep_those_with_a_database(config, items):
    """The others give the same result with either, so they run only once."""
    without = [item for item in items if "postgres" not in item.fixturenames]
    items[:] = [item for item in items if "postgres" in item.fixturenames]
    config.hook.pytest_deselected(items=without)


def _put_long_files_first(items):
    """A worker takes a whole file, and a long one that came last would run alone."""
    sizes = Counter(item.path for item in items)
    items.sort(key=lambda item: (not item.nodeid.startswith(SLOW), -sizes[item.path], item.path))


@pytest.fixture(autouse=True)
def within_one_day():
    """A test that is due in the last minute of the server's day waits for the next day.

    Contexts name the date and failed cards unlock at midnight, so many comparisons would fail.
    Moving the clock instead would not reach a server in another process.
    """
    now = datetime.now(Settings.model_fields["time_zone"].default)
    if (now.hour, now.minute) == (23, 59):
        time.sleep(60 - now.second)


@pytest.fixture(scope="session")
def postgres(request):
    if not request.config.getoption("postgres"):
        yield None
        return
    with Postgres(waits_for_disk=False) as server:
        yield server


@pytest.fixture(scope="session")
def new_storage(tmp_path_factory, postgres):
    """Gives the settings of an empty data folder and database, with rate limits off."""
    return lambda: {
        "data_dir": tmp_path_factory.mktemp("data"),
        "database_url": postgres and postgres.new_database(),
        "rate_limit_enabled": False,
    }


@pytest.fixture
def storage(new_storage):
    return new_storage()


@pytest.fixture(scope="session", autouse=True)
def _demo_read_once():
    """A catalogue never changes, and neither do the demo's files."""
    load, demo = app.load_catalogue, cache(lambda: load(DEMO_FOLDER))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "load_catalogue", lambda at: demo() if at == DEMO_FOLDER else load(at))
        yield


@pytest.fixture
def start(storage):
    """Starts the app in this process. All that a test starts share one database."""

    def start(**values):
        is_elsewhere = values.keys() & {"data_dir", "database_url"}
        usual = storage if is_elsewhere else migrated(storage)
        return stack.enter_context(in_process(**usual | values))

    with ExitStack() as stack:
        yield start


@pytest.fixture(scope="session")
def server(new_storage):
    """The demo curriculum in this process. Tests share it, and keep apart by their learners."""
    with in_process(**new_storage()) as running:
        yield running


@pytest.fixture(scope="session")
def live(new_storage, postgres):
    """The demo curriculum in a server process, shared in the same way, and searched at the end."""
    with Process(**new_storage()) as running:
        yield running
        running.new_learner()
        assert_no_leaks(running, postgres)
