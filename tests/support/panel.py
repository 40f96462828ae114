"""The panel's side of a chat. Every reply is held against the cockpit contract's `Panel`."""

from tests.support.chat import error_of
from tests.support.contracts import check_schema

GET, ACT = "get_skillpilot_panel", "act_in_skillpilot_panel"
KEY = "skillpilot/panel"
EXTENSION = "io.modelcontextprotocol/ui", {"mimeTypes": ["text/html;profile=mcp-app"]}
"""What a host with panels declares."""


def for_the_model(tools):
    return [e for e in tools if "model" in e["_meta"].get("ui", {}).get("visibility", ["model"])]


def panel_in(result):
    """Nothing but a fixed sentence may stand where a model could read it."""
    assert not result.get("isError"), result["content"]
    assert "structuredContent" not in result
    assert [each["text"] for each in result["content"]] == [
        "This is for the panel only. Call get_skillpilot_context."
    ]
    check_schema("cockpit-v2", "Panel", result["_meta"][KEY])
    return result["_meta"][KEY]


class Panel:
    def __init__(self, chat):
        self.chat = chat

    def raw(self, tool, **arguments):
        session = {"learningSessionId": self.chat.session} if self.chat.session else {}
        return self.chat.send(tool, session | arguments)

    def get(self, show="moment", **arguments):
        return panel_in(self.raw(GET, show=show, **arguments))

    def act(self, reference, action, **arguments):
        return panel_in(self.raw(ACT, reference=reference, action=action, **arguments))

    def refusal(self, reference, action, **arguments):
        result = self.raw(ACT, reference=reference, action=action, **arguments)
        assert result.get("isError") and KEY not in result["_meta"]
        return error_of(result)["code"]

    def option(self, id_):
        [found] = [e for e in self.get()["question"]["options"] if e["id"] == id_]
        return found["reference"]
