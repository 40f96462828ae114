"""The tool calls of one chat app, all made for the data folder's learner."""

from skillpilot.access.permits import Permit
from skillpilot.coach.texts.wording import wording_for
from skillpilot.local.tutor import LocalTutor
from skillpilot.serving.problems import problem_of
from skillpilot.surfaces.cockpit.panel.handlers import PanelSurface
from skillpilot.surfaces.mcp.dispatch import Admission, Dispatcher, Offering, Reply
from skillpilot.surfaces.mcp.failures import failure
from skillpilot_generated.wire import Json

_CONTEXT_TOOL = "get_skillpilot_context"


class LocalCalls:
    def __init__(self, tutor: LocalTutor, contract: Json, language: str) -> None:
        self.tutor = tutor
        offering, panel = Offering("mcp-local", contract), PanelSurface(tutor.coach)
        self._dispatcher = Dispatcher(tutor.coach, offering, panel)
        self._language = language
        self._reported: str | None = None

    def call(self, name: str, arguments: Json) -> Reply:
        """Without a session, a chat is in the curriculum that it was last told of (rule 13)."""
        try:
            caller, learner = self.tutor.learner()
        except Exception as error:
            wording = wording_for(self._language)
            problem = problem_of(error, wording, name)
            return Reply(failure(problem, wording, self.tutor.address.url))
        permit = Permit(caller._replace(language=self._language), learner)
        admission = Admission(permit if name == _CONTEXT_TOOL else permit.naming(self._reported))
        reply = self._dispatcher.call(name, arguments, admission)
        if not reply.result.is_error:
            self._reported = reply.curriculum_id
        return reply
