"""Options that several commands take."""

from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import TypeAdapter, ValidationError

from skillpilot.deployment import Deployment, deployment_of
from skillpilot.settings import Origin, Settings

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
DataDir = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Holds the SQLite database and local secrets.",
        show_default="skillpilot-data",
    ),
]


def deployment_with(**flags: Any) -> Deployment:
    """The settings of the environment, overridden by the flags that were given."""
    return deployment_of(Settings(**{name: value for name, value in flags.items() if value}))


def origin(url: str, parameter: str) -> str:
    try:
        return TypeAdapter(Origin).validate_python(url.strip())
    except ValidationError as error:
        raise typer.BadParameter(error.errors()[0]["msg"], param_hint=parameter) from None
