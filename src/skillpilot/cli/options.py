"""Options that several commands take."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from pydantic import TypeAdapter, ValidationError

from skillpilot.cli.environment import warn, warn_of_unknown_settings
from skillpilot.config.deployment import ConfigurationError, Deployment, deployment_of
from skillpilot.config.settings import Origin, Settings

if TYPE_CHECKING:
    from skillpilot.store.database import Database


def _with_json_files(folder: Path | None) -> Path | None:
    folder = folder and folder.expanduser()  # A chat app's configuration passes no shell.
    if folder and not folder.is_dir():
        raise typer.BadParameter(f"There is no folder {folder}.")
    if folder and not any(path.suffix.lower() == ".json" for path in folder.rglob("*")):
        raise typer.BadParameter(
            f"There is no .json file in {folder}. "
            "`skillpilot curriculum import` turns a spreadsheet or an Anki file into a curriculum."
        )
    return folder


Curricula = Annotated[
    Path | None,
    typer.Option(
        callback=_with_json_files,
        metavar="DIR",
        help="A folder of curriculum files.",
        show_default="the demo",
    ),
]
Reload = Annotated[
    bool, typer.Option("--reload", help="Serve edits to the curriculum files without a restart.")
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
    """For a command about a running server: its settings, overridden by the flags given."""
    warn_of_unknown_settings()
    settings = Settings(**{name: value for name, value in flags.items() if value})
    was_there = settings.data_dir.exists()
    deployment = deployment_of(settings)
    if settings.data_dir.exists() and not was_there:
        warn(
            f"There was no {settings.data_dir}, so its local secrets are new. "
            "If a server runs already, run this in its folder."
        )
    return deployment


@contextmanager
def stored_data(deployment: Deployment, *, may_be_new: bool = False) -> Iterator["Database"]:
    """Reporting success on a new, empty database would be the worst answer in an incident."""
    from skillpilot.store.migrate import open_database

    url = deployment.database_url
    path = url.removeprefix("sqlite:///")
    if not (may_be_new or path == url or Path(path).is_file()):
        raise ConfigurationError(f"There is no database at {path}. Run this where `serve` runs.")
    with closing(open_database(url)) as database:
        yield database


def origin(url: str, parameter: str) -> str:
    try:
        return TypeAdapter(Origin).validate_python(url.strip())
    except ValidationError as error:
        raise typer.BadParameter(
            error.errors()[0]["msg"].removeprefix("Value error, "), param_hint=parameter
        ) from None
