"""Settings with their defaults and secrets filled in, checked as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from skillpilot.config.data_folder import kept_secret, made_folder
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.providers import HOST_PROFILES, HostProfile, Provider
from skillpilot.config.settings import ENV_PREFIX, Settings
from skillpilot_generated.mcp_v1.tools import SCOPES
from skillpilot_generated.wire import Json, document

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
LOCAL_CALLBACKS = tuple(
    f"http://{name}:{rest}"
    for rest in ("8765/callback", "6274/oauth/callback")
    for name in ("127.0.0.1", "localhost")
)
"""A loopback deployment allows these by default.

They belong to local apps and the MCP Inspector.
"""


@dataclass(frozen=True)
class HostApp:
    """One provider's MCP server, and its issuer."""

    profile: HostProfile
    writes_enabled: bool
    app_url: str | None
    mcp_url: str
    issuer: str

    @property
    def provider(self) -> Provider:
        return self.profile.provider

    @property
    def surface(self) -> str:
        return f"mcp-{self.provider}"

    @property
    def read_scope(self) -> str:
        return SCOPES[self.provider]["read"]

    @property
    def write_scope(self) -> str:
        return SCOPES[self.provider]["write"]

    @property
    def mcp_origin(self) -> str:
        return urlsplit(self.mcp_url)._replace(path="", query="", fragment="").geturl()

    @property
    def is_open(self) -> bool:
        """Whether any app may register itself."""
        return not isinstance(self, ConfidentialApp)

    @property
    def metadata_path(self) -> str:
        return f"/.well-known/oauth-protected-resource{urlsplit(self.mcp_url).path.rstrip('/')}"


@dataclass(frozen=True)
class ConfidentialApp(HostApp):
    """A host with one OAuth client, which the operator has configured."""

    client_id: str
    client_secret: str = field(repr=False)
    previous_client_secret: str | None = field(repr=False)
    """This is accepted too, so that the secret can be changed without a gap."""
    redirect_uris: tuple[str, ...]


@dataclass(frozen=True)
class Deployment:
    settings: Settings
    base_url: str
    signing_secret: str = field(repr=False)
    hosts: Mapping[Provider, HostApp]
    """It holds only the hosts that are switched on."""
    action_key: str | None = field(repr=False)
    """Without it, the GPT Actions are off."""
    metrics_token: str | None = field(repr=False)
    """Without it, nobody can read metrics or health details."""

    @property
    def is_loopback(self) -> bool:
        return is_loopback(self.base_url)

    @property
    def database_url(self) -> str:
        if url := self.settings.database_url:
            return url.get_secret_value()
        file = made_folder(self.settings.data_dir) / "skillpilot.db"
        # Release 1.0.0 read a `?` or a `%` in the path as part of a URL, and stored its data there.
        misread = Path(unquote(str(file).partition("?")[0]))
        return f"sqlite:///{quote(str(misread if misread.is_file() else file))}"

    @property
    def database_name(self) -> str:
        """The URL for display. It omits the login and the options, which may hold a password."""
        parts = urlsplit(self.database_url)
        server = parts.netloc.rpartition("@")[2]
        return f"{parts.scheme} {server}{unquote(parts.path if server else parts.path[1:])}"

    def document(self, name: str) -> Json:
        """A contract as this deployment publishes it."""
        host = next((h for h in self.hosts.values() if h.profile.document_name == name), None)
        origin = host.mcp_origin if host else self.base_url
        return document(name, base_url=self.base_url, mcp_origin=origin)

    def gpt_url(self, language: str) -> str | None:
        url: str | None = getattr(self.settings, f"gpt_url_{language}", None)
        return url

    def operator_links(self) -> dict[str, str]:
        pages = ("privacy", "terms", "support", "imprint")
        return {page: url for page in pages if (url := getattr(self.settings, f"{page}_url"))}


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK_NAMES


def deployment_of(settings: Settings) -> Deployment:
    resolver = _Resolver(settings)
    deployment = Deployment(
        settings=settings,
        base_url=resolver.base_url,
        signing_secret=resolver.secret("signing_secret"),
        hosts={
            profile.provider: resolver.host(profile)
            for profile in HOST_PROFILES
            if resolver.is_on(profile)
        },
        action_key=resolver.action_key(),
        metrics_token=resolver.optional_secret("metrics_token"),
    )
    resolver.keep_open_endpoint_apart(deployment.hosts)
    if resolver.faults:
        raise ConfigurationError("\n".join(resolver.faults))
    return deployment


class _Resolver:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._secrets: dict[str, str] = {}
        self.faults: list[str] = []
        self.base_url = settings.public_base_url or f"http://127.0.0.1:{settings.port}"
        self._require_https("public_base_url", self.base_url)

    def is_on(self, profile: HostProfile) -> bool:
        """A switch without a default is on only where no stranger can reach it."""
        switch: bool | None = self._setting(profile, "enabled")
        return is_loopback(self.base_url) if switch is None else switch

    def host(self, profile: HostProfile) -> HostApp:
        if mcp_url := self._setting(profile, "mcp_url"):
            self._require_https(f"{profile.setting_prefix}mcp_url", mcp_url)
        host = HostApp(
            profile=profile,
            writes_enabled=self._setting(profile, "writes_enabled"),
            app_url=self._setting(profile, "app_url") if profile.callback else None,
            mcp_url=mcp_url or self.base_url + profile.mcp_path,
            issuer=self.base_url + profile.issuer_path,
        )
        return self._with_client(host, profile.callback) if profile.callback else host

    def keep_open_endpoint_apart(self, hosts: Mapping[Provider, HostApp]) -> None:
        urls = [host.mcp_url for host in hosts.values()]
        if (host := hosts.get(Provider.OPEN)) and urls.count(host.mcp_url) > 1:
            self._fault("open_coach_v1_mcp_url", "must differ from the other endpoints' addresses")

    def _with_client(self, host: HostApp, callback: str) -> ConfidentialApp:
        prefix = f"{host.profile.setting_prefix}oauth_"
        listed = self._setting(host.profile, "oauth_redirect_uris") or ()
        for url in listed:
            self._require_https(f"{prefix}redirect_uris", url)
        local = LOCAL_CALLBACKS if is_loopback(self.base_url) else ()
        previous = f"{prefix}previous_client_secret"
        return ConfidentialApp(
            **vars(host),
            client_id=self._setting(host.profile, "oauth_client_id"),
            client_secret=self.secret(f"{prefix}client_secret"),
            previous_client_secret=getattr(self._settings, previous) and self.secret(previous),
            redirect_uris=tuple(listed or (callback, *local)),
        )

    def _setting(self, profile: HostProfile, name: str) -> Any:
        return getattr(self._settings, profile.setting_prefix + name)

    def action_key(self) -> str | None:
        settings = self._settings
        is_needed = settings.coach_variant != "openai-mcp"
        for name in ("gpt_url_de", "gpt_url_en"):
            if is_needed and not getattr(settings, name):
                self._fault(name, f"is not set, and the variant {settings.coach_variant} needs it")
        return (self.secret if is_needed else self.optional_secret)("action_api_key")

    def optional_secret(self, name: str) -> str | None:
        return (
            self.secret(name)
            if getattr(self._settings, name) or is_loopback(self.base_url)
            else None
        )

    def secret(self, name: str) -> str:
        if configured := getattr(self._settings, name):
            value = str(configured.get_secret_value())
        elif is_loopback(self.base_url):
            value = kept_secret(self._settings.data_dir / f"{name}.key")
        else:
            self._fault(name, "is not set. `skillpilot init --url URL` writes fresh secrets")
            return ""
        if (other := self._secrets.setdefault(value, name)) != name:
            self._fault(name, f"must differ from {ENV_PREFIX}{other.upper()}")
        return value

    def _require_https(self, name: str, url: str) -> None:
        if not (url.startswith("https://") or is_loopback(url)):
            self._fault(name, "must be HTTPS, unless it is a loopback address")

    def _fault(self, name: str, complaint: str) -> None:
        self.faults.append(f"{ENV_PREFIX}{name.upper()} {complaint}.")
