"""`skillpilot serve`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from skillpilot import logs
from skillpilot.deployment import deployment_of
from skillpilot.settings import ENV_PREFIX, Settings

Curricula = Annotated[
    Path | None,
    typer.Option(
        exists=True,
        file_okay=False,
        metavar="DIR",
        help="A folder of curriculum files.",
        show_default="the demo",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=1, max=65535, show_default="8000")] = None,
    workers: Annotated[int, typer.Option(min=1, help="The number of processes.")] = 1,
    curricula: Curricula = None,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Holds the SQLite database.", show_default="skillpilot-data"
        ),
    ] = None,
) -> None:
    """Migrate the database, and serve."""
    import uvicorn

    from skillpilot.store.migrate import open_database

    # Through the environment, because that is what worker processes inherit.
    flags = {"PORT": port, "CURRICULA": curricula, "DATA_DIR": data_dir}
    os.environ.update({ENV_PREFIX + name: str(value) for name, value in flags.items() if value})
    deployment = deployment_of(Settings())
    open_database(deployment.database_url).close()
    print(
        f"SkillPilot Coach: {deployment.base_url}  (to connect a chat: `skillpilot connect`)",
        flush=True,
    )
    uvicorn.run(
        "skillpilot.app:create_app",
        factory=True,
        host=host,
        port=deployment.settings.port,
        workers=workers,
        log_config=logs.configuration(),
        access_log=False,
        server_header=False,
        ws="none",
    )
