"""The tools without the MCP transport, for tests that make thousands of calls."""

import json
from contextlib import contextmanager

from skillpilot import Settings
from skillpilot.coach.cockpit.launch import launch
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.deployment import deployment_of
from skillpilot.config.providers import Provider
from skillpilot.store.migrate import open_database
from skillpilot.surfaces.cockpit.panel.handlers import PanelSurface
from skillpilot.surfaces.mcp.dispatch import Admission, Dispatcher
from skillpilot.surfaces.mcp.http import offering_for
from tests.support.chat import Chat
from tests.support.migrated import migrated


class Direct:
    def __init__(self, coach):
        self.coach = coach
        host = coach.deployment.hosts[Provider.OPENAI]
        self._dispatcher = Dispatcher(
            coach, offering_for(coach.deployment, host), PanelSurface(coach)
        )

    def chat(self, language="en", learner_id=None):
        learner = self.coach.find_learner(learner_id or self.coach.create_learner())
        wording = wording_for(language)

        def start(visit):
            return launch(self.coach, visit, Provider.OPENAI, wording, None, None).session.token

        return self.resume(self.coach.visit(learner, wording, start, writes=True))

    def resume(self, session):
        return Chat(self._send, session)

    def _send(self, tool, arguments):
        session = self.coach.find_session(arguments["learningSessionId"], Provider.OPENAI)
        result, structured, *_ = self._dispatcher.call(tool, arguments, Admission(session))
        fields = result.model_dump(by_alias=True, exclude_none=True)
        return fields | ({"structuredContent": json.loads(structured)} if structured else {})


@contextmanager
def direct(catalogue, storage):
    deployment = deployment_of(Settings(_env_file=None, **migrated(storage)))
    database = open_database(deployment.database_url)
    try:
        yield Direct(Coach(deployment, catalogue, database))
    finally:
        database.close()
