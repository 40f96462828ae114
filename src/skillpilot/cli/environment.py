"""The settings and the database that a command finds where it is run."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from dotenv import dotenv_values

from skillpilot.config.deployment import Deployment, deployment_of
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import ENV_PREFIX, Settings

if TYPE_CHECKING:
    from skillpilot.store.database import Database

ENV_FILE = Path(".env")
_ELSEWHERE = "If a server runs already, run this in its folder."
_NO_DATABASE = "There is no database at {}. Start `serve` first, and run this in its folder."


def deployment_with(**flags: Any) -> Deployment:
    """The deployment that the settings here describe. The flags that were given override them.

    It leaves no data folder behind, which would make a wrong folder look right the next time.
    """
    settings = _settings_with(flags)
    if settings.data_dir.exists():
        return deployment_of(settings)
    with TemporaryDirectory() as scratch:
        deployment = deployment_of(settings.model_copy(update={"data_dir": Path(scratch)}))
        if any(Path(scratch).iterdir()):
            warn(f"There is no {settings.data_dir} here. {_ELSEWHERE}")
    return replace(deployment, settings=settings)


def deployment_to_serve(**flags: Any) -> Deployment:
    """The same, but generated secrets are kept, so that a later `serve` has them too."""
    settings = _settings_with(flags)
    was_there = settings.data_dir.exists()
    deployment = deployment_of(settings)
    if settings.data_dir.exists() and not was_there:
        warn(f"There was no {settings.data_dir}, so its local secrets are new. {_ELSEWHERE}")
    return deployment


def _settings_with(flags: dict[str, Any]) -> Settings:
    warn_of_unknown_settings()
    return Settings(**{name: value for name, value in flags.items() if value})


@contextmanager
def stored_data(deployment: Deployment) -> Iterator["Database"]:
    """Opens the database, which must exist.

    Run in the wrong folder, a command such as `revoke` would otherwise report success on a new,
    empty database.
    """
    from skillpilot.store.migrate import open_database, sqlite_file

    settings = deployment.settings
    if not (settings.database_url or settings.data_dir.exists()):
        raise ConfigurationError(_NO_DATABASE.format(settings.data_dir))
    url = deployment.database_url
    if url.startswith("sqlite:///") and (file := sqlite_file(url)) and not file.is_file():
        raise ConfigurationError(_NO_DATABASE.format(file))
    with closing(open_database(url)) as database:
        yield database


def read_env_file() -> dict[str, str | None]:
    try:
        return dotenv_values(ENV_FILE, encoding="utf-8-sig") if ENV_FILE.is_file() else {}
    except OSError as error:
        raise ConfigurationError(
            f"Cannot read .env: {error.strerror}. Run this in the server's folder, as its user."
        ) from None


def warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def warn_of_unknown_settings() -> None:
    """This only warns, since after a rollback the `.env` may hold a later release's settings."""
    known = [name.upper() for name in Settings.model_fields]
    in_file = {name.upper() for name in read_env_file()}
    all_given = in_file | {name.upper() for name in os.environ}
    for given in sorted(all_given):
        name = given.removeprefix(ENV_PREFIX)
        if name != given and name not in known:
            hints = [
                f" Did you mean {ENV_PREFIX}{each}?" for each in get_close_matches(name, known, 1)
            ]
            warn(f"{given} is no setting, and is ignored.{''.join(hints)}")
        elif given in in_file and given in known and ENV_PREFIX + given not in all_given:
            warn(f"{given} in .env is ignored. Did you mean {ENV_PREFIX}{given}?")
