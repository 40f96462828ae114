"""The fuzzing fails for each fault that is planted in a handler."""

import socket
from threading import Thread

import httpx2
import pytest
import uvicorn
from pydantic import create_model
from schemathesis.core.failures import FailureGroup

from skillpilot import Settings, create_app
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.serving.actions import ActionSurface
from skillpilot.surfaces.cockpit.handlers import Handlers as Cockpit
from skillpilot.surfaces.mcp.handlers import Handlers as Mcp
from skillpilot.surfaces.start_code.handlers import Handlers as StartCode
from skillpilot.surfaces.visible.handlers import Handlers as Visible
from skillpilot_generated.cockpit_v2.models import Done
from tests.fuzz.fuzzer import Fuzzer
from tests.fuzz.learners import Stage
from tests.fuzz.sequences import fuzz_sequences
from tests.fuzz.targets import TARGETS, targets_of
from tests.support.server import Server


@pytest.fixture(scope="module")
def stage(new_storage):
    """A server in a thread, where a test can replace its handlers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        settings = Settings(_env_file=None, port=listener.getsockname()[1], **new_storage())
        running = uvicorn.Server(uvicorn.Config(create_app(settings), log_config=None, ws="none"))
        thread = Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        address = f"http://127.0.0.1:{settings.port}"
        with httpx2.Client(base_url=address, timeout=60) as http:
            server = Server(settings, http)
            server.address = address
            yield Stage(server)
        running.should_exit = True
        thread.join()


@pytest.fixture
def plant(monkeypatch):
    """Puts `fault(handler, caller, …)` in the place of a handler."""

    def replace(handlers, name, fault):
        real = getattr(handlers, name)
        monkeypatch.setattr(
            handlers, name, lambda self, *args, **query: fault(real.__get__(self), *args, **query)
        )

    return replace


@pytest.fixture
def complaint(stage):
    """Fuzzes an operation or tool, expects that to fail, and gives the report."""

    def fuzz(document, name, **budget):
        [target] = [each for each in targets_of(document) if each.name == name]
        with pytest.raises((AssertionError, FailureGroup)) as failure:
            Fuzzer(stage, target).run(**budget)
        return str(failure.value)

    return fuzz


@pytest.mark.parametrize(
    ("handlers", "handler", "document", "name"),
    [
        (Cockpit, "get_overview", "cockpit-v2", "getOverview"),
        (Visible, "get_visible_state", "visible-session-de-v1", "getVisibleState"),
        (StartCode, "get_learner_state", "start-code-en-v1", "getLearnerState"),
        (Mcp, "get_skillpilot_context", "mcp-openai-v1", "get_skillpilot_context"),
    ],
)
def test_an_undeclared_field_is_found(plant, complaint, handlers, handler, document, name):
    def add_field(real, *arguments, **query):
        result = real(*arguments, **query)
        return create_model("Wider", __base__=type(result), surplus=(int, 1))(**dict(result))

    plant(handlers, handler, add_field)
    report = complaint(document, name)
    assert "violates schema" in report and "'surplus' was unexpected" in report


@pytest.mark.parametrize(
    ("handlers", "handler", "document", "name"),
    [
        (
            Visible,
            "start_visible_verified_recall",
            "visible-session-en-v1",
            "startVisibleVerifiedRecall",
        ),
        (
            Mcp,
            "start_skillpilot_verified_recall",
            "mcp-openai-v1",
            "start_skillpilot_verified_recall",
        ),
    ],
)
def test_a_crash_on_one_value_deep_in_a_lesson_is_found(
    plant, complaint, handlers, handler, document, name
):
    def crash(real, caller, body):
        result = real(caller, body)
        if body.batch_size == 19:
            raise IndexError
        return result

    plant(handlers, handler, crash)
    report = complaint(document, name)
    assert "Server error" in report and ": 19" in report


def test_a_crash_on_a_rare_character_is_found_by_a_longer_run(plant, complaint):
    def crash(real, visit, body):
        if any(ord(character) > 0xFFFF for character in body.prompt_context or ""):
            raise UnicodeError
        return real(visit, body)

    plant(Cockpit, "start_chat_with_code", crash)
    assert "Server error" in complaint("cockpit-v2", "startChatWithCode", examples=1000)


def test_an_operation_that_only_refuses_is_found(plant, complaint):
    def refuse(real, dialogue, body):
        raise Refusal(Reason.NOT_ACTIVE)

    plant(Visible, "set_visible_mastery", refuse)
    assert "Refused despite real ids" in complaint("visible-session-en-v1", "setVisibleMastery")


def test_a_key_that_is_not_checked_is_found(monkeypatch, complaint):
    monkeypatch.setattr(ActionSurface, "check_key", lambda self, call: None)
    assert "without authentication" in complaint("start-code-de-v1", "listLandscapes")


def test_a_deletion_that_deletes_nothing_is_found(stage, plant):
    plant(Cockpit, "delete_learner", lambda real, visit: Done(done=True))
    with pytest.raises(AssertionError, match="still gives access"):
        fuzz_sequences(stage, "planted", [TARGETS["cockpit-v2:deleteLearner"]], examples=1)


def test_a_read_that_writes_is_found(stage, plant):
    def write_too(real, visit):
        real.__self__.coach.visit(
            visit._permit,
            visit.wording,
            lambda own: own.switch_to("demo"),
            writes=True,
        )
        return real(visit)

    plant(Cockpit, "get_history", write_too)
    with pytest.raises(AssertionError, match="changed the learner"):
        fuzz_sequences(stage, "planted", [TARGETS["cockpit-v2:getHistory"]], examples=1)
