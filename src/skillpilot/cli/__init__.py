"""The `skillpilot` command. Each command imports the server only if it needs it."""

import atexit
import gc
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer
from pydantic import ValidationError

from skillpilot.cli import (
    connect,
    curriculum,
    demo,
    export,
    init,
    local,
    revoke,
    serve,
    setting_faults,
    teacher,
    verify,
    worker,
)
from skillpilot.cli.help import hide_python_types
from skillpilot.config.errors import ConfigurationError

app = typer.Typer(
    help="Turns a learner's own ChatGPT or Claude into a tutor that follows a curriculum.",
    no_args_is_help=True,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    # Typer's own tracebacks could show the values of settings.
    pretty_exceptions_enable=False,
)
_TO_LEARN, _TO_SERVE, _FILES = "To learn", "To run a server", "To import and export"
app.command(rich_help_panel=_TO_LEARN)(connect.connect)
app.command("open", rich_help_panel=_TO_LEARN)(local.open_cockpit)
app.command(rich_help_panel=_TO_LEARN)(demo.demo)
app.command(rich_help_panel=_TO_LEARN)(local.mcp)
for command in (serve.serve, init.init, verify.verify, revoke.revoke):
    app.command(rich_help_panel=_TO_SERVE)(command)
app.add_typer(curriculum.app, name="curriculum", rich_help_panel=_FILES)
app.add_typer(export.app, name="export", rich_help_panel=_FILES)
app.add_typer(teacher.app, name="teacher", rich_help_panel=_TO_SERVE)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(version("skillpilot-coach"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Takes the options that come before a command."""


def main() -> None:
    # Searching the imported modules for garbage, also at the exit, would slow every command.
    gc.set_threshold(worker.OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Titles, labels and paths may be in any script, and on Windows a pipe is not UTF-8.
        sys.stdout.reconfigure(errors="backslashreplace")
    hide_python_types()
    try:
        app(prog_name="skillpilot")
    except ValidationError as error:
        sys.exit(setting_faults.described(error))
    except UnicodeDecodeError:
        sys.exit("The .env file is not UTF-8. Save it as UTF-8.")
    except ConfigurationError as error:
        sys.exit(str(error))
    finally:
        _flush_output()


def _flush_output() -> None:
    """After a reader such as `head` has left, Python would report the unwritten rest on exit."""
    try:
        if sys.stdout and not sys.stdout.closed:
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
