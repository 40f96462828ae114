"""`skillpilot mcp` and `skillpilot open`."""

import gc
import logging.config
import signal
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from skillpilot.cli.options import (
    Curricula,
    Language,
    Reload,
    absolute,
    system_language,
    with_json_files,
)
from skillpilot.config.errors import ConfigurationError
from skillpilot.local.folder import DataFolder, default_folder
from skillpilot.monitoring import logs

OwnFolder = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="The folder for your progress.", show_default=str(default_folder())
    ),
]


def mcp(
    curricula: Curricula = None,
    data_dir: OwnFolder = None,
    lang: Language = None,
    reload: Reload = False,
    with_cockpit: Annotated[
        bool, typer.Option("--open", help="Also open your cockpit in the browser, logged in.")
    ] = False,
) -> None:
    """Serve the coach to a chat app on this computer. The app runs this: see `connect`."""
    gc.disable()  # What is built at the start stays in use, so collecting would only slow it.
    from skillpilot.local.preparation import Preparation
    from skillpilot.local.stdio import StdioCoach

    logging.config.dictConfig(logs.configuration())
    # Ctrl+C kills the process, since Python would otherwise wait for the thread that reads the
    # input. That is safe, because every write is a transaction.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    preparation = Preparation(own_folder(data_dir), absolute(curricula), reload=reload)
    coach = StdioCoach(preparation, lang or system_language())
    gc.freeze()
    gc.enable()
    if sys.stdin.isatty():
        coach.loaded()
        _tell("Waiting for a chat app. `skillpilot connect APP` sets one up; Ctrl+D ends this.")
    if with_cockpit:
        threading.Thread(target=coach.loaded().tutor.open_browser, args=[""], daemon=True).start()
    coach.serve()


def open_cockpit(
    only_print: Annotated[
        bool,
        typer.Option(
            "--print", help="Print the login link, which works once, and open no browser."
        ),
    ] = False,
    curricula: Annotated[
        Path | None,
        typer.Option(
            callback=with_json_files,
            metavar="DIR",
            help="A folder of curriculum files.",
            show_default="those that the coach had last",
        ),
    ] = None,
    data_dir: OwnFolder = None,
    reload: Reload = False,
) -> None:
    """Open your cockpit in the browser, logged in.

    If no chat app is running the coach, this command serves the cockpit until you press Ctrl+C.
    """
    from skillpilot.local.address import curricula_in_use
    from skillpilot.local.cockpit import serve_cockpit
    from skillpilot.local.login import open_in_browser
    from skillpilot.local.preparation import Preparation
    from skillpilot.local.tutor import LocalTutor

    if reload:
        logging.config.dictConfig(logs.configuration())
    folder = own_folder(data_dir)
    curricula = absolute(curricula) or curricula_in_use(folder)
    if curricula and not curricula.is_dir():
        raise ConfigurationError(f"{curricula} is gone. Name your curricula with --curricula.")
    tutor = LocalTutor(Preparation(folder, curricula, reload=reload))

    def show() -> None:
        login = tutor.new_login()
        if only_print or not open_in_browser(login.page):
            # Browsers find the run's own host name, but the system's resolver may not.
            for_a_script = login.link.replace(tutor.origin, tutor.address.url, 1)
            print(login.link if sys.stdout.isatty() else for_a_script, flush=True)
        else:
            # A browser in a sandbox, such as a snap, may not read the data folder.
            _tell("If your browser does not show the cockpit, add --print and open that link.")

    if not (listeners := tutor.address.listeners()):
        return show()
    _tell(f"Your cockpit runs at {tutor.address.url} until you press Ctrl+C.")
    threading.Thread(target=show, daemon=True).start()  # The opener may wait for the page.
    with tutor.reloading():
        return serve_cockpit(tutor, listeners)


def own_folder(data_dir: Path | None) -> DataFolder:
    return DataFolder(absolute(data_dir) or default_folder())


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
