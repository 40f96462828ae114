import json

import pytest

from tests.support.chat import TOOLS
from tests.support.cockpit import Cockpit

ERAS = {"legacy": "2025-11-25", "auto": "2026-07-28"}


@pytest.mark.parametrize("mode", ERAS, ids=ERAS.values())
@pytest.mark.parametrize("provider", ["openai", "claude"])
def test_the_typescript_client_completes_a_lesson(live, node, provider, mode):
    chat = live.chat(provider=provider)
    connection = {
        "url": live.host(provider).mcp_url,
        "token": live.sign_in(provider)["access_token"],
        "learningSessionId": chat.session,
        "mode": mode,
    }

    report = json.loads(node("with-token.js", stdin=json.dumps(connection)))

    assert report["protocolVersion"] == ERAS[mode]
    assert set(report["called"]) == set(report["listed"]) == set(TOOLS.values())
    assert report["refusal"]["isError"]
    assert report["refusal"]["content"][0]["text"].startswith("SESSION_REQUIRED: ")
    statuses = Cockpit(live, chat.learner).statuses()
    assert {statuses[goal_id] for goal_id in report["mastered"]} == {"mastered"}
    assert chat.context()["progress"]["masteredAtomic"] == len(report["mastered"])
