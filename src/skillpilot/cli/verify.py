"""`skillpilot verify`."""

import asyncio
import logging
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from skillpilot.cli.environment import ENV_FILE, deployment_with, read_env_file
from skillpilot.cli.options import DataDir, origin
from skillpilot.config.deployment import is_loopback
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings

if TYPE_CHECKING:
    from skillpilot.client.inspection import Inspection


def verify(
    url: Annotated[
        str,
        typer.Argument(
            metavar="URL", help="The public address, or that of one instance behind the proxy."
        ),
    ],
    data_dir: DataDir = None,
) -> None:
    """Check a running server from the outside, against the settings in this folder."""
    from skillpilot.client.inspection import Inspection
    from skillpilot.client.target import Target

    url = origin(url, "URL")
    has_env_file = bool(read_env_file())
    settings = Settings()
    address = settings.public_base_url
    if not (has_env_file or settings.signing_secret or is_loopback(address or url)):
        raise ConfigurationError(
            f"There is no {ENV_FILE} here, and the check needs the server's secrets. "
            "Run this in the server's folder."
        )
    if address is None and is_loopback(url):
        deployment = deployment_with(port=urlsplit(url).port, data_dir=data_dir)
    else:
        deployment = deployment_with(public_base_url=address or url, data_dir=data_dir)
    target = Target(via=None if url == deployment.base_url else url)
    logging.disable()  # The client libraries would log what the results say.
    if not asyncio.run(_report(Inspection(deployment, target))):
        raise typer.Exit(1)


async def _report(inspection: "Inspection") -> bool:
    failures = 0
    async for check, passed, detail in inspection.results():
        print(f"{'ok  ' if passed else 'FAIL'}  {check:<26}{' '.join(detail.split())}", flush=True)
        failures += not passed
    print("Do not switch traffic to it." if failures else "Ready for traffic.")
    return not failures
