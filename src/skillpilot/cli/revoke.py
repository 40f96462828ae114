"""`skillpilot revoke`."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from skillpilot.cli.environment import deployment_with, stored_data
from skillpilot.cli.options import DataDir


def revoke(
    everything: Annotated[
        bool, typer.Option("--all", help="Confirm that all of them end. This is required.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """End every OAuth grant, session and start code, after an incident. Progress is kept."""
    from skillpilot.access import revocation

    if not everything:
        raise typer.BadParameter("Every learner will have to reconnect. Confirm with --all.")
    deployment = deployment_with(data_dir=data_dir)
    with stored_data(deployment) as database, database.write(is_long=True) as connection:
        now = datetime.now(UTC)
        codes, sessions = revocation.end_all(connection, None, now)
        grants = revocation.end_grants(connection, now)
    print(f"Ended OAuth grants: {grants}, sessions: {sessions}, start codes: {codes}.")
    print(f"Database: {deployment.database_name}")
