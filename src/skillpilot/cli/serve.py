"""`skillpilot serve`."""

import gc
import os
import shlex
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from skillpilot.cli import worker
from skillpilot.cli.environment import warn, warn_of_unknown_settings
from skillpilot.cli.options import Curricula, DataDir, Reload
from skillpilot.config.deployment import LOOPBACK_NAMES, Deployment, deployment_of
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import ENV_PREFIX, Settings
from skillpilot.monitoring import logs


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
    """Run the server. The database is created or migrated first."""
    gc.disable()  # `worker.build_app` turns it on again, and says why.
    import uvicorn

    from skillpilot.access.throttle import Throttle
    from skillpilot.store.migrate import open_database

    # The flags become environment variables, because worker processes inherit only those.
    flags = {"PORT": port, "CURRICULA": curricula, "DATA_DIR": data_dir, "RELOAD": reload}
    os.environ.update({ENV_PREFIX + name: str(value) for name, value in flags.items() if value})
    # The settings are checked here once, since a worker would restart and fail again and again.
    warn_of_unknown_settings()
    deployment = deployment_of(Settings())
    _check_port(host, deployment.settings.port)
    Throttle(deployment.settings)  # It is built only to check its settings.
    open_database(deployment.database_url).close()
    if host not in LOOPBACK_NAMES and not deployment.settings.public_base_url:
        warn(
            f"Links and sign-ins lead to {deployment.base_url}, which other computers cannot "
            "reach. For them, put an HTTPS proxy in front and run `skillpilot init --url URL`."
        )
    _announce(deployment, host, port, data_dir)
    with _supervising() if workers > 1 else nullcontext():
        uvicorn.run(
            f"{worker.__name__}:build_app",
            factory=True,
            host=host,
            port=deployment.settings.port,
            workers=workers,
            log_config=logs.configuration(),
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=worker.GRACE_SECONDS,
        )


@contextmanager
def _supervising() -> Iterator[None]:
    gc.enable()  # This process builds no app.
    with tempfile.TemporaryDirectory(prefix="skillpilot-metrics-") as shared_metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared_metrics
        yield


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError as error:
        # A failed look-up of the name has a negative number, for which the system has no text.
        number = error.errno or 0
        cause = os.strerror(number) if number > 0 else "No such address is known"
        raise ConfigurationError(
            f"Cannot listen on {host}:{port}: {cause}. Change --port or --host."
        ) from None


def _announce(deployment: Deployment, host: str, port: int | None, data_dir: Path | None) -> None:
    settings = deployment.settings
    watched = ", reloaded when edited" if settings.reload else ""
    # Other commands find this server only if they are given what it was given.
    folder = f" --data-dir {shlex.quote(str(data_dir))}" if data_dir else ""
    same_port, same_url = (f" --port {port}", f" --url {deployment.base_url}") if port else ("", "")
    commands = [f"  To connect    skillpilot connect{same_port}{folder}"]
    if settings.classroom_enabled:
        commands.append(f"  To invite     skillpilot teacher invite{same_url}{folder}")
    print(
        f"SkillPilot Coach: {deployment.base_url}",
        f"  Listening on  {host}:{settings.port}",
        f"  Curricula     {settings.curricula or 'the demo'}{watched}",
        f"  Database      {deployment.database_name}",
        *commands,
        sep="\n",
        flush=True,
    )
