"""A journey goes through the official client and real OAuth."""

import pytest
from anyio.from_thread import start_blocking_portal

from skillpilot.client.connection import connect
from tests.support.chat import Chat

ERAS = {"legacy": "2025-11-25", "auto": "2026-07-28"}


@pytest.fixture(scope="module", params=ERAS, ids=ERAS.values())
def official_client(request, live):
    """Sends tool calls through the official client, signed in by its own OAuth flow."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(connect(live.host(), request.param)) as connection,
    ):
        client = connection.client
        assert client.protocol_version == ERAS[request.param]

        def send(tool, arguments):
            answer = portal.call(client.call_tool, tool, arguments)
            return answer.model_dump(by_alias=True, exclude_none=True)

        yield send


@pytest.fixture(params=["de", "en"])
def language(request):
    return request.param


@pytest.fixture
def start_chat(live, official_client, language):
    """Afterwards, checks every chat for what must never reach one, or a log."""
    chats = []

    def start(learner=None, **fields):
        learner = learner or live.new_learner()
        launch = live.launch(learner, language, **fields).raise_for_status().json()
        assert learner not in str(launch)
        chat = Chat(official_client, launch["learningSessionId"])
        chat.learner, chat.prompt = learner, launch["prompt"]
        chats.append(chat)
        return chat

    yield start
    for chat in chats:
        seen = str(chat.results) + live.log
        for secret in (
            chat.learner,
            chat.session,
            "spa_",
            "spr_",
            "spo_",
            live.host().client_secret,
        ):
            assert secret not in seen
        for tool, result in chat.results:
            assert (
                result.get("structuredContent", {}).get("communicationLocale", language) == language
            )
            assert tool.endswith("evaluation") or "passingPoints" not in str(result)
