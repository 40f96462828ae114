"""The MCP contract: its tools as code needs them, and the document that each provider reads."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from codegen.naming import class_name
from codegen.sources import (
    ContractError,
    Json,
    follow,
    read,
    read_template,
    read_text,
    referenced_name,
    rewrite,
)
from codegen.vocabularies import opened, vocabularies_of

_TOOL_KEYS = {
    "name",
    "title",
    "description",
    "position",
    "offeredWhen",
    "scopes",
    "annotations",
    "inputSchema",
    "outputSchema",
}
_PANEL_TOOL_KEYS = _TOOL_KEYS - {"offeredWhen", "outputSchema"} | {"visibility"}
_WIDGET_KEYS = {"uri", "name", "description", "mimeType", "page", "result", "tools", "_meta"}
_SERVER_KEYS = {"name", "title", "version", "sessionArgument", "providers"}
_PROVIDER_KEYS = {"description", "scopes", "withoutErrors"}


@dataclass(frozen=True)
class Tool:
    source: Json
    """The tool's contract file."""

    @property
    def name(self) -> str:
        return str(self.source["name"])

    @property
    def writes(self) -> bool:
        return "write" in self.source["scopes"]

    @property
    def is_for_the_panel(self) -> bool:
        return "visibility" in self.source

    @property
    def offered_when(self) -> str | None:
        """The ability that the learner's state must give, if any."""
        if self.is_for_the_panel or self.source["offeredWhen"] == "always":
            return None
        return str(self.source["offeredWhen"])

    @property
    def input_model(self) -> str:
        return f"{class_name(self.name)}Input"

    @property
    def output_model(self) -> str:
        return referenced_name(self.source["outputSchema"])


class McpContract:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.server = _closed(read(folder / "server.json"), _SERVER_KEYS, folder / "server.json")
        for provider in self.server["providers"].values():
            _closed(provider, _PROVIDER_KEYS, folder / "server.json")
        self.definitions: Json = read(folder / "definitions.json")["$defs"]
        self.errors: list[Json] = read(folder / "errors.json")["errors"]
        self.widget = _closed(read(folder / "widget.json"), _WIDGET_KEYS, folder / "widget.json")
        self._page = read_text(folder.parents[2] / self.widget["page"])
        tools = map(self._read_tool, sorted((folder / "tools").glob("*.json")))
        self.tools = sorted(tools, key=lambda tool: tool.source["position"])
        if unknown := {*self.widget["tools"]} - {tool.name for tool in self.tools}:
            raise ContractError(f"{folder / 'widget.json'}: no tool is `{min(unknown)}`.")

    @property
    def scopes(self) -> dict[str, Json]:
        """Each provider's OAuth scopes. The local provider has neither scopes nor sessions."""
        providers = self.server["providers"].items()
        return {name: each["scopes"] for name, each in providers if "scopes" in each}

    def model_definitions(self) -> Json:
        """The schemas that become models. A handler gets the caller, so inputs lack the session."""
        inputs = {tool.input_model: self._without_session(tool) for tool in self.tools}
        return self.definitions | inputs

    def document(self, provider: str) -> Json:
        """Everything that this provider's host can learn from the server."""
        impossible = self.server["providers"][provider].get("withoutErrors", ())
        return {
            "name": self.server["name"],
            "title": self.server["title"],
            "version": self.server["version"],
            "instructions": self._instructions(provider),
            "tools": [self._descriptor(tool, provider) for tool in self.tools],
            "resources": [self._resource(provider)],
            "x-vocabularies": vocabularies_of(self.definitions),
            "errors": [
                {key: value for key, value in error.items() if key != "source"}
                for error in self.errors
                if error["code"] not in impossible
            ],
        }

    def _instructions(self, provider: str) -> str:
        values = {"has_sessions": provider in self.scopes}
        return read_template(self.folder / "instructions.md", values).strip()

    def _read_tool(self, path: Path) -> Tool:
        tool = Tool(read(path))
        _closed(tool.source, _PANEL_TOOL_KEYS if tool.is_for_the_panel else _TOOL_KEYS, path)
        if tool.name != path.stem:
            raise ContractError(f"{path}: `name` must be the file's name.")
        if tool.source.get("visibility", ["app"]) != ["app"]:
            raise ContractError(f'{path}: `visibility` is ["app"], or left out for the model.')
        if not tool.is_for_the_panel and "$ref" not in tool.source["outputSchema"]:
            raise ContractError(f"{path}: `outputSchema` must be a $ref into definitions.json.")
        return tool

    def _descriptor(self, tool: Tool, provider: str) -> Json:
        source, security = tool.source, self._security(tool, provider)
        inputs = source["inputSchema"] if security else self._without_session(tool)
        # Some hosts show the panel's tools to the model, so those have no result outside `_meta`.
        output = source.get("outputSchema")
        return {
            "name": tool.name,
            "title": source["title"],
            "description": source["description"],
            "inputSchema": self._inlined(inputs),
            **({"outputSchema": self._inlined(output)} if output else {}),
            "annotations": {"title": source["title"], **source["annotations"]},
            **security,
            "_meta": security | self._widget_binding(tool, provider),
        }

    def _security(self, tool: Tool, provider: str) -> Json:
        if provider not in self.scopes:
            return {}
        scopes = [self.scopes[provider][kind] for kind in tool.source["scopes"]]
        return {"securitySchemes": [{"type": "oauth2", "scopes": scopes}]}

    def _without_session(self, tool: Tool) -> Json:
        schema, session = tool.source["inputSchema"], self.server["sessionArgument"]
        others = {name: each for name, each in schema["properties"].items() if name != session}
        required = [name for name in schema.get("required", ()) if name != session]
        return {**schema, "properties": others, "required": required}

    def _resource(self, provider: str) -> Json:
        digest = hashlib.sha256(self._page.encode()).hexdigest()
        return {
            "uri": self.widget["uri"].format(hash=digest),
            **{key: self.widget[key] for key in ("name", "description", "mimeType")},
            "_meta": self.widget["_meta"][provider],
            "text": self._page,
        }

    def _widget_binding(self, tool: Tool, provider: str) -> Json:
        if tool.is_for_the_panel:
            private = {"openai/visibility": "private", "openai/widgetAccessible": True}
            return {"ui": {"visibility": ["app"]}} | (private if provider == "openai" else {})
        if tool.name not in self.widget["tools"]:
            return {}
        uri = self._resource(provider)["uri"]
        return {"ui": {"resourceUri": uri}} | (
            {"openai/outputTemplate": uri} if provider == "openai" else {}
        )

    def _inlined(self, schema: Json) -> Json:
        """Hosts differ in what they make of `$ref`, so a published schema has none."""

        def expand(node: Json) -> Json:
            return self._inlined(follow(node, self.definitions)) if "$ref" in node else opened(node)

        inlined: Json = rewrite(schema, expand)
        return inlined


def _closed(source: Json, keys: set[str], path: Path) -> Json:
    """A key that the generator does not know would be dropped in silence."""
    if unknown := source.keys() - keys:
        known = ", ".join(sorted(keys))
        raise ContractError(f"{path}: `{min(unknown)}` is no key here. These are: {known}.")
    return source
