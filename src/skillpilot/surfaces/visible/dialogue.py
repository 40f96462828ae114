"""What must stand in the chat for a later turn: the footer, and numbered lists with their code."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from skillpilot.access.keys import Signer
from skillpilot.coach.chat import views
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.surfaces.visible.goal_ids import shown_id


class Menu(NamedTuple):
    code: str
    question: str
    options: list[views.Option]


@dataclass(frozen=True)
class Dialogue:
    visit: ChatVisit
    signer: Signer
    token: str = field(repr=False)

    @property
    def footer(self) -> str:
        wording, goal = self.visit.wording, self.visit.context().active_goal
        footer = wording("gpt", "footer", token=self.token)
        return footer + wording("gpt", "footer_goal", goal_id=shown_id(goal.id)) if goal else footer

    def required_menu(self) -> Menu | None:
        context = self.visit.context()
        return self._menu("required", context.options, context.decision)

    def navigation_menu(self, navigation: views.Navigation) -> Menu | None:
        return self._menu(navigation.target, navigation.options, navigation.decision)

    def menu_with(self, code: str) -> Menu | None:
        """Finds a menu by its code.

        Codes are not stored, and last as long as the menu is offered.
        """
        wanted = code.strip().upper()
        return next((menu for menu in self._menus() if menu and menu.code == wanted), None)

    def _menus(self) -> Iterator[Menu | None]:
        yield self.required_menu()
        for target in get_args(views.Target):
            yield self.navigation_menu(self.visit.navigation(target))

    def _menu(
        self, purpose: str, options: list[views.Option], decision: views.Decision | None
    ) -> Menu | None:
        if not options:
            return None
        curriculum = self.visit.context().curriculum
        identity = [
            self.token,
            purpose,
            curriculum and curriculum.id,
            [(each.kind, each.id, each.goal_id) for each in options],
        ]
        code = f"A-{self.signer.hash(json.dumps(identity))[:12].upper()}"
        question = (
            decision.group_label if decision else self.visit.wording("question", options[0].kind)
        )
        return Menu(code, question, options)
