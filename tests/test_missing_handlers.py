"""A server whose contract has an operation or a tool without a handler does not start."""

import pytest

from skillpilot.surfaces.cockpit.operations.cards import CardHandlers
from skillpilot.surfaces.mcp.handlers import Handlers as ToolHandlers
from skillpilot.surfaces.start_code.handlers import Handlers as ActionHandlers


@pytest.mark.parametrize(
    ("handlers", "name"),
    [
        (CardHandlers, "rate_card"),
        (ActionHandlers, "set_scope"),
        (ToolHandlers, "set_skillpilot_scope"),
    ],
)
def test_the_start_fails_and_names_the_handler(start, monkeypatch, handlers, name):
    monkeypatch.delattr(handlers, name)
    with pytest.raises(NotImplementedError, match=f"Handlers lacks: {name}"):
        start()
