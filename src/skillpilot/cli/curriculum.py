"""`skillpilot curriculum`."""

import gc
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.text import Text

app = typer.Typer(help="Tools for the authors of curricula.", no_args_is_help=True)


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

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Titles may be in any script.
    console = Console(soft_wrap=True)
    for line in lines:
        console.print(line)
