"""Learners in known states, with live credentials for every surface."""

import re
from functools import cached_property
from typing import NamedTuple

import requests
from cachetools.func import ttl_cache

from tests.fuzz.teachers import Desk
from tests.support.actions import Visible
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import Cockpit
from tests.support.material import sheet

SCENE_GOALS = {"teaching": "math-vectors", "recall": "math-cards", "exam": "math-exam"}
SCENES = ["new", "personalizing", "choosing", *SCENE_GOALS]
_SECRET_FIELD = re.compile(
    r'"(?:skillpilotId|learningSessionId|chatSessionToken|startCode|teacherKey)": ?"([^"]+)"'
)


class Scene(NamedTuple):
    """A state in the demo curriculum, and the ids that fit it."""

    export: dict | None
    ids: dict


def play_scenes(server):
    """One learner goes through them all. Others then get there with a single import."""
    chat = server.chat()
    cockpit = Cockpit(server, chat.learner)
    always = {"curriculumId": "demo", "selectedCurriculum": "demo", "goalIds": ["math"]}
    scenes = {"new": Scene(None, always)}

    def keep(name, **ids):
        scenes[name] = Scene(cockpit.export(), always | ids)

    keep("personalizing", optionId=chat.call("curriculum", curriculumId="demo")["options"][0]["id"])
    chat.set_up_demo()
    chat.master(*BEFORE_DEMO_EXAM)
    keep("choosing", goalId="math-vectors")
    for name, goal_id in SCENE_GOALS.items():
        chat.call("activate", goalId=goal_id, redirect=True)
        keep(name, goalId=goal_id, cardId="power")
    return scenes


class Stage:
    """A server to fuzz. It notes every secret that the server hands out."""

    def __init__(self, server, own_computer=None, mirror=None):
        self.server = server
        self.own_computer = own_computer
        self.mirror = mirror
        self.url = server.address
        self.secrets = set()
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.hooks["response"].append(self._note_secrets)
        server.http.event_hooks["response"].append(self._note_secrets)
        # A long run outlasts an access token, which is valid for an hour.
        self.access_token = ttl_cache(ttl=1800)(self._sign_in)
        self.scenes = play_scenes(server)

    def call(self, method, path, bearer="", body=None):
        """A request that prepares or observes, and so has to succeed."""
        headers = {"Authorization": f"Bearer {bearer}".strip()}
        response = self.session.request(
            method, self.url + path, json=body, headers=headers, timeout=60
        )
        assert response.status_code == 200, f"{method} {path}: {response.text}"
        return response.json()

    def _sign_in(self, provider):
        code = self.server.authorize(provider)["code"]
        tokens = self.server.exchange(code, provider).raise_for_status().json()
        self.secrets |= {code, tokens["access_token"], tokens["refresh_token"]}
        return tokens["access_token"]

    def _note_secrets(self, response, **_):
        self.secrets.update(_SECRET_FIELD.findall(response.text))


class Learner:
    """The learner and their sessions are made when they are first needed."""

    def __init__(self, stage, scene):
        self.stage = stage
        self.scene = stage.scenes[scene]
        self.desk = Desk(stage.server, lambda: Learner(stage, "exam"))
        self.forget_sessions()

    @cached_property
    def id(self):
        created = self.stage.call("POST", "/api/ui/learners")["skillpilotId"]
        if self.scene.export:
            self.stage.call("POST", "/api/ui/me/import", created, self.scene.export)
        return created

    def take_id(self, skillpilot_id):
        self.id = skillpilot_id
        self.forget_sessions()

    def forget_sessions(self):
        self._chat_token = None
        self._mcp_sessions = {}

    def has_access(self):
        """Whether the ID, or any session that was started with it, still opens something."""
        server = self.stage.server
        responses = [Cockpit(server, self.id).send("GET")]
        if self._chat_token:
            responses.append(Visible(server, self._chat_token).send("state"))
        chats = [
            server.resume(session, provider, self.stage.access_token(provider))
            for provider, session in self._mcp_sessions.items()
        ]
        return any(each.is_success for each in responses) or any(
            not chat.raw("context").get("isError") for chat in chats
        )

    def get(self, path=""):
        return self.stage.call("GET", f"/api/ui/me/{path}".rstrip("/"), self.id)

    def export(self):
        return self.get("export/v3") | {"exportedAt": None}

    @property
    def chat_token(self):
        self._chat_token = self._chat_token or self._start("visible-chat-start")["chatSessionToken"]
        return self._chat_token

    @cached_property
    def own_course(self):
        body = {"files": [sheet("Rocks,Magma,magma,", "Rocks,Basalt,basalt,")]}
        return self.stage.call("POST", "/api/ui/me/materials", self.id, body)["curriculumId"]

    def start_code(self):
        return self._start("chat-start")["startCode"]

    def mcp_session(self, provider, language):
        if provider not in self._mcp_sessions:
            launch = {"communicationLocale": language, "providerEligibilityConfirmed": True}
            path = f"{provider}/v1/launch"
            started = (
                self.stage.call("POST", f"/api/ui/me/{path}", self.id, launch)
                if provider == "open"
                else self._start(path, launch)
            )
            self._mcp_sessions[provider] = started["learningSessionId"]
        return self._mcp_sessions[provider]

    def selection_reference(self):
        path = f"/api/ai/en/sessions/{self.chat_token}/visible/state"
        state = self.stage.call("GET", path, self.stage.server.deployment.action_key)
        return state["selection"]["selectionReference"]

    def _start(self, path, body=None):
        return self.stage.call("POST", f"/api/ui/learners/{self.id}/{path}", body=body)
