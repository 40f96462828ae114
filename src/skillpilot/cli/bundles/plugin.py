"""The plugin for one deployment: a package for OpenAI's portal, and one for Codex."""

import json
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from skillpilot.cli.bundles.files import Bundle, Files, as_json, generated_files, loopback_warnings
from skillpilot.config.deployment import ConfidentialApp, Deployment, HostApp
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.providers import CHATGPT, OPEN, HostProfile
from skillpilot.config.settings import ENV_PREFIX
from skillpilot.local.commands import for_shell
from skillpilot_generated.wire import MCP_ORIGIN, Json

_OPENAI = "com.openai"
_MARKETPLACE = "skillpilot"
_LISTING_FIELDS = {
    "privacy": "privacyPolicyURL",
    "terms": "termsOfServiceURL",
    "support": "supportURL",
}
"""The operator's pages that a submission must link."""


def plugin_bundle(deployment: Deployment, app_id: str | None) -> Bundle:
    host = _host(deployment, CHATGPT, "ChatGPT")
    files, manifest = _package(deployment, host)
    if app_id:
        manifest["extensions"][_OPENAI]["apps"] = "./.app.json"
        files[".app.json"] = as_json({"apps": {manifest["name"]: {"id": app_id}}})
        files["plugin.json"] = as_json(manifest)
    next_step = "The client secret is not among them: `skillpilot connect` shows it."
    return Bundle(files, list(_warnings(deployment, host, app_id)), next_step)


def codex_bundle(deployment: Deployment, out: Path) -> Bundle:
    """Codex drops a server that declares its client, so here it registers at the open endpoint."""
    files, manifest = _package(deployment, _host(deployment, OPEN, "The open endpoint"))
    # Codex installs only from a marketplace, so the folder is one, with itself as the only entry.
    name = manifest["name"]
    entry = {"name": name, "source": {"source": "local", "path": "./"}}
    files[".agents/plugins/marketplace.json"] = as_json({"name": _MARKETPLACE, "plugins": [entry]})
    commands = [
        for_shell(["codex", "plugin", "marketplace", "add", str(out.resolve())]),
        f"codex plugin add {name}@{_MARKETPLACE}",
        f"codex mcp login {name}",
    ]
    return Bundle(files, [], "\n  ".join(["To install it:", *commands]))


def _host(deployment: Deployment, profile: HostProfile, label: str) -> HostApp:
    if host := deployment.hosts.get(profile.provider):
        return host
    setting = f"{ENV_PREFIX}{profile.setting_prefix.upper()}ENABLED"
    raise ConfigurationError(f"{label} is off ({setting}), so the plugin would have no server.")


def _package(deployment: Deployment, host: HostApp) -> tuple[Files, Json]:
    files = {
        path: text.replace(MCP_ORIGIN + CHATGPT.mcp_path, host.mcp_url)
        for path, text in generated_files("plugin-v1", deployment.base_url).items()
    }
    manifest = _with_operator(json.loads(files["plugin.json"]), deployment)
    own = {"plugin.json": as_json(manifest), "mcp.json": as_json(_binding(manifest, host))}
    return files | own, manifest


def _with_operator(manifest: Json, deployment: Deployment) -> Json:
    # The host name is all that a deployment knows of who runs it.
    operator, links = urlsplit(deployment.base_url).hostname, deployment.operator_links()
    manifest["author"] = {"name": operator, "url": links.get("imprint", deployment.base_url)}
    manifest["extensions"][_OPENAI]["interface"] |= {
        "developerName": operator,
        **{field: links[page] for page, field in _LISTING_FIELDS.items() if page in links},
    }
    return manifest


def _provided_client(host: ConfidentialApp) -> Json:
    client = {
        "mode": "provided",
        "clientId": host.client_id,
        "tokenEndpointAuthMethod": host.profile.client_auth_methods[0],
    }
    auth = {"type": "oauth", "client": client, "defaultScopes": [host.read_scope, host.write_scope]}
    return {_OPENAI: {"auth": auth}}


def _binding(manifest: Json, host: HostApp) -> Json:
    server: Json = {"type": "streamable-http", "url": host.mcp_url}
    if isinstance(host, ConfidentialApp):
        server["extensions"] = _provided_client(host)
    return {
        # Both files must name the same version of the format.
        "$schema": manifest["$schema"].replace("plugin.schema.json", "mcp.schema.json"),
        "mcpServers": {manifest["name"]: server},
    }


def _warnings(deployment: Deployment, host: HostApp, app_id: str | None) -> Iterator[str]:
    yield from loopback_warnings(deployment.base_url, host.mcp_url)
    links = deployment.operator_links()
    if missing := [
        f"{ENV_PREFIX}{page.upper()}_URL"
        for page in _LISTING_FIELDS
        if not links.get(page, "").startswith("https://")
    ]:
        yield f"A submission needs an HTTPS address in {', '.join(missing)}."
    if app_id:
        yield "A package with .app.json is for a pilot. To submit it, export without --app-id."
