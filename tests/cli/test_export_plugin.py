import re
from xml.etree import ElementTree

import pytest
import yaml

from skillpilot_generated.wire import document
from tests.support.exports import SECRETS, URL, Export
from tests.support.panel import for_the_model

NAME = "skillpilot-coach-v1"
SKILL = f"skills/{NAME}"


def openai_part(export):
    return export.json("plugin.json")["extensions"]["com.openai"]


def test_a_submission_is_complete_and_within_the_listings_limits(tmp_path):
    done = Export(tmp_path, "plugin")
    assert (done.failure, done.stderr) == (0, "")
    assert set(done.files) == {
        *("plugin.json", "mcp.json", "assets/icon.svg", f"{SKILL}/SKILL.md"),
        *(f"{SKILL}/references/coaching-policy.md", f"{SKILL}/agents/openai.yaml"),
    }
    assert list(openai_part(done)) == ["interface"]
    listing = openai_part(done)["interface"]
    assert listing["category"] == "Education & Research"
    assert max(len(listing["displayName"]), len(listing["shortDescription"])) <= 30
    assert len(listing["longDescription"]) <= 4000
    assert [len(prompt) <= 128 for prompt in listing["defaultPrompt"]] == [True] * 3
    links = ("websiteURL", "privacyPolicyURL", "termsOfServiceURL", "supportURL")
    assert [listing[key].removeprefix(URL) for key in links] == [
        *("", "/privacy", "/terms", "/support")
    ]
    icon = ElementTree.parse(done.out / listing["logo"]).getroot()
    assert icon.attrib["width"] == icon.attrib["height"]


def test_the_manifest_has_only_the_formats_fields(tmp_path):
    manifest = Export(tmp_path, "plugin").json("plugin.json")
    assert set(manifest) == {
        *("$schema", "name", "version", "description", "author", "homepage", "keywords"),
        "extensions",
    }
    assert manifest["name"] == NAME and re.fullmatch(r"1\.\d+\.\d+", manifest["version"])


def test_binding_and_skill_point_to_the_deployments_mcp_server(tmp_path):
    url = "https://mcp.example.org/v1"
    done = Export(
        tmp_path, "plugin", openai_coach_v1_mcp_url=url, openai_coach_v1_oauth_client_id="ours"
    )
    [(name, server)] = done.json("mcp.json")["mcpServers"].items()
    assert (server["type"], server["url"]) == ("streamable-http", url)
    assert server["extensions"]["com.openai"]["auth"]["client"] == {
        "mode": "provided",
        "clientId": "ours",
        "tokenEndpointAuthMethod": "client_secret_basic",
    }
    [tool] = yaml.safe_load(done.files[f"{SKILL}/agents/openai.yaml"])["dependencies"]["tools"]
    assert (tool["value"], tool["url"]) == (name, url)


def test_the_skill_names_exactly_the_tools_and_links_its_policy(tmp_path):
    files = Export(tmp_path, "plugin").files
    _, front, body = files[f"{SKILL}/SKILL.md"].split("---\n", 2)
    assert yaml.safe_load(front)["name"] == NAME
    tools = {tool["name"] for tool in for_the_model(document("mcp-openai-v1")["tools"])}
    assert set(re.findall(r"\w+_skillpilot_\w+", body)) == tools
    [link] = re.findall(r"\]\((\S+\.md)\)", body)
    assert f"{SKILL}/{link}" in files


def test_an_app_id_makes_it_a_pilot(tmp_path):
    done = Export(tmp_path, "plugin", "--app-id", "asdk_app_12ab")
    assert done.json(".app.json") == {"apps": {NAME: {"id": "asdk_app_12ab"}}}
    assert openai_part(done)["apps"] == "./.app.json" and "without --app-id" in done.stderr


@pytest.mark.parametrize("app_id", ["", SECRETS["openai_coach_v1_oauth_client_secret"]])
def test_what_is_no_app_id_is_refused(tmp_path, app_id):
    done = Export(tmp_path, "plugin", "--app-id", app_id)
    assert (done.failure, "asdk_app_" in done.stderr, done.out.exists()) == (2, True, False)


def test_missing_operator_pages_are_named_and_not_invented(tmp_path):
    done = Export(tmp_path, "plugin", privacy_url="", terms_url="http://example.org/terms")
    assert re.findall(r"SKILLPILOT_(\w+)", done.stderr) == ["PRIVACY_URL", "TERMS_URL"]
    assert "privacyPolicyURL" not in openai_part(done)["interface"]


def test_no_plugin_is_written_while_chatgpt_is_off(tmp_path):
    done = Export(tmp_path, "plugin", openai_coach_v1_enabled="false")
    assert "SKILLPILOT_OPENAI_COACH_V1_ENABLED" in done.failure and not done.out.exists()


def test_codex_gets_a_plain_binding_to_the_open_endpoint(tmp_path):
    done = Export(tmp_path, "plugin", "--codex", open_coach_v1_enabled="true")
    url = f"{URL}/api/open/mcp"
    assert (done.failure, done.stderr) == (0, "")
    assert done.json("mcp.json")["mcpServers"] == {NAME: {"type": "streamable-http", "url": url}}
    [tool] = yaml.safe_load(done.files[f"{SKILL}/agents/openai.yaml"])["dependencies"]["tools"]
    assert tool["url"] == url
    [entry] = done.json(".agents/plugins/marketplace.json")["plugins"]
    assert entry["name"] == NAME and (done.out / entry["source"]["path"] / "plugin.json").is_file()
    assert not [each for each in [*SECRETS.values(), ".invalid"] if each in str(done.files)]


def test_codex_needs_the_open_endpoint_and_takes_no_app_id(tmp_path):
    assert "SKILLPILOT_OPEN_COACH_V1_ENABLED" in Export(tmp_path, "plugin", "--codex").failure
    done = Export(tmp_path, "plugin", "--codex", "--app-id", "asdk_app_12ab")
    assert (done.failure, "--codex" in done.stderr, done.out.exists()) == (2, True, False)
