"""The servers that operators really have: oddly made, behind a pooler, full or damaged."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import quote

import pytest

from skillpilot.store.database import DatabaseUnavailable
from skillpilot.store.migrate import open_database
from tests.support.cockpit import Cockpit, demo_learner, pass_all_cards
from tests.support.faults import becomes_ready, eventually, overwrite
from tests.support.postgres import Postgres

pytestmark = pytest.mark.usefixtures("only_postgres")
TIMEOUTS = ("lock_timeout", "idle_in_transaction_session_timeout")


@pytest.fixture
def own_postgres():
    """For a test that leaves its server unfit for others."""
    with Postgres() as server:
        yield server


def settings_in(opened, *names):
    with opened as connection:
        return [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]


def logged(caplog, event):
    return {getattr(each, "database_error", None) for each in caplog.records if each.msg == event}


def test_a_database_in_sql_ascii_works(postgres, start):
    server = start(database_url=postgres.new_database("--encoding=SQL_ASCII", "-T", "template0"))
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    export = cockpit.get("export/v3")
    export["masteries"][0]["goalId"] = "Größe ∫ 数学"
    copy = Cockpit(server)
    copy.call("POST", "import", export)
    assert copy.export()["masteries"][0]["goalId"] == "Größe ∫ 数学"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("-c work_mem=7MB", ["5s", "1min", "7MB"]),
        ("-c work_mem=7MB -c lock_timeout=2s", ["2s", "1min", "7MB"]),
    ],
)
def test_an_operators_options_join_the_timeouts(storage, options, expected):
    with closing(open_database(f"{storage['database_url']}&options={quote(options)}")) as database:
        for opened in (database.read(), database.write()):
            assert settings_in(opened, *TIMEOUTS, "work_mem") == expected


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_many_learn_at_once_behind_pgbouncer(postgres, storage, start, mode):
    def learn(chat):
        chat.set_up_demo()
        chat.master("math-derivative")
        pass_all_cards(chat, "math-cards")
        return chat.context()["progress"]["scope"]["masteredAtomic"]

    with postgres.behind_pgbouncer(storage["database_url"], mode) as url:
        server = start(database_url=url)
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(learn, [server.chat() for _ in range(4)])) == [2] * 4
        assert server.http.get("/health/ready").status_code == 200


def test_the_timeouts_hold_on_whichever_server_pgbouncer_picks(postgres, storage):
    direct = storage["database_url"]
    with (
        postgres.behind_pgbouncer(direct, "transaction") as url,
        closing(open_database(url)) as database,
    ):
        assert settings_in(database.write(), *TIMEOUTS) == ["5s", "1min"]
        postgres.sql(url, "RESET ALL")  # The pool's one server is now as a new one would be.
        assert settings_in(database.write(), *TIMEOUTS) == ["5s", "1min"]
        with database.write() as holder, pytest.raises(DatabaseUnavailable) as raised:
            holder.exec_driver_sql("LOCK learner")
            with database.write() as waiter:
                waiter.exec_driver_sql("LOCK learner")
        assert type(raised.value.__cause__.orig).__name__ == "LockNotAvailable"


def test_a_full_disk(own_postgres, start, caplog):
    with own_postgres.small_disk("32m") as (tablespace, filled):
        server = start(database_url=own_postgres.new_database(f"--tablespace={tablespace}"))
        with filled():
            eventually(lambda: server.http.post("/api/ui/learners").status_code == 503)
            assert server.http.get("/health/ready").status_code == 503
        assert logged(caplog, "storage_failed") == {"53100"} <= logged(caplog, "failure")
        becomes_ready(server)
        server.chat().set_up_demo()


def test_a_damaged_page(own_postgres, start, caplog):
    url = own_postgres.new_database()
    server = start(database_url=url)
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    before, file = cockpit.export(), own_postgres.file_of(url, "mastery")
    own_postgres.sql(url, "CHECKPOINT")
    own_postgres.stop()
    sound = overwrite(file, 0, b"\xff" * 8192)
    own_postgres.start()

    assert cockpit.send("GET", "export/v3").status_code == 503
    assert server.http.get("/health/ready").status_code == 503
    assert logged(caplog, "storage_failed") == logged(caplog, "failure") == {"XX001"}
    overwrite(file, 0, sound)
    becomes_ready(server)
    assert cockpit.export() == before
