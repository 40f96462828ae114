"""The coach of a data folder, with its one learner."""

import uuid
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfoNotFoundError

from tzlocal import get_localzone

from skillpilot.access.keys import hash_skillpilot_id
from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.reloading import Reloader
from skillpilot.coach.service import Coach
from skillpilot.config.data_folder import kept_secret
from skillpilot.config.deployment import Deployment
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import Settings
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.curriculum.watching import WatchedFolder
from skillpilot.local.address import CockpitAddress
from skillpilot.local.commands import command, for_shell
from skillpilot.local.folder import DataFolder
from skillpilot.local.login import login_url, open_in_browser
from skillpilot.store import learners
from skillpilot.store.migrate import open_database


class LocalTutor:
    def __init__(self, folder: DataFolder, curricula: Path | None, *, reload: bool = False) -> None:
        self._folder = folder
        self._watched = WatchedFolder(curricula or DEMO_FOLDER) if reload else None
        catalogue = usable_catalogue(curricula, self._watched)
        database = open_database(folder.database_url)
        self.address = CockpitAddress(folder, curricula)
        self.coach = Coach(_deployment(folder, self.address.url), catalogue, database)
        self.open_command = for_shell(command("open", folder.path, curricula, reload=reload))
        # The learner's ID is derived, so that there is no second secret to keep.
        self._id = str(uuid.UUID(self.coach.signer.hash("the learner")[:32], version=4))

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

    def skillpilot_id_for(self, ticket: str) -> str | None:
        if not self._folder.redeem_ticket(ticket):
            return None
        self.learner()
        return self._id

    def open_browser(self, query: str) -> bool:
        return open_in_browser(login_url(self._folder, self.coach.deployment.base_url, query))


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
