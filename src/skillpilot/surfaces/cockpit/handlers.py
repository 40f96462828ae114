"""All of the cockpit's operations. Those that start a chat are here, and the rest are mixed in."""

from dataclasses import dataclass

from skillpilot.coach.cockpit.gpt_launch import GptRequest, start_visible_session, start_with_code
from skillpilot.coach.cockpit.launch import Explanation, Intent, Launch, end_chats, launch
from skillpilot.coach.runtime.service import SwitchedOff
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import gpt_wording, wording_for
from skillpilot.config.providers import Provider
from skillpilot.curriculum.model import GoalKind
from skillpilot.surfaces.cockpit.operations.account import AccountHandlers
from skillpilot.surfaces.cockpit.operations.agenda import AgendaHandlers
from skillpilot.surfaces.cockpit.operations.cards import CardHandlers
from skillpilot.surfaces.cockpit.operations.classes import ClassHandlers
from skillpilot.surfaces.cockpit.operations.exams import ExamHandlers
from skillpilot.surfaces.cockpit.operations.exercises import ExerciseHandlers
from skillpilot.surfaces.cockpit.operations.goals import GoalHandlers
from skillpilot.surfaces.cockpit.operations.own_courses import OwnCourseHandlers
from skillpilot.surfaces.cockpit.operations.setup import SetupHandlers
from skillpilot.surfaces.cockpit.views.overview import curriculum_summary
from skillpilot.surfaces.cockpit.views.site import site_of
from skillpilot_generated.cockpit_v2 import models as m


@dataclass(frozen=True)
class Handlers(
    SetupHandlers,
    GoalHandlers,
    AgendaHandlers,
    CardHandlers,
    ExerciseHandlers,
    ExamHandlers,
    ClassHandlers,
    OwnCourseHandlers,
    AccountHandlers,
):
    def get_site(self, *, lang: str | None) -> m.Site:
        return site_of(self.coach.deployment, wording_for(lang))

    def list_curricula(self, *, lang: str | None) -> m.CurriculumList:
        curricula = self.coach.curricula(wording_for(lang))
        return m.CurriculumList(curricula=list(map(curriculum_summary, curricula)))

    def create_learner(self, body: m.IdChoice) -> m.NewLearner:
        return m.NewLearner(skillpilot_id=self.coach.create_learner(body.new_id))

    def log_in_owner(self, body: m.OwnerTicket) -> m.OwnerLogin:
        raise SwitchedOff

    def open_cockpit(self, body: m.CockpitLink) -> m.OpenedCockpit:
        raise SwitchedOff

    def set_curriculum(self, visit: Visit, body: m.CurriculumChoice) -> m.ChosenCurriculum:
        visit.switch_to(body.curriculum_id)
        return m.ChosenCurriculum(curriculum_id=body.curriculum_id)

    def launch_openai(self, visit: Visit, body: m.LaunchRequest) -> m.Launch:
        return _with_chat(self._launch(visit, body, Provider.OPENAI))

    def launch_claude(self, visit: Visit, body: m.LaunchRequest) -> m.Launch:
        return _with_chat(self._launch(visit, body, Provider.CLAUDE))

    def launch_open(self, visit: Visit, body: m.LaunchRequest) -> m.OpenLaunch:
        prompt, _, session = self._launch(visit, body, Provider.OPEN)
        return m.OpenLaunch(
            prompt=prompt, learning_session_id=session.token, expires_at=session.expires_at
        )

    def start_visible_chat(self, visit: Visit, body: m.GptStartRequest) -> m.VisibleChatStart:
        token, expires_at, prompt, url = start_visible_session(
            self.coach, visit, _gpt_request(body)
        )
        return m.VisibleChatStart(
            chat_session_token=token, expires_at=expires_at, prompt=prompt, web_url=url
        )

    def start_chat_with_code(self, visit: Visit, body: m.GptStartRequest) -> m.CodeChatStart:
        code, expires_at, prompt, url = start_with_code(self.coach, visit, _gpt_request(body))
        return m.CodeChatStart(start_code=code, expires_at=expires_at, prompt=prompt, web_url=url)

    def end_chats(self, body: m.ChatStarts) -> m.Done:
        end_chats(self.coach, body.request_ids)
        return m.Done(done=True)

    def _launch(self, visit: Visit, body: m.LaunchRequest, provider: Provider) -> Launch:
        wording, intent = wording_for(body.communication_locale), _intent(body.launch_intent)
        return launch(
            self.coach,
            visit,
            provider,
            wording,
            body.selected_curriculum,
            intent,
            body.request_id,
            body.app_id,
        )


def _with_chat(started: Launch) -> m.Launch:
    return m.Launch(
        prompt=started.prompt,
        web_url=str(started.web_url),
        learning_session_id=started.session.token,
        expires_at=started.session.expires_at,
    )


def _intent(intent: m.LaunchIntent | None) -> Intent | Explanation | None:
    match intent:
        case m.RecallIntent():
            return Intent(GoalKind.MEMORY, intent.goal_id, intent.batch_size)
        case m.ExamIntent():
            return Intent(GoalKind.EXAM, intent.goal_id)
        case m.ExerciseIntent():
            return Explanation(intent.goal_id, intent.exercise_id)
    return None


def _gpt_request(body: m.GptStartRequest) -> GptRequest:
    wording = gpt_wording(body.language or "")
    return GptRequest(wording, body.selected_curriculum, body.prompt_context or "", body.request_id)
