"""Who calls the classroom, and how its failures read."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import ClassVar

from starlette.routing import Route

from skillpilot.coach.classroom.visit import TeacherVisit, find_teacher, visit_as_teacher
from skillpilot.coach.material.converter import TEACHERS_UPLOADS
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.browsers import BrowserSurface
from skillpilot.serving.problems import Problem
from skillpilot.store.classes.teachers import TeacherRef
from skillpilot.surfaces.classroom.handlers import Handlers
from skillpilot.surfaces.classroom.page import page_route
from skillpilot_generated.classroom_v1 import models
from skillpilot_generated.classroom_v1.routes import ROUTES, ClassroomHandlers
from skillpilot_generated.wire import HttpError, WireModel


@dataclass(frozen=True)
class ClassroomSurface(BrowserSurface):
    name: ClassVar[str] = "classroom"

    def routes(self) -> list[Route]:
        handlers: ClassroomHandlers[TeacherVisit] = Handlers(self.coach)
        document = self.coach.deployment.document("classroom-v1")
        return [page_route(), *bind(ROUTES, document, handlers, self)]

    def identify(self, key: str) -> TeacherRef:
        return find_teacher(self.coach, key)

    def serve(self, call: Call, work: Callable[[TeacherVisit], str]) -> str:
        teacher = self.identify(call.bearer)
        writes = call.route.writes
        with TEACHERS_UPLOADS.admission() if call.route.queue == "uploads" else nullcontext():
            return visit_as_teacher(self.coach, teacher, call.wording, work, writes=writes)

    def explain(self, problem: Problem, error: HttpError, call: Call) -> WireModel:
        return models.Problem(
            error=error.code, message=problem.message, reference=problem.reference
        )
