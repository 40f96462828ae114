"""What a release offers to programs, besides its contracts: one line for each thing.

It uses only what every release has, so `python offered.py` also describes an earlier one.
"""

import inspect
import json
import tempfile
from pathlib import Path

from pydantic import SecretStr
from typer.main import get_command

import skillpilot
from skillpilot.cli import app as command_line

EVERYTHING_ON = {
    "claude_coach_v1_enabled": True,
    "openai_coach_v1_openai_apps_challenge": "challenge",
    "metrics_token": SecretStr("m" * 32),
}


def offered():
    """A later release may add lines, and test_releases.py lists those that go or change."""
    command = get_command(command_line)
    return sorted({*_commands(command, "skillpilot"), *_settings(), *_routes(), *_python()})


def _commands(command, words):
    required = [each.name for each in command.params if each.required]
    yield f"command {words}, which requires {required}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        flags = [*each.opts, *each.secondary_opts]
        for name in [f"argument {arguments.index(each)}"] if each in arguments else flags:
            takes = "nothing" if getattr(each, "is_flag", False) else f"{each.nargs} value"
            yield f"command {words} {name} takes {takes}, by default {_shown(each.default)}"
    for name, each in getattr(command, "commands", {}).items():
        yield from _commands(each, f"{words} {name}")


def _settings():
    prefix = skillpilot.Settings.model_config["env_prefix"]
    for name, field in skillpilot.Settings.model_fields.items():
        yield f"setting {prefix}{name.upper()}, by default {_shown(field.default)}"


def _routes():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        settings = skillpilot.Settings(_env_file=None, data_dir=folder, **EVERYTHING_ON)
        for route in skillpilot.create_app(settings).routes:
            for method in getattr(route, "methods", None) or ["*"]:
                yield f"route {method} {route.path}"


def _python():
    for name in skillpilot.__all__:
        yield f"python {name}"
        if inspect.isfunction(function := getattr(skillpilot, name)):
            for place, each in enumerate(inspect.signature(function).parameters.values()):
                yield f"python {name}, argument {place} is {each.name}={each.default!r}"


def _shown(default):
    return json.dumps(
        default, default=lambda each: each.as_posix() if isinstance(each, Path) else str(each)
    )


if __name__ == "__main__":
    print(*offered(), sep="\n")
