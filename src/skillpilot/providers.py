"""The chat providers, and how each one connects."""

from dataclasses import dataclass
from enum import StrEnum


class Provider(StrEnum):
    """A session belongs to one, and is unknown to the others."""

    OPENAI = "openai"
    CLAUDE = "claude"
    ACTIONS = "actions"


@dataclass(frozen=True)
class HostProfile:
    """What is fixed about a provider that speaks MCP."""

    provider: Provider
    name: str
    web_url: str
    mcp_path: str
    issuer_path: str
    callback: str
    client_auth_methods: tuple[str, ...]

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
HOST_PROFILES = (CHATGPT,)
