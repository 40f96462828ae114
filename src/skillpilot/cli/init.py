"""`skillpilot init`."""

import os
from typing import Annotated

import typer

from skillpilot.cli.environment import ENV_FILE, read_env_file
from skillpilot.cli.options import origin
from skillpilot.config.data_folder import new_secret
from skillpilot.config.deployment import is_loopback
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.providers import HOST_PROFILES
from skillpilot.config.settings import ENV_PREFIX

_URL = f"{ENV_PREFIX}PUBLIC_BASE_URL"
_OPEN_SWITCH = f"{ENV_PREFIX}OPEN_COACH_V1_ENABLED"


def init(
    url: Annotated[
        str, typer.Option(help="The public HTTPS address, such as https://coach.example.org.")
    ],
) -> None:
    """Write a .env for a public deployment, with fresh secrets. It never replaces a value."""
    wanted = _settings_for(_public_origin(url))
    present, is_new = read_env_file(), not ENV_FILE.exists()
    # Only a new deployment gets the open endpoint without asking for it.
    if is_new:
        wanted[_OPEN_SWITCH] = "true"
    if (present.get(_URL) or wanted[_URL]).rstrip("/").lower() != wanted[_URL]:
        raise ConfigurationError(f".env is for another address. To move, change {_URL} in it.")
    missing = [name for name in wanted if not present.get(name)]
    lines = [f"{name}={wanted[name]}\n" for name in missing]
    if not lines:
        raise ConfigurationError(".env exists and has all its secrets. It is unchanged.")
    try:
        with open(ENV_FILE, "a", encoding="utf-8", opener=_owner_only) as file:
            file.writelines(
                [
                    "\n" * bool(file.tell()),
                    "# Holds secrets: keep it out of version control.\n",
                    *lines,
                ]
            )
        ENV_FILE.chmod(0o600)
    except OSError as error:
        raise ConfigurationError(f"Cannot write .env: {error.strerror}.") from None
    print("Wrote .env. Next, in this folder: `skillpilot serve`, and `skillpilot connect`.")
    if not is_new:
        print(f"It has gained {', '.join(missing)}. Restart a server that is running.")
    if _OPEN_SWITCH not in wanted | present:
        print(f"To let learners add this server to any chat app, also set {_OPEN_SWITCH}=true.")


def _settings_for(address: str) -> dict[str, str]:
    values = {"public_base_url": address}
    values |= {name: new_secret() for name in ("signing_secret", "action_api_key", "metrics_token")}
    for profile in HOST_PROFILES:
        if profile.callback:
            values[f"{profile.setting_prefix}oauth_client_secret"] = new_secret()
            values[f"{profile.setting_prefix}oauth_redirect_uris"] = profile.callback
    return {ENV_PREFIX + name.upper(): value for name, value in values.items()}


def _public_origin(url: str) -> str:
    address = origin(url, "--url")
    if not (is_loopback(address) or (address.startswith("https://") and "." in address)):
        raise typer.BadParameter(
            "A public address must be HTTPS, with a full host name.", param_hint="--url"
        )
    return address


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
