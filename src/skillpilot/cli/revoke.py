"""`skillpilot revoke`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from skillpilot.cli.options import DataDir, deployment_with
from skillpilot.config.deployment import ConfigurationError


def revoke(
    everything: Annotated[bool, typer.Option("--all", help="Required, as a safeguard.")] = False,
    data_dir: DataDir = None,
) -> None:
    """End every OAuth grant, session and start code, after an incident. Progress is kept."""
    from skillpilot.access import revocation
    from skillpilot.store.migrate import open_database

    if not everything:
        raise typer.BadParameter("Every learner will have to reconnect. Confirm with --all.")
    deployment = deployment_with(data_dir=data_dir)
    url = deployment.database_url
    # Reporting success on a new, empty database would be the worst answer in an incident.
    if url.startswith("sqlite:///") and not Path(path := url.removeprefix("sqlite:///")).is_file():
        raise ConfigurationError(f"There is no database at {path}. Run this where `serve` runs.")
    database = open_database(url)
    with database.write(is_long=True) as connection:
        now = datetime.now(UTC)
        codes, sessions = revocation.end_all(connection, None, now)
        grants = revocation.end_grants(connection, now)
    database.close()
    print(f"Ended {grants} OAuth grants, {sessions} sessions and {codes} start codes.")
    print(f"Database: {deployment.database_name}")
