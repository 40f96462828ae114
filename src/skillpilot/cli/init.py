"""`skillpilot init`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from skillpilot.cli.options import origin
from skillpilot.deployment import ConfigurationError, is_loopback, new_secret
from skillpilot.providers import HOST_PROFILES
from skillpilot.settings import ENV_PREFIX

_ENV_FILE = Path(".env")


def init(
    url: Annotated[
        str, typer.Option(help="The public HTTPS address, such as https://coach.example.org.")
    ],
) -> None:
    """Write a .env for a public deployment, with fresh secrets."""
    values = {"public_base_url": _public_origin(url)}
    values |= {name: new_secret() for name in ("signing_secret", "action_api_key", "metrics_token")}
    for profile in HOST_PROFILES:
        values[f"{profile.setting_prefix}oauth_client_secret"] = new_secret()
        values[f"{profile.setting_prefix}oauth_redirect_uris"] = profile.callback
    lines = [f"{ENV_PREFIX}{name.upper()}={value}\n" for name, value in values.items()]
    try:
        with open(_ENV_FILE, "x", encoding="utf-8", opener=_owner_only) as file:
            file.writelines(["# Holds secrets: keep it out of version control.\n", *lines])
    except FileExistsError:
        raise ConfigurationError(
            ".env exists, and new secrets would end every connection and session. "
            f"Change {ENV_PREFIX}PUBLIC_BASE_URL in it, or delete it first."
        ) from None
    except OSError as error:
        raise ConfigurationError(f"Cannot write .env: {error.strerror}.") from None
    print("Wrote .env. Next, in this folder: `skillpilot serve`, and `skillpilot connect`.")


def _public_origin(url: str) -> str:
    address = origin(url, "--url")
    if not (address.startswith("https://") or is_loopback(address)):
        raise typer.BadParameter("A public address must be HTTPS.", param_hint="--url")
    return address


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
