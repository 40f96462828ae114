"""What the local coach needs before its database, which takes as long again to load."""

import os
from datetime import datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfoNotFoundError

from tzlocal import get_localzone

from skillpilot.config.data_folder import kept_secret
from skillpilot.config.deployment import Deployment
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.curriculum.watching import WatchedFolder
from skillpilot.local.address import CockpitAddress
from skillpilot.local.folder import DataFolder


class Preparation:
    def __init__(self, folder: DataFolder, curricula: Path | None, *, reload: bool = False) -> None:
        os.umask(0o077)  # A data folder that the user has made may be open to others.
        self.folder = folder
        self.watched = WatchedFolder(curricula or DEMO_FOLDER) if reload else None
        self.catalogue = usable_catalogue(curricula, self.watched)
        self.address = CockpitAddress(folder, curricula)
        self.deployment = _deployment(folder, self.address.url)


def usable_catalogue(curricula: Path | None, watched: WatchedFolder | None = None) -> Catalogue:
    catalogue = watched.load().catalogue if watched else load_catalogue(curricula or DEMO_FOLDER)
    if not catalogue.curricula:
        raise ConfigurationError(
            f"{curricula} holds no curriculum. `skillpilot curriculum check DIR` says why."
        )
    return catalogue


def _local_zone() -> tzinfo | None:
    try:
        return get_localzone()
    except ZoneInfoNotFoundError:
        return datetime.now().astimezone().tzinfo  # TZ may be a rule that has no name.


def _deployment(folder: DataFolder, base_url: str) -> Deployment:
    # No setting is read, since a chat app may start this in a folder with any `.env`.
    settings = Settings.model_construct(
        data_dir=folder.path,
        time_zone=_local_zone(),
        rate_limit_enabled=False,
        # The size is as much as an export can hold and still be imported.
        materials_per_learner=1000,
        material_mb_per_learner=40,
    )
    secret = kept_secret(folder.path / "signing_secret.key")
    return Deployment(settings, base_url, secret, hosts={}, action_key=None, metrics_token=None)
