"""`skillpilot serve`."""

import gc
import os
import shlex
import signal
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from types import FrameType
from typing import Annotated

import typer

from skillpilot.cli.environment import warn, warn_of_unknown_settings
from skillpilot.cli.options import Curricula, DataDir, Reload
from skillpilot.config.deployment import ConfigurationError, Deployment, deployment_of
from skillpilot.config.settings import ENV_PREFIX, Settings
from skillpilot.monitoring import logs

_OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""Above the default: a request makes hundreds, and cached learners are costly to search."""
_GRACE_SECONDS = 5
"""After a signal to stop, requests have so long to finish. A client may never send the rest."""
_LAST_SECOND = 8
"""Then a worker ends even if a thread still waits for the database, which undoes its write."""


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="The port to listen on.", show_default="8000"),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, help="The number of processes.")] = 1,
    curricula: Curricula = None,
    data_dir: DataDir = None,
    reload: Reload = False,
) -> None:
    """Migrate the database, and serve."""
    gc.disable()  # Until the app is built: see `worker`.
    import uvicorn

    from skillpilot.access.throttle import Throttle
    from skillpilot.store.migrate import open_database

    # Through the environment, because that is what worker processes inherit.
    flags = {"PORT": port, "CURRICULA": curricula, "DATA_DIR": data_dir, "RELOAD": reload}
    os.environ.update({ENV_PREFIX + name: str(value) for name, value in flags.items() if value})
    # A faulty setting is named here once, where a worker would fail again and again.
    warn_of_unknown_settings()
    deployment = deployment_of(Settings())
    _check_port(host, deployment.settings.port)
    Throttle(deployment.settings)
    database = open_database(deployment.database_url)
    database.close()
    if workers > 1 and database.is_sqlite:
        _warn_of_wal_reset_bug()
    same_flags = (
        f"--{name} {shlex.quote(str(value))}"
        for name, value in {"port": port, "data-dir": data_dir}.items()
        if value
    )
    _announce(deployment, host, " ".join(["skillpilot connect", *same_flags]))
    with _supervising() if workers > 1 else nullcontext():
        uvicorn.run(
            f"{__name__}:worker",
            factory=True,
            host=host,
            port=deployment.settings.port,
            workers=workers,
            log_config=logs.configuration(),
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )


@contextmanager
def _supervising() -> Iterator[None]:
    gc.enable()  # This process builds no app.
    with tempfile.TemporaryDirectory(prefix="skillpilot-metrics-") as shared_metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared_metrics
        yield


def _warn_of_wal_reset_bug() -> None:
    from sqlite3 import sqlite_version

    from skillpilot.store.sqlite import has_wal_reset_bug

    if has_wal_reset_bug():
        warn(
            f"SQLite {sqlite_version} has the WAL-reset bug, which can, rarely, damage a database "
            "that several workers write to. Use one worker, PostgreSQL, or SQLite 3.51.3 or later."
        )


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise ConfigurationError(
            f"Cannot listen on {host}:{port}: {cause}. Change --port or --host."
        ) from None


def _announce(deployment: Deployment, host: str, connect_command: str) -> None:
    settings = deployment.settings
    watched = ", reloaded when edited" if settings.reload else ""
    print(
        f"SkillPilot Coach: {deployment.base_url}",
        f"  Listening on  {host}:{settings.port}",
        f"  Curricula     {settings.curricula or 'the demo'}{watched}",
        f"  Database      {deployment.database_name}",
        f"  To connect    {connect_command}",
        sep="\n",
        flush=True,
    )


def worker() -> object:
    """Builds the app of one process."""
    # Modules and catalogue live as long as the process. Searching them for garbage would slow the
    # start, and later pause requests.
    gc.disable()
    from skillpilot.app import create_app

    app = create_app()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    for number in (signal.SIGTERM, signal.SIGINT):
        _end_in_time_after(number)
    return app


def _end_in_time_after(number: signal.Signals) -> None:
    """Adds a deadline to the handler that uvicorn has installed."""
    begin_shutdown = signal.getsignal(number)

    def handle(number: int, frame: FrameType | None) -> None:
        deadline = threading.Timer(_LAST_SECOND, _end_now)
        deadline.daemon = True
        deadline.start()
        begin_shutdown(number, frame)  # type: ignore[misc, operator]

    if callable(begin_shutdown):
        signal.signal(number, handle)


def _end_now() -> None:
    logs.log.error("shutdown_forced", after_seconds=_LAST_SECOND)
    os._exit(1)
