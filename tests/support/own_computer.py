"""The cockpit with an owner whose browser is a list, so that no test opens a real one."""

import secrets
import socket
import threading
from contextlib import contextmanager
from datetime import UTC, datetime
from types import SimpleNamespace

import httpx2
import uvicorn
from starlette.applications import Starlette

from skillpilot import Settings
from skillpilot.access.keys import hash_skillpilot_id, new_skillpilot_id
from skillpilot.access.permits import UnknownLearner
from skillpilot.coach.runtime.service import Coach
from skillpilot.config.deployment import deployment_of
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.store import learners
from skillpilot.store.migrate import open_database
from skillpilot.surfaces.cockpit.surface import CockpitSurface
from skillpilot.surfaces.site.files import file_routes
from tests.support.contracts import check_response

NO_HOSTS = {"openai_coach_v1_enabled": False, "open_coach_v1_enabled": False}


class StandInOwner:
    def __init__(self, coach):
        self.id = new_skillpilot_id()
        self.reopen_key = new_skillpilot_id()
        self.origin = coach.deployment.base_url
        self.has_browser = True
        self.opened = []
        self._coach = coach
        self._tickets = set()

    def new_ticket(self):
        self._tickets.add(ticket := secrets.token_urlsafe())
        return ticket

    def key_for(self, ticket):
        return self.learner() if ticket in self._tickets else None

    def skillpilot_id_for(self, key):
        return self.id if key == self.id else None

    def open_browser(self, query):
        if self.has_browser:
            self.opened.append(f"/?{query}#login={self.new_ticket()}")
        return self.has_browser

    def learner(self):
        try:
            self._coach.find_learner(self.id)
        except UnknownLearner:
            with self._coach.database.write() as connection:
                learners.create(connection, hash_skillpilot_id(self.id), datetime.now(UTC))
        return self.id


@contextmanager
def own_computer(**values):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        deployment = deployment_of(Settings(_env_file=None, port=port, **NO_HOSTS, **values))
        database = open_database(deployment.database_url)
        coach = Coach(deployment, load_catalogue(DEMO_FOLDER), database)
        owner = StandInOwner(coach)
        routes = [
            *CockpitSurface(coach, owner).routes(),
            *file_routes(coach.library),
        ]
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_config=None))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        address, hooks = deployment.base_url, {"response": [check_response]}
        try:
            with httpx2.Client(base_url=address, event_hooks=hooks, timeout=60) as http:
                yield SimpleNamespace(address=address, http=http, owner=owner)
        finally:
            server.should_exit = True
            thread.join()
            database.close()
