"""What a learner does on the start page."""

from dataclasses import dataclass, field
from typing import Any

from skillpilot.client.connection import CallFailed
from skillpilot.client.target import Target, bearer
from skillpilot.config.providers import Provider


@dataclass(frozen=True)
class Browser:
    base_url: str
    target: Target = field(default_factory=Target)

    async def create_learner(self) -> str:
        return str((await self.request("POST", "/api/ui/learners"))["skillpilotId"])

    async def launch(self, skillpilot_id: str, provider: Provider, language: str) -> dict[str, Any]:
        body = {"communicationLocale": language, "providerEligibilityConfirmed": True}
        if provider is Provider.OPEN:
            return await self.request(
                "POST", "/api/ui/me/open/v1/launch", json=body, headers=bearer(skillpilot_id)
            )
        return await self.request(
            "POST", f"/api/ui/learners/{skillpilot_id}/{provider}/v1/launch", json=body
        )

    async def request(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        async with self.target.client(base_url=self.base_url) as http:
            response = await http.request(method, path, **options)
        if not response.is_success:
            raise CallFailed(f"{method} answered {response.status_code}: {response.text[:300]}")
        body: dict[str, Any] = response.json()
        return body
