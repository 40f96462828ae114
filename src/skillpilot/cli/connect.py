"""`skillpilot connect`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from skillpilot.cli.environment import deployment_to_serve
from skillpilot.cli.local import own_folder
from skillpilot.cli.local_apps import LOCAL_APPS, LocalApp
from skillpilot.cli.options import Curricula, Language, Reload, absolute, system_language
from skillpilot.config.data_folder import made_folder
from skillpilot.config.deployment import ConfidentialApp, Deployment
from skillpilot.config.providers import CHATGPT, CLAUDE, OPEN, HostProfile
from skillpilot.config.settings import ENV_PREFIX
from skillpilot.local.commands import command, for_shell

_HOSTED_APPS = {"chatgpt": CHATGPT, "claude": CLAUDE}


def connect(
    app: Annotated[
        str | None,
        typer.Argument(
            metavar="APP",
            help=f"An app on this computer ({', '.join(LOCAL_APPS)}), or one that uses your "
            f"server ({', '.join(_HOSTED_APPS)}). Leave it out to see all ways to the server.",
        ),
    ] = None,
    curricula: Curricula = None,
    lang: Language = None,
    port: Annotated[int | None, typer.Option(help="The port that you gave to `serve`.")] = None,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="The folder for your progress, or the one that you gave to `serve`."
        ),
    ] = None,
    reload: Reload = False,
) -> None:
    """Print what to enter in a chat app. For a server, that includes its client secrets."""
    name = "-".join((app or "").lower().split())
    if name in LOCAL_APPS and port:
        raise typer.BadParameter(f"{name} needs no server, so leave out --port.")
    if name in LOCAL_APPS:
        _connect_locally(LOCAL_APPS[name], data_dir, absolute(curricula), lang, reload=reload)
    elif name and name not in _HOSTED_APPS:
        known = ", ".join([*LOCAL_APPS, *_HOSTED_APPS])
        raise typer.BadParameter(f"Choose one of {known}.", param_hint="APP")
    elif curricula or lang or reload:
        apps = ", ".join(LOCAL_APPS)
        raise typer.BadParameter(f"--reload, --curricula and --lang go with {apps}.")
    else:
        profiles = [_HOSTED_APPS[name]] if name else list(_HOSTED_APPS.values())
        print(*_ways_in(deployment_to_serve(port=port, data_dir=data_dir), profiles), sep="\n\n")


def _connect_locally(
    app: LocalApp,
    data_dir: Path | None,
    curricula: Path | None,
    language: str | None,
    *,
    reload: bool,
) -> None:
    """Only the entry goes to standard output, so that it can be piped."""
    if curricula:
        from skillpilot.local.preparation import usable_catalogue

        usable_catalogue(curricula)  # A fault is reported now, since a chat app would hide it.
    # Made here, or Windows could keep it in the private storage of the app that starts the coach.
    folder = made_folder(own_folder(data_dir).path)
    serving = command("mcp", folder, curricula, reload=reload)
    serving += ["--lang", language or system_language()]
    if app.link:
        print(f"Open this link in your browser:\n\n{app.link(serving)}\n", file=sys.stderr)
    print(f"{app.where()}\n", file=sys.stderr, flush=True)
    print(app.entry(serving), flush=True)
    print(
        '\nIn a new chat, say "I want to learn with SkillPilot." To see your progress:\n',
        for_shell(command("open", folder, curricula, reload=reload)),
        sep="\n",
        file=sys.stderr,
    )


def _ways_in(deployment: Deployment, profiles: list[HostProfile]) -> Iterator[str]:
    if deployment.is_loopback:
        yield (
            f"{deployment.base_url} is a loopback address: only apps on this computer reach it.\n"
            f"They need no server: run `skillpilot connect APP` for {', '.join(LOCAL_APPS)}.\n"
            "For ChatGPT or Claude, open an HTTPS tunnel and run `skillpilot init --url URL`."
        )
    for profile in (OPEN, *profiles):
        yield _way_in(deployment, profile)
    if deployment.settings.coach_variant != "openai-mcp":
        yield _table("Custom GPTs", {"Action key": str(deployment.action_key)})
    yield f"Learners start at {deployment.base_url}"


def _way_in(deployment: Deployment, profile: HostProfile) -> str:
    host = deployment.hosts.get(profile.provider)
    if host is None:
        return f"{profile.name} is off ({ENV_PREFIX}{profile.setting_prefix.upper()}ENABLED)."
    rows = {"Name": "SkillPilot Coach v1", "MCP server URL": host.mcp_url}
    if not isinstance(host, ConfidentialApp):
        rows["Authentication"] = "OAuth. Leave the client ID and secret empty"
        return _table(f"{profile.name}, which learners add to any app themselves", rows)
    rows |= {
        "Authentication": f"OAuth with PKCE, {' or '.join(profile.client_auth_methods)}",
        "Client ID": host.client_id,
        "Client secret": host.client_secret,
        "Scopes": f"{host.read_scope} {host.write_scope}",
        "Allowed callbacks": " ".join(host.redirect_uris),
    }
    return _table(f"{profile.name}, for an app that you publish. Keep its secret to yourself", rows)


def _table(heading: str, rows: dict[str, str]) -> str:
    return "\n".join([heading, *(f"  {name:<19}{value}" for name, value in rows.items())])
