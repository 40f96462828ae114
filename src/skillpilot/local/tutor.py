"""The coach of a data folder, with its one learner."""

import uuid
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import UTC, datetime

from skillpilot.access.keys import hash_skillpilot_id, new_skillpilot_id
from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.coach.runtime.reloading import Reloader
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.zones import follow_the_server
from skillpilot.coach.texts.wording import wording_for
from skillpilot.local.login import Login, open_in_browser
from skillpilot.local.preparation import Preparation
from skillpilot.store import learners
from skillpilot.store.migrate import open_database


class LocalTutor:
    def __init__(self, preparation: Preparation) -> None:
        self._watched = preparation.watched
        self.address = preparation.address
        database = open_database(preparation.folder.database_url)
        self.coach = Coach(preparation.deployment, preparation.catalogue, database)
        # The learner's ID is derived, so that there is no second secret to keep.
        self._id = str(uuid.UUID(self.coach.signer.hash("the learner")[:32], version=4))
        self._key = new_skillpilot_id()
        with suppress(UnknownLearner):
            self._follow_the_computer(self.coach.find_learner(self._id))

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
        self._follow_the_computer(self.coach.find_learner(self._id))
        return self.coach.find_learner(self._id)

    def _follow_the_computer(self, learner: Permit) -> None:
        self.coach.visit(learner, wording_for(), follow_the_server, writes=True)

    @property
    def reopen_key(self) -> str:
        """The cockpit takes no ID as a key here, and browsers have kept this one since 1.1.0."""
        return self._id

    @property
    def origin(self) -> str:
        return self.address.tickets.origin

    def key_for(self, ticket: str) -> str | None:
        if not self.address.tickets.redeem(ticket):
            return None
        self.learner()
        return self._key

    def skillpilot_id_for(self, key: str) -> str | None:
        return self._id if hash_skillpilot_id(key) == hash_skillpilot_id(self._key) else None

    def new_login(self, query: str = "") -> Login:
        return self.address.tickets.issue(query)

    def open_browser(self, query: str) -> bool:
        return open_in_browser(self.new_login(query).page)
