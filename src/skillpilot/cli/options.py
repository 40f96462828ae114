"""Options that several commands take."""

import locale
from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.settings import Origin
from skillpilot_generated import languages

_IMPORT_FIRST = (
    "`skillpilot curriculum import` turns a spreadsheet or an Anki file into a curriculum."
)


def with_json_files(folder: Path | None) -> Path | None:
    folder = folder and folder.expanduser()  # A chat app runs the command without a shell.
    if folder and folder.is_file():
        raise typer.BadParameter(f"{folder} is a file, but a folder is needed. {_IMPORT_FIRST}")
    if folder and not folder.is_dir():
        raise typer.BadParameter(f"There is no folder {folder}.")
    if folder and not any(path.suffix.lower() == ".json" for path in folder.rglob("*")):
        raise typer.BadParameter(f"There is no .json file in {folder}. {_IMPORT_FIRST}")
    return folder


Curricula = Annotated[
    Path | None,
    typer.Option(
        callback=with_json_files,
        metavar="DIR",
        help="A folder of curriculum files.",
        show_default="the demo",
    ),
]
Language = Annotated[
    languages.Language | None,
    typer.Option(help="The language to use.", show_default="this computer's"),
]
Reload = Annotated[
    bool, typer.Option("--reload", help="Serve edits to the curriculum files without a restart.")
]
DataDir = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="The folder for the SQLite database and local secrets.",
        show_default="skillpilot-data",
    ),
]


def origin(url: str, parameter: str) -> str:
    try:
        return TypeAdapter(Origin).validate_python(url.strip())
    except ValidationError as error:
        raise typer.BadParameter(
            error.errors()[0]["msg"].removeprefix("Value error, "), param_hint=parameter
        ) from None


def absolute(path: Path | None) -> Path | None:
    # A chat app runs the command without a shell, so nothing has expanded the `~`.
    return path and path.expanduser().resolve()


def system_language() -> str:
    # Windows spells it "German_Germany", which the alias table turns into "de_DE".
    name = locale.getlocale()[0] or ""
    return wording_for(locale.normalize(name.partition("_")[0])).language
