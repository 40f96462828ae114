"""`skillpilot curriculum`."""

import gc
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skillpilot.cli.local import OwnFolder, own_folder
from skillpilot.cli.options import Language, system_language

if TYPE_CHECKING:
    from rich.text import Text

app = typer.Typer(help="Import and check curricula.", no_args_is_help=True)


@app.command()
def template(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new .xlsx file.")],
    lang: Language = None,
) -> None:
    """Write a spreadsheet with an example, to fill in and import."""
    from skillpilot.cli.importing.command import write_template

    raise typer.Exit(write_template(file.expanduser(), lang or system_language()))


@app.command("import")
def import_(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            help="Spreadsheets, word lists, outlines (.md, .txt), Anki decks, CASE packages, "
            "or the OATutor collection as a folder or its zip.",
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder to write the curriculum to.",
            show_default="make it a course of your own on this computer",
        ),
    ] = None,
    data_dir: OwnFolder = None,
    id_: Annotated[
        str,
        typer.Option(
            "--id",
            metavar="ID",
            help="The curriculum's id, under which progress is stored.",
            show_default="that of an earlier import into DIR, or made from the title",
        ),
    ] = "",
    title: Annotated[
        str,
        typer.Option(
            metavar="TEXT", help="The title that learners see.", show_default="from the files"
        ),
    ] = "",
    course: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="The OATutor course to import, or a part of its name.",
            show_default="list the courses",
        ),
    ] = "",
    same: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY",
            help="Confirm that a doubtful pair is the same, so that learners keep their progress. "
            "Repeat it for each key that the report names, or give 'all'. "
            "'earlier' confirms those that earlier imports left open.",
        ),
    ] = None,
    encoding: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="The encoding of text files that are not Unicode, such as cp1250.",
            show_default="detected",
        ),
    ] = "",
    lang: Language = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the changes, and write nothing.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Do not ask. This confirms no doubtful pair.")
    ] = False,
    replace_edited: Annotated[
        bool,
        typer.Option(
            "--replace-edited",
            help="Replace imported files that you have edited, and keep a copy of each.",
        ),
    ] = False,
    show_all: Annotated[bool, typer.Option("--all", help="Do not shorten long lists.")] = False,
) -> None:
    """Turn spreadsheets, lists, outlines and decks into one curriculum, and check it."""
    if out and data_dir:
        raise typer.BadParameter("It is for an import without --out.", param_hint="--data-dir")
    if out:
        from skillpilot.cli.importing.command import ImportCommand
    else:
        from skillpilot.cli.importing.own import OwnImportCommand

    command = (ImportCommand if out else OwnImportCommand)(
        files=[file.expanduser() for file in files],
        out=out.expanduser() if out else own_folder(data_dir).path,
        curriculum_id=id_,
        title=title,
        language=lang or system_language(),
        is_dry_run=dry_run,
        may_ask=not yes and sys.stdin.isatty() and sys.stdout.isatty(),
        replaces_edited=replace_edited,
        shows_all=show_all,
        same=same or (),
        encoding=encoding,
        course=course,
    )
    raise typer.Exit(command.run())


@app.command()
def check(
    folder: Annotated[
        Path,
        typer.Argument(
            exists=True, file_okay=False, metavar="DIR", help="A folder of curriculum files."
        ),
    ],
    wants_json: Annotated[
        bool, typer.Option("--json", help="Print every finding as JSON.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    show_all: Annotated[bool, typer.Option("--all", help="Do not shorten long lists.")] = False,
) -> None:
    """Report the faults in curriculum files. The exit code is 1 if there is an error."""
    from skillpilot.authoring.as_json import as_json
    from skillpilot.authoring.as_text import as_text
    from skillpilot.authoring.check import check_folder

    with _without_garbage_collection():
        report = check_folder(folder)
        if wants_json:
            print(json.dumps(as_json(report, strict=strict), indent=2))
        else:
            _show(as_text(report, show_all=show_all))
    raise typer.Exit(0 if report.passes(strict=strict) else 1)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Nearly all that the check builds stays in use, so collecting garbage would only slow it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _show(lines: Iterable["Text"]) -> None:
    from rich.console import Console

    console = Console(soft_wrap=True)
    for line in lines:
        console.print(line)
