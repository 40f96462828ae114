"""`skillpilot curriculum`."""

import gc
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from skillpilot.cli.local import system_language

if TYPE_CHECKING:
    from rich.text import Text

app = typer.Typer(help="Tools for the authors of curricula.", no_args_is_help=True)

Language = Annotated[
    Literal["de", "en"] | None,
    typer.Option("--lang", help="The language to use.", show_default="this computer's"),
]


@app.command()
def template(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new .xlsx file.")],
    language: Language = None,
) -> None:
    """Write a spreadsheet with an example, to fill in and import."""
    from skillpilot.cli.importing import write_template

    _print_any_script()
    raise typer.Exit(write_template(file.expanduser(), language or system_language()))


@app.command("import")
def import_(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Spreadsheets, Anki decks or CASE packages."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The curriculum's folder.")],
    id_: Annotated[
        str,
        typer.Option(
            "--id",
            metavar="ID",
            help="Progress is stored under it.",
            show_default="that of the same material in DIR, or one made from the title",
        ),
    ] = "",
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="What learners see.", show_default="from the files")
    ] = "",
    language: Language = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and write nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before goals go.")] = False,
    replace_edited: Annotated[
        bool,
        typer.Option(
            "--replace-edited", help="Replace imported files that were edited, with a copy."
        ),
    ] = False,
    show_all: Annotated[bool, typer.Option("--all", help="Do not shorten long lists.")] = False,
) -> None:
    """Turn spreadsheets, Anki decks and CASE packages into one curriculum, and check it."""
    from skillpilot.cli.importing import ImportCommand

    command = ImportCommand(
        files=[file.expanduser() for file in files],
        out=out.expanduser(),
        curriculum_id=id_,
        title=title,
        language=language or system_language(),
        is_dry_run=dry_run,
        may_ask=not yes and sys.stdin.isatty() and sys.stdout.isatty(),
        replaces_edited=replace_edited,
        shows_all=show_all,
    )
    _print_any_script()
    raise typer.Exit(command.run())


@app.command()
def check(
    folder: Annotated[
        Path,
        typer.Argument(
            exists=True, file_okay=False, metavar="DIR", help="A folder of curriculum files."
        ),
    ],
    for_ci: Annotated[bool, typer.Option("--json", help="Print every finding as JSON.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    show_all: Annotated[bool, typer.Option("--all", help="Do not shorten long lists.")] = False,
) -> None:
    """Report the faults in curriculum files. Exits with 1 on an error."""
    from skillpilot.authoring.as_json import as_json
    from skillpilot.authoring.as_text import as_text
    from skillpilot.authoring.check import check_folder

    with _without_garbage_collection():
        report = check_folder(folder)
        if for_ci:
            print(json.dumps(as_json(report, strict=strict), indent=2))
        else:
            _show(as_text(report, show_all=show_all))
    raise typer.Exit(0 if report.passes(strict=strict) else 1)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Nearly all that the check builds lives to the end, and collections would only rescan it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _show(lines: Iterable["Text"]) -> None:
    from rich.console import Console

    _print_any_script()
    console = Console(soft_wrap=True)
    for line in lines:
        console.print(line)


def _print_any_script() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Titles may be in any script.
