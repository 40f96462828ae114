"""What an operator can set, as `SKILLPILOT_…` variables or in a `.env` file."""

from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, DirectoryPath, Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_PREFIX = "SKILLPILOT_"


def _web_address(url: str) -> str:
    """Checked, but kept as written: OAuth compares addresses exactly."""
    if not url.startswith(("http://", "https://")):
        raise ValueError("the address must start with https:// or http://")
    parsed = HttpUrl(url)
    if parsed.username or parsed.password or not url.isascii() or set(url) & set(' "\\<>'):
        raise ValueError("the address may hold no credentials, spaces, quotes or accents")
    return url


def _origin(url: str) -> str:
    parts = urlsplit(url)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("give only scheme and host, such as https://coach.example.org")
    return str(HttpUrl(url)).rstrip("/")


def _split_at_commas(value: object) -> object:
    return (
        [part.strip() for part in value.split(",") if part.strip()]
        if isinstance(value, str)
        else value
    )


Url = Annotated[str, AfterValidator(_web_address)]
Origin = Annotated[Url, AfterValidator(_origin)]
Urls = Annotated[list[Url], NoDecode, BeforeValidator(_split_at_commas)]
Ids = Annotated[list[str], NoDecode, BeforeValidator(_split_at_commas)]
Networks = Annotated[list[IPv4Network | IPv6Network], NoDecode, BeforeValidator(_split_at_commas)]
Rate = Annotated[str, Field(pattern=r"^[1-9]\d* ?/ ?(second|minute|hour|day)$")]
Secret = Annotated[SecretStr, Field(min_length=32)]


class Settings(BaseSettings):
    """docs/configuration.md explains each field."""

    model_config = SettingsConfigDict(
        env_prefix=ENV_PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    data_dir: Path = Path("skillpilot-data")
    database_url: SecretStr | None = None
    curricula: DirectoryPath | None = None
    reload: bool = False
    withdrawn_curricula: Ids = Field(default_factory=list)
    time_zone: ZoneInfo = ZoneInfo("Europe/Berlin")

    port: int = Field(default=8000, ge=1, le=65535)
    public_base_url: Origin | None = None
    signing_secret: Secret | None = None
    coach_variant: Literal["openai-mcp", "visible-session", "legacy"] = "openai-mcp"

    openai_coach_v1_enabled: bool = True
    openai_coach_v1_writes_enabled: bool = True
    openai_coach_v1_app_url: Url | None = None
    openai_coach_v1_mcp_url: Url | None = None
    openai_coach_v1_oauth_client_id: str = "skillpilot-openai-v1"
    openai_coach_v1_oauth_client_secret: Secret | None = None
    openai_coach_v1_oauth_previous_client_secret: Secret | None = None
    openai_coach_v1_oauth_redirect_uris: Urls | None = None
    openai_coach_v1_openai_apps_challenge: str | None = None

    claude_coach_v1_enabled: bool = False
    claude_coach_v1_writes_enabled: bool = True
    claude_coach_v1_app_url: Url | None = None
    claude_coach_v1_mcp_url: Url | None = None
    claude_coach_v1_oauth_client_id: str = "skillpilot-claude-v1"
    claude_coach_v1_oauth_client_secret: Secret | None = None
    claude_coach_v1_oauth_previous_client_secret: Secret | None = None
    claude_coach_v1_oauth_redirect_uris: Urls | None = None

    open_coach_v1_enabled: bool | None = None
    open_coach_v1_writes_enabled: bool = True
    open_coach_v1_mcp_url: Url | None = None

    classroom_enabled: bool = True
    delete_idle_after_days: int | None = Field(default=None, ge=7)

    action_api_key: Secret | None = None
    gpt_url_de: Url | None = None
    gpt_url_en: Url | None = None

    materials_per_teacher: int = Field(default=20, ge=0, le=1000)
    material_mb_per_teacher: int = Field(default=100, ge=1)
    materials_per_learner: int = Field(default=20, ge=0, le=1000)
    material_mb_per_learner: int = Field(default=20, ge=1)
    material_mb_per_upload: int = Field(default=30, ge=1, le=70)
    material_seconds_per_upload: int = Field(default=45, ge=1, le=600)

    rate_limit_enabled: bool = True
    rate_limit_storage_url: SecretStr | None = None
    rate_limit_mcp: Rate = "60000/minute"
    rate_limit_actions: Rate = "60000/minute"
    rate_limit_cockpit: Rate = "30000/minute"
    rate_limit_oauth: Rate = "6000/minute"
    rate_limit_public: Rate = "60000/minute"
    rate_limit_session: Rate = "240/minute"
    rate_limit_guesses: Rate = "120/minute"
    rate_limit_start_code_guesses: Rate = "30/minute"
    rate_limit_join_code_guesses: Rate = "100/minute"
    rate_limit_new_learners: Rate = "2000/hour"
    rate_limit_consents: Rate = "2000/hour"
    rate_limit_registrations: Rate = "6000/hour"
    rate_limit_imports: Rate = "2000/hour"
    rate_limit_course_changes: Rate = "300/hour"
    rate_limit_imported_mb: Rate = "2048/day"
    trusted_proxies: Networks = [IPv4Network("127.0.0.0/8"), IPv6Network("::1/128")]
    metrics_token: Secret | None = None

    privacy_url: Url | None = None
    terms_url: Url | None = None
    support_url: Url | None = None
    imprint_url: Url | None = None
