"""`skillpilot serve`."""

import gc
import os
import shlex
import socket
import tempfile
from typing import Annotated

import typer

from skillpilot import logs
from skillpilot.cli.environment import warn_of_unknown_settings
from skillpilot.cli.options import Curricula, DataDir
from skillpilot.deployment import ConfigurationError, Deployment, deployment_of
from skillpilot.settings import ENV_PREFIX, Settings

_OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""Above the default: a request makes hundreds, and cached learners are costly to search."""


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="The port to listen on.", show_default="8000"),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, help="The number of processes.")] = 1,
    curricula: Curricula = None,
    data_dir: DataDir = None,
) -> None:
    """Migrate the database, and serve."""
    gc.disable()  # Until the app is built: see `worker`.
    import uvicorn

    from skillpilot.access.throttle import Throttle
    from skillpilot.store.migrate import open_database

    # Through the environment, because that is what worker processes inherit.
    flags = {"PORT": port, "CURRICULA": curricula, "DATA_DIR": data_dir}
    os.environ.update({ENV_PREFIX + name: str(value) for name, value in flags.items() if value})
    # A faulty setting is named here once, where a worker would fail again and again.
    warn_of_unknown_settings()
    deployment = deployment_of(Settings())
    _check_port(host, deployment.settings.port)
    Throttle(deployment.settings)
    open_database(deployment.database_url).close()
    same_flags = (
        f"--{name} {shlex.quote(str(value))}"
        for name, value in {"port": port, "data-dir": data_dir}.items()
        if value
    )
    _announce(deployment, host, " ".join(["skillpilot connect", *same_flags]))
    with tempfile.TemporaryDirectory(prefix="skillpilot-metrics-") as shared_metrics:
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared_metrics
            gc.enable()  # This process only supervises.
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
    print(
        f"SkillPilot Coach: {deployment.base_url}",
        f"  Listening on  {host}:{settings.port}",
        f"  Curricula     {settings.curricula or 'the demo'}",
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
    return app
