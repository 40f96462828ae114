"""`skillpilot serve`."""

import gc
import os
import tempfile
from typing import Annotated

import typer

from skillpilot import logs
from skillpilot.cli.options import Curricula, DataDir, deployment_with
from skillpilot.settings import ENV_PREFIX


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=1, max=65535, show_default="8000")] = None,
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
    deployment = deployment_with()
    Throttle(deployment.settings)
    open_database(deployment.database_url).close()
    print(
        f"SkillPilot Coach: {deployment.base_url}  (to connect a chat: `skillpilot connect`)",
        flush=True,
    )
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


def worker() -> object:
    """Builds the app of one process."""
    # Modules and catalogue live as long as the process. Searching them for garbage would slow the
    # start, and later pause requests.
    gc.disable()
    from skillpilot.app import create_app

    app = create_app()
    gc.freeze()
    gc.enable()
    return app
