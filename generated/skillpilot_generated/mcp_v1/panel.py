# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The tools that only the panel calls. Their results travel in `_meta`, under `RESULT_KEY`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from skillpilot_generated.mcp_v1 import models
from skillpilot_generated.wire import Tool

if TYPE_CHECKING:
    from skillpilot_generated.cockpit_v2.models import Panel

CallerT_contra = TypeVar("CallerT_contra", contravariant=True)

RESULT_KEY = "skillpilot/panel"


class PanelHandlers(Protocol[CallerT_contra]):
    def get_skillpilot_panel(
        self, caller: CallerT_contra, arguments: models.GetSkillpilotPanelInput, /
    ) -> "Panel":
        """Show the panel."""

    def act_in_skillpilot_panel(
        self, caller: CallerT_contra, arguments: models.ActInSkillpilotPanelInput, /
    ) -> "Panel":
        """Save what the learner did in the panel."""


PANEL_TOOLS: Mapping[str, Tool[PanelHandlers[Any]]] = {
    "get_skillpilot_panel": Tool(
        name="get_skillpilot_panel",
        writes=False,
        offered_when=None,
        invoke=lambda handlers, caller, arguments: handlers.get_skillpilot_panel(
            caller, models.GetSkillpilotPanelInput.model_validate(arguments)
        ),
    ),
    "act_in_skillpilot_panel": Tool(
        name="act_in_skillpilot_panel",
        writes=True,
        offered_when=None,
        invoke=lambda handlers, caller, arguments: handlers.act_in_skillpilot_panel(
            caller, models.ActInSkillpilotPanelInput.model_validate(arguments)
        ),
    ),
}
