"""How the operations differ when the cockpit runs on the learner's own computer."""

import secrets
from dataclasses import dataclass
from urllib.parse import urlencode

from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import wording_for
from skillpilot.serving.problems import Denied
from skillpilot.surfaces.cockpit.handlers import Handlers
from skillpilot.surfaces.cockpit.owner import Owner
from skillpilot.surfaces.cockpit.views.day import day_of
from skillpilot_generated.cockpit_v2 import models as m


@dataclass(frozen=True)
class OwnComputerHandlers(Handlers):
    owner: Owner

    def get_site(self, *, lang: str | None) -> m.Site:
        own_computer = m.OwnComputer(open_command="skillpilot open", origin=self.owner.origin)
        site = super().get_site(lang=lang)
        texts = {**site.texts, **wording_for(lang).sections["cockpit_own_computer"]}
        return site.model_copy(
            update={
                "own_computer": own_computer,
                "texts": texts,
                "chat_apps": [],
                "has_classes": False,
            }
        )

    def log_in_owner(self, body: m.OwnerTicket) -> m.OwnerLogin:
        if key := self.owner.key_for(body.ticket):
            return m.OwnerLogin(skillpilot_id=key, reopen_key=self.owner.reopen_key)
        raise Denied("invalid_ticket")

    def open_cockpit(self, body: m.CockpitLink) -> m.OpenedCockpit:
        if not secrets.compare_digest(body.reopen_key or "", self.owner.reopen_key):
            raise Denied("invalid_ticket")
        fields = {"l": body.curriculum_id, "goal": body.goal_id}
        query = urlencode({name: value for name, value in fields.items() if value})
        return m.OpenedCockpit(opened=self.owner.open_browser(query))

    def set_time_zone(self, visit: Visit, body: m.TimeZoneChoice) -> m.LearnerDay:
        """The computer's zone holds, since a browser may be set to hide it."""
        return day_of(visit)

    # The chat app finds the learner by the ID in the data folder, and would lose any other.
    def create_learner(self, body: m.IdChoice) -> m.NewLearner:
        raise _not_here()

    def replace_id(self, visit: Visit, body: m.IdChoice) -> m.NewLearner:
        raise _not_here()

    def start_visible_chat(self, visit: Visit, body: m.GptStartRequest) -> m.VisibleChatStart:
        raise _not_here()

    def start_chat_with_code(self, visit: Visit, body: m.GptStartRequest) -> m.CodeChatStart:
        raise _not_here()


def _not_here() -> Denied:
    return Denied("own_computer")
