"""Notices what would otherwise be ignored without a word."""

import os
import sys
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values

from skillpilot.config.settings import ENV_PREFIX, Settings


def warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def warn_of_unknown_settings() -> None:
    """Only a warning, since after a rollback the `.env` may hold a later release's settings."""
    known = [name.upper() for name in Settings.model_fields]
    in_file = dotenv_values(".env", encoding="utf-8-sig") if Path(".env").is_file() else {}
    for given in sorted({name.upper() for name in [*os.environ, *in_file]}):
        name = given.removeprefix(ENV_PREFIX)
        if name != given and name not in known:
            hints = [
                f" Did you mean {ENV_PREFIX}{each}?" for each in get_close_matches(name, known, 1)
            ]
            warn(f"{given} is no setting, and is ignored.{''.join(hints)}")
