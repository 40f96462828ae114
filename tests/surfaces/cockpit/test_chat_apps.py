import re

import pytest

from skillpilot.coach.texts.wording import WORDINGS

URL = "https://coach.example.org"
PUBLIC = {
    "public_base_url": URL,
    "signing_secret": "s" * 32,
    "openai_coach_v1_oauth_client_secret": "o" * 32,
    "claude_coach_v1_oauth_client_secret": "c" * 32,
}
OPEN, CLAUDE = {"open_coach_v1_enabled": True}, {"claude_coach_v1_enabled": True}
APP_URL = {"openai_coach_v1_app_url": "https://chatgpt.com/apps/skillpilot"}
GPT = {
    "coach_variant": "legacy",
    "action_api_key": "a" * 32,
    **{f"gpt_url_{code}": f"https://chatgpt.com/g/{code}" for code in ("de", "en")},
}


def apps_of(server, language="en"):
    site = server.http.get("/api/ui/site", params={"lang": language}).json()
    return {app["id"]: app for app in site["chatApps"]}


def in_steps(app, field):
    return [step[field] for step in app["steps"] if field in step]


@pytest.mark.parametrize(
    ("settings", "launches"),
    [
        (PUBLIC, {"chatgpt": "openai"}),
        (PUBLIC | CLAUDE, {"chatgpt": "openai", "claude": "claude"}),
        (PUBLIC | CLAUDE | OPEN, {"chatgpt": "open", "claude": "open", "other": "open"}),
        (PUBLIC | OPEN | APP_URL, {"chatgpt": "openai", "claude": "open", "other": "open"}),
        (PUBLIC | APP_URL | {"openai_coach_v1_enabled": False}, {}),
        (PUBLIC | GPT | OPEN, {"chatgpt": "legacy", "claude": "open", "other": "open"}),
        (APP_URL, {"codex": "open", "claude_code": "open", "other_local": "open"}),
        (APP_URL | {"open_coach_v1_enabled": False}, {"other_local": "openai"}),
    ],
)
def test_each_app_that_can_work_is_offered_by_its_best_way(start, settings, launches):
    server = start(**settings)
    for language in WORDINGS:
        apps = apps_of(server, language)
        assert {name: app["launch"] for name, app in apps.items()} == launches
        assert not re.search("SKILLPILOT_|skillpilot (init|connect|demo)", str(apps))
        for app in apps.values():
            assert str(app.get("minimumAge", 13)) in app["ageRule"]
            pasted = [text.split()[-1] for text in in_steps(app, "toPaste")]
            assert pasted == ([f"{server.url}/api/open/mcp"] if app["launch"] == "open" else [])


def test_a_published_app_is_named_only_where_the_operator_has_set_one(start):
    published = apps_of(start(**PUBLIC | APP_URL))["chatgpt"]
    assert in_steps(published, "link") == list(APP_URL.values()) and "limits" not in published
    unpublished = apps_of(start(**PUBLIC))["chatgpt"]
    assert not in_steps(unpublished, "link")
    assert not re.search("SkillPilot (app|Coach)", str(unpublished))


def test_the_address_to_paste_is_the_open_endpoints_own(start):
    url = "https://mcp.example.org/any"
    apps = apps_of(start(**PUBLIC | OPEN, open_coach_v1_mcp_url=url))
    assert in_steps(apps["claude"], "toPaste") == [url]
    [link] = in_steps(apps["claude"], "link")
    assert link.endswith("=SkillPilot&connectorUrl=https%3A%2F%2Fmcp.example.org%2Fany")
    assert [app.get("minimumAge") for app in apps.values()] == [13, 18, None]
