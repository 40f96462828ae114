"""The chat providers, and how each one connects."""

from dataclasses import dataclass
from enum import StrEnum


class Provider(StrEnum):
    """A session belongs to one, and is unknown to the others."""

    OPENAI = "openai"
    CLAUDE = "claude"
    OPEN = "open"
    ACTIONS = "actions"


@dataclass(frozen=True)
class HostProfile:
    """What is fixed about a provider that speaks MCP."""

    provider: Provider
    name: str
    web_url: str | None
    """Where a chat begins. The open endpoint serves any app, and so has no such place."""
    mcp_path: str
    issuer_path: str
    callback: str | None
    """The callback of its one confidential client. If it is None, clients register themselves."""
    client_auth_methods: tuple[str, ...]
    needs_result_as_text: bool = False
    """Whether the host may show its model only the text content of a result."""

    @property
    def setting_prefix(self) -> str:
        return f"{self.provider}_coach_v1_"

    @property
    def internal_path(self) -> str:
        """Where a proxy sends the requests for a dedicated MCP host."""
        return f"/internal/{self.provider}/v1"

    @property
    def document_name(self) -> str:
        return f"mcp-{self.provider}-v1"


CHATGPT = HostProfile(
    provider=Provider.OPENAI,
    name="ChatGPT",
    web_url="https://chatgpt.com/",
    mcp_path="/mcp",
    issuer_path="/api/openai/v1",
    callback="https://chatgpt.com/connector_platform_oauth_redirect",
    client_auth_methods=("client_secret_basic",),
)
CLAUDE = HostProfile(
    provider=Provider.CLAUDE,
    name="Claude",
    web_url="https://claude.ai/new",
    mcp_path="/api/claude/mcp",
    issuer_path="/api/claude",
    callback="https://claude.ai/api/mcp/auth_callback",
    # Claude sends its secret in the form, whatever the metadata says.
    client_auth_methods=("client_secret_basic", "client_secret_post"),
    needs_result_as_text=True,
)
OPEN = HostProfile(
    provider=Provider.OPEN,
    name="Open endpoint",
    web_url=None,
    mcp_path="/api/open/mcp",
    issuer_path="/api/open",
    callback=None,
    client_auth_methods=("none", "client_secret_basic", "client_secret_post"),
    needs_result_as_text=True,
)
HOST_PROFILES = (CHATGPT, CLAUDE, OPEN)
