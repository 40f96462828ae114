"""A revocation also stops what is already under way."""

from datetime import UTC, datetime

import pytest

from skillpilot.access import revocation
from skillpilot.coach.runtime.service import Coach
from skillpilot.store.migrate import open_database
from tests.support.actions import Actions, new_start_code, visible


@pytest.fixture
def revoke_before_the_write(monkeypatch):
    """Everything is revoked between the check of a credential and the learner's lock."""

    def arrange(server):
        visit, revoked_at = Coach.visit, datetime.now(UTC)

        def revoking(coach, *arguments, **options):
            database = open_database(server.deployment.database_url)
            with database.write() as connection:
                revocation.end_all(connection, None, revoked_at)
            database.close()
            return visit(coach, *arguments, **options)

        monkeypatch.setattr(Coach, "visit", revoking)

    return arrange


def test_a_tool_call(start, revoke_before_the_write):
    server = start()
    chat = server.chat()
    revoke_before_the_write(server)
    chat.refused("SESSION_REQUIRED", "curriculum", curriculumId="demo")


def test_an_action_and_a_redemption(start, revoke_before_the_write):
    server = start()
    gpt = visible(server)
    code = gpt.call("state")["selection"]["selectionReference"]
    revoke_before_the_write(server)
    gpt.call("choice", 401, selectionReference=code, choiceNumber=1)

    start_code = new_start_code(server, gpt.learner)
    Actions(server, "/api/ai/en").call("chat-start/redeem", 410, startCode=start_code)
