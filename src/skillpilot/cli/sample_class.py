"""`skillpilot demo --class`."""

import signal
import socket
from contextlib import closing, suppress

import uvicorn

from skillpilot.app import create_app
from skillpilot.coach.runtime.declined import Declined
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.sample_class import open_sample_class
from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.deployment import deployment_of
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.learning.refusal import Refusal
from skillpilot.store.migrate import open_database


def serve_sample_class(settings: Settings, listener: socket.socket, language: str) -> None:
    """Serves until it is interrupted."""
    # SIGTERM acts like Ctrl+C, so that the caller removes the temporary folder after either.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    deployment, wording = deployment_of(settings), wording_for(language)
    with suppress(KeyboardInterrupt):
        print(wording("sample", "starting"), flush=True)
        catalogue = load_catalogue(settings.curricula or DEMO_FOLDER)
        with closing(open_database(deployment.database_url)) as database:
            try:
                sample = open_sample_class(Coach(deployment, catalogue, database), wording)
            except (Declined, Refusal):
                raise ConfigurationError(
                    "No class can learn this. `skillpilot curriculum check DIR` says why."
                ) from None
        config = uvicorn.Config(create_app(settings), log_config=None, ws="none")
        link = f"{deployment.base_url}/teacher#enter={sample.teacher_key}"
        print(wording("sample", "notice", join_link=sample.join_link), link, sep="\n", flush=True)
        uvicorn.Server(config).run([listener])
