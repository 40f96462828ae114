"""The official clients at the open endpoint, knowing only its URL."""

import asyncio
import json
from urllib.parse import parse_qsl, urlsplit

import httpx2
import mcp
import pytest
from mcp.client import oauth

from skillpilot.client.connection import Chat
from skillpilot.client.lesson import Lesson
from tests.support.chat import TOOLS
from tests.support.cockpit import Cockpit
from tests.support.documents import app_site
from tests.support.server import in_a_thread


@pytest.fixture(params=["registration", "document"])
def document_url(request, tmp_path, monkeypatch):
    with app_site(tmp_path, monkeypatch) as site:
        yield site.url if request.param == "document" else None


@pytest.fixture
def server(storage, document_url):
    with in_a_thread(**storage) as running:
        yield running


def mastered_by(server, learner):
    statuses = Cockpit(server, learner).statuses()
    return {goal_id for goal_id, status in statuses.items() if status == "mastered"}


async def python_lesson(url, session, document_url):
    """Returns the client's ID, and the lesson."""
    asked = {}

    async def press_connect(auth, challenge):
        address = (await auth.start_authorization(challenge, session_id="browser")).url
        asked.update(parse_qsl(urlsplit(address).query))
        async with httpx2.AsyncClient() as browser:
            (await browser.get(address)).raise_for_status()
            answer = await browser.post(address.partition("?")[0], data=asked)
        await auth.finish_authorization(answer.headers["location"], session_id="browser")

    app = oauth.OAuthApp(
        "interop",
        store=oauth.InMemoryOAuthStore(),
        redirect_uri="http://127.0.0.1:50123/{issuer_hash}/callback",
        client_metadata_url=document_url,
        authorization_handler=press_connect,
    )
    async with mcp.Client(url, auth=app.auth(url, user_id="learner")) as client:
        lesson = Lesson(Chat(client, session), lambda *_, **__: None)
        await lesson.set_up()
        await lesson.learn(most_goals=12)
    return asked["client_id"], lesson


def test_the_python_client_finishes_a_lesson(server, document_url):
    chat = server.chat(provider="open")
    client_id, lesson = asyncio.run(
        python_lesson(server.host("open").mcp_url, chat.session, document_url)
    )
    assert client_id.startswith(document_url or "app-")
    assert {"memory", "exam"} < set(lesson.kinds_done)
    assert len(mastered_by(server, chat.learner)) >= len(lesson.kinds_done)


def test_the_typescript_client_finishes_a_lesson(server, document_url, node):
    chat = server.chat(provider="open")
    connection = {"url": server.host("open").mcp_url, "learningSessionId": chat.session}
    connection |= {"clientMetadataUrl": document_url} if document_url else {}
    report = json.loads(node("by-url.js", stdin=json.dumps(connection)))
    assert report["clientId"].startswith(document_url or "app-")
    assert set(report["called"]) == set(TOOLS.values())
    assert set() < set(report["mastered"]) <= mastered_by(server, chat.learner)
