"""`skillpilot connect`."""

from typing import Annotated

import typer

from skillpilot.cli.options import DataDir, deployment_with
from skillpilot.deployment import ConfidentialApp, HostApp
from skillpilot.providers import HOST_PROFILES
from skillpilot.settings import ENV_PREFIX


def connect(
    port: Annotated[int | None, typer.Option(help="As given to `serve`.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Print what to enter in ChatGPT, Claude or a local MCP client. Shows the secrets."""
    deployment = deployment_with(port=port, data_dir=data_dir)
    if deployment.is_loopback:
        print(
            f"{deployment.base_url} is a loopback address: only local clients reach it.\n"
            "For ChatGPT or Claude, open an HTTPS tunnel and run `skillpilot init --url URL`.\n"
        )
    for profile in HOST_PROFILES:
        if host := deployment.hosts.get(profile.provider):
            audience = (
                f"{profile.name}, or a local MCP client" if deployment.is_loopback else profile.name
            )
            print(f"{audience}\n{_details(host)}\n")
        else:
            print(f"{profile.name} is off ({ENV_PREFIX}{profile.setting_prefix.upper()}ENABLED).\n")
    if deployment.settings.coach_variant != "openai-mcp":
        print(f"Custom GPTs\n  {'Action key':<19}{deployment.action_key}\n")
    print(f"Learners start at {deployment.base_url}")


def _details(host: HostApp) -> str:
    if not isinstance(host, ConfidentialApp):
        return f"  {'MCP server URL':<19}{host.mcp_url}"
    rows = {
        "Name": "SkillPilot Coach v1",
        "MCP server URL": host.mcp_url,
        "Authentication": f"OAuth with PKCE, {' or '.join(host.profile.client_auth_methods)}",
        "Client ID": host.client_id,
        "Client secret": host.client_secret,
        "Scopes": f"{host.read_scope} {host.write_scope}",
        "Allowed callbacks": " ".join(host.redirect_uris),
    }
    return "\n".join(f"  {name:<19}{value}" for name, value in rows.items())
