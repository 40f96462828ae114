"""The panel's two tools."""

import uuid

from skillpilot.access.permits import Permit
from skillpilot.access.references import References
from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.coach.chat.views import OptionKind, Purpose
from skillpilot.coach.cockpit import flashcards
from skillpilot.coach.runtime import exams
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import Wording
from skillpilot.learning.cards.ratings import RatedCard
from skillpilot.learning.state import Rating
from skillpilot.serving.problems import Denied
from skillpilot.serving.scripted_pages import cockpit_texts
from skillpilot.surfaces.cockpit.operations.exams import hand_in_of
from skillpilot.surfaces.cockpit.operations.exercises import ExerciseHandlers
from skillpilot.surfaces.cockpit.panel.pictures import inline_picture
from skillpilot.surfaces.cockpit.panel.views import PanelVisit, Subject
from skillpilot.surfaces.cockpit.views.exercises import preview_of
from skillpilot_generated.cockpit_v2 import models as m
from skillpilot_generated.mcp_v1.models import ActInSkillpilotPanelInput, GetSkillpilotPanelInput
from skillpilot_generated.mcp_v1.panel import PANEL_TOOLS, PanelHandlers
from skillpilot_generated.wire import Json, WireModel, require_handlers

_OUTDATED = "conflict", "outdated_reference"
_EXERCISES = ExerciseHandlers()


class Handlers:
    def get_skillpilot_panel(self, at: PanelVisit, arguments: GetSkillpilotPanelInput) -> m.Panel:
        about = arguments.about or ""
        match arguments.show:
            case "reading":
                return at.reply(reading=preview_of(about, at.visit.wording))
            case "exam":
                return at.reply(**at.sitting(about))
            case "picture":
                return at.reply(picture=inline_picture(at.visit, about))
        panel = at.cards(about) if arguments.show == "cards" else at.moment(about)
        texts = cockpit_texts(at.visit.wording) if arguments.with_texts else None
        return panel.model_copy(update={"texts": texts})

    def act_in_skillpilot_panel(
        self, at: PanelVisit, arguments: ActInSkillpilotPanelInput
    ) -> m.Panel:
        opened, visit = at.references.open(arguments.reference), at.visit
        if opened is None or opened.subject[0] != (visit.learner.curriculum_id or ""):
            raise Denied(*_OUTDATED)
        match *opened.subject[1:], arguments.action:
            case Subject.OPTION, version, kind, id_, "choose" if version == _version(visit):
                _choose(at.chat, OptionKind(kind), id_)
                return at.moment()
            case Subject.CARD, goal_id, card_id, seen, "again" | "hard" | "good" | "easy" as word:
                rating = Rating[word.upper()]
                flashcards.rate(visit, RatedCard(str(opened.id), goal_id, card_id, seen, rating))
                return at.cards()
            case Subject.RATING, goal_id, rating_id, "undo":
                return at.cards(flashcards.undo_rating(visit, goal_id, rating_id))
            case Subject.EXERCISE, goal_id, exercise_id, _:
                return _work_on(at, goal_id, exercise_id, opened.id, arguments)
            case Subject.EXAM, goal_id, number, "hand_in" | "on_paper" as way:
                answer = (arguments.answer or "") if way == "hand_in" else None
                script = exams.hand_in(visit, goal_id, answer, int(number))
                return at.reply(hand_in=hand_in_of(script))
        raise Denied(*_OUTDATED)


def _version(visit: Visit) -> str:
    """The one before this visit's own lock, which it holds if it was overtaken."""
    return str(visit.learner.version - visit.is_locked)


def _choose(chat: CoachingVisit, kind: OptionKind, id_: str) -> None:
    match kind:
        case OptionKind.CURRICULUM:
            chat.set_curriculum(id_)
        case OptionKind.PERSONALIZATION:
            chat.personalize(id_)
        case OptionKind.SCOPE:
            chat.set_scope([id_])
        case _:
            chat.begin(id_, Purpose.LEARN, redirect=False)


def _work_on(
    at: PanelVisit,
    goal_id: str,
    exercise_id: str,
    reference_id: uuid.UUID,
    arguments: ActInSkillpilotPanelInput,
) -> m.Panel:
    visit, typed = at.visit, arguments.answer or ""
    curriculum_id = visit.standing.curriculum.id
    ids = {"curriculumId": curriculum_id, "goalId": goal_id, "exerciseId": exercise_id}
    match arguments.action:
        case "answer":
            answer_id = str(uuid.uuid5(reference_id, ascii(typed)))
            answer = m.ExerciseAnswer.model_validate(ids | {"answer": typed, "answerId": answer_id})
            return at.reply(marked=_EXERCISES.answer_exercise(visit, answer))
        case "hint":
            hint = m.HintChoice.model_validate(ids | {"number": arguments.hint})
            return at.reply(hints=_EXERCISES.take_hint(visit, hint))
        case "solution":
            exercise = m.ExerciseChoice.model_validate(ids)
            return at.reply(shown=_EXERCISES.show_solution(visit, exercise))
        case "flag" | "unflag" as action:
            flag = m.ExerciseFlag.model_validate(ids | {"isFlagged": action == "flag"})
            return at.reply(flagged=_EXERCISES.flag_exercise(visit, flag))
    raise Denied(*_OUTDATED)


class PanelSurface:
    """The MCP surface is handed this, and passes its replies on unread."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._handlers: PanelHandlers[PanelVisit] = Handlers()
        require_handlers(self._handlers, PANEL_TOOLS)

    def call(
        self, name: str, arguments: Json, permit: Permit, wording: Wording, *, may_write: bool
    ) -> tuple[WireModel, str | None]:
        coach, tool = self._coach, PANEL_TOOLS[name]

        def work(visit: Visit) -> tuple[WireModel, str | None]:
            references = References(coach.signer, permit, visit.now)
            at = PanelVisit(visit, CoachingVisit(coach, visit), references, may_write)
            return tool.invoke(self._handlers, at, arguments), visit.learner.curriculum_id

        return coach.visit(permit, wording, work, writes=tool.writes)
