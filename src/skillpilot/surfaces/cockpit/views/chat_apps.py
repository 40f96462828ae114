"""What is known about each chat app, and the way by which it reaches this deployment.

The sentences are in the wording's `chat_app` section, under keys that start with an app's id.
"""

from dataclasses import dataclass
from urllib.parse import quote

from skillpilot.coach.texts.wording import Wording
from skillpilot.config.deployment import Deployment
from skillpilot.config.providers import CHATGPT, CLAUDE, Provider
from skillpilot_generated.cockpit_v2 import models as m

_ADULT = 18


@dataclass(frozen=True)
class ChatApp:
    id: str
    minimum_age: int | None = None
    provider: Provider | None = None
    """The endpoint with a fixed client, which an operator can prepare for this app."""
    chat_url: str | None = None
    prompt_parameter: str | None = None
    settings_url: str | None = None
    """The page on which the app's user adds a server by its URL, which it may take as `{url}`."""
    to_paste: str = "{url}"


_CHATGPT = ChatApp(
    "chatgpt",
    minimum_age=13,
    provider=Provider.OPENAI,
    chat_url=CHATGPT.web_url,
    prompt_parameter="prompt",
    settings_url="https://chatgpt.com/plugins",
)
_HOSTED = (
    _CHATGPT,
    ChatApp(
        "claude",
        minimum_age=18,
        provider=Provider.CLAUDE,
        chat_url=CLAUDE.web_url,
        prompt_parameter="q",
        settings_url="https://claude.ai/customize/connectors"
        "?modal=add-custom-connector&connectorName=SkillPilot&connectorUrl={url}",
    ),
    ChatApp("other"),
)
_ON_THIS_COMPUTER = (
    ChatApp("codex", minimum_age=13, to_paste="codex mcp add skillpilot --url {url}"),
    ChatApp(
        "claude_code",
        minimum_age=18,
        provider=Provider.CLAUDE,
        to_paste="claude mcp add --scope user --transport http skillpilot {url}",
    ),
    ChatApp("other_local", provider=Provider.OPENAI),
)
"""Hosted apps call from their vendor's servers, and so cannot reach a loopback address."""


def chat_apps(deployment: Deployment, wording: Wording) -> list[m.ChatApp]:
    """The apps that can work with this deployment, each with its easiest way to connect."""
    apps = _ON_THIS_COMPUTER if deployment.is_loopback else _HOSTED
    if deployment.settings.coach_variant == "openai-mcp":
        offers = [_Offer(app, deployment, wording).by_mcp() for app in apps]
    else:
        others = [_Offer(app, deployment, wording).by_mcp() for app in apps if app is not _CHATGPT]
        offers = [_Offer(_CHATGPT, deployment, wording).by_gpt(), *others]
    return [offer for offer in offers if offer]


@dataclass(frozen=True)
class _Offer:
    app: ChatApp
    deployment: Deployment
    wording: Wording

    def by_mcp(self) -> m.ChatApp | None:
        hosts = self.deployment.hosts
        own = hosts.get(self.app.provider) if self.app.provider else None
        if own and own.app_url and self.app.chat_url:
            return self._offer(own.provider, self._steps("published", link=own.app_url))
        if open_endpoint := hosts.get(Provider.OPEN):
            to_paste = self.app.to_paste.format(url=open_endpoint.mcp_url)
            page = self.app.settings_url
            link = page and page.format(url=quote(open_endpoint.mcp_url, safe=""))
            steps = self._steps(self.app.id, link=link, to_paste=to_paste)
            return self._offer(Provider.OPEN, steps, limits=self._text("limits"))
        return self._offer(own.provider, self._steps("prepared")) if own else None

    def by_gpt(self) -> m.ChatApp:
        """It needs no setup steps, since the launch returns the GPT's address."""
        return self._offer(self.deployment.settings.coach_variant, [])

    def _offer(self, launch: str, steps: list[m.SetupStep], limits: str | None = None) -> m.ChatApp:
        is_reachable = not self.deployment.is_loopback
        return m.ChatApp(
            id=self.app.id,
            name=self._name,
            launch=launch,
            minimum_age=self.app.minimum_age,
            age_rule=self._age_rule(),
            limits=limits,
            steps=steps,
            caution=self._text("caution"),
            chat_url=self.app.chat_url if is_reachable else None,
            prompt_parameter=self.app.prompt_parameter if is_reachable else None,
        )

    def _age_rule(self) -> str:
        age = self.app.minimum_age
        rule = "age_unknown" if age is None else "age_minor" if age < _ADULT else "age_adult"
        return self.wording("chat_app", rule, age=age, name=self._name)

    def _steps(
        self, way: str, link: str | None = None, to_paste: str | None = None
    ) -> list[m.SetupStep]:
        """What there is to copy comes first. The app's page opens from the step after that."""
        lines = self.wording("chat_app", f"{way}_steps", name=self._name).splitlines()
        steps = [m.SetupStep(text=lines.pop(0), to_paste=to_paste)] if to_paste else []
        steps.append(m.SetupStep(text=lines.pop(0), link=link))
        return steps + [m.SetupStep(text=line) for line in lines]

    @property
    def _name(self) -> str:
        return self.wording("chat_app", f"{self.app.id}_name")

    def _text(self, topic: str) -> str | None:
        return self.wording.variant("chat_app", f"{self.app.id}_{topic}", "") or None
