"""The coach of a data folder, with its one learner."""

import os
import uuid
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfoNotFoundError

from tzlocal import get_localzone

from skillpilot.access.keys import hash_skillpilot_id, new_skillpilot_id
from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.runtime.reloading import Reloader
from skillpilot.coach.runtime.service import Coach
from skillpilot.config.data_folder import kept_secret
from skillpilot.config.deployment import Deployment
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.curriculum.watching import WatchedFolder
from skillpilot.local.address import CockpitAddress
from skillpilot.local.folder import DataFolder
from skillpilot.local.login import Login, open_in_browser
from skillpilot.store import learners
from skillpilot.store.migrate import open_database


class LocalTutor:
    def __init__(self, folder: DataFolder, curricula: Path | None, *, reload: bool = False) -> None:
        os.umask(0o077)  # A data folder that the user has made may be open to others.
        self._watched = WatchedFolder(curricula or DEMO_FOLDER) if reload else None
        catalogue = usable_catalogue(curricula, self._watched)
        database = open_database(folder.database_url)
        self.address = CockpitAddress(folder, curricula)
        self.coach = Coach(_deployment(folder, self.address.url), catalogue, database)
        # The learner's ID is derived, so that there is no second secret to keep.
        self._id = str(uuid.UUID(self.coach.signer.hash("the learner")[:32], version=4))
        self._key = new_skillpilot_id()

    def reloading(self) -> AbstractContextManager[None]:
        return Reloader(self.coach, self._watched).running() if self._watched else nullcontext()

    def learner(self) -> Permit:
        """Creates the learner at the first start, and again if the cockpit has deleted them."""
        try:
            return self.coach.find_learner(self._id)
        except UnknownLearner:
            with self.coach.database.write() as connection:
                id_hash = str(hash_skillpilot_id(self._id))
                learners.claim_only(connection, id_hash, datetime.now(UTC))
        return self.coach.find_learner(self._id)

    @property
    def reopen_key(self) -> str:
        """The cockpit takes no ID as a key here, and browsers have kept this one since 1.1.0."""
        return self._id

    def key_for(self, ticket: str) -> str | None:
        if not self.address.tickets.redeem(ticket):
            return None
        self.learner()
        return self._key

    def skillpilot_id_for(self, key: str) -> str | None:
        return self._id if hash_skillpilot_id(key) == hash_skillpilot_id(self._key) else None

    def new_login(self, query: str = "") -> Login:
        return self.address.tickets.issue(f"{self.address.url}/{'?' * bool(query)}{query}")

    def open_browser(self, query: str) -> bool:
        return open_in_browser(self.new_login(query).page)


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
        data_dir=folder.path, time_zone=_local_zone(), rate_limit_enabled=False
    )
    secret = kept_secret(folder.path / "signing_secret.key")
    return Deployment(settings, base_url, secret, hosts={}, action_key=None, metrics_token=None)
