import re

import pytest
from typer.main import get_command

from skillpilot.cli import app


def names_below(command, *names):
    yield names
    for name, each in getattr(command, "commands", {}).items():
        yield from names_below(each, *names, name)


@pytest.mark.parametrize("names", list(names_below(get_command(app))), ids=" ".join)
def test_the_help_shows_no_python_type(skillpilot, names):
    shown = skillpilot(*names, "--help").stdout
    assert "--help" in shown and not re.findall(r"<\S+>|[<>]=", shown)


def test_the_help_says_what_an_option_takes(skillpilot):
    shown = skillpilot("connect", "--help").stdout
    for row in ("--lang +de[|]en", "--port +NUMBER", "--data-dir +DIR", "--reload +Serve"):
        assert re.search(row, shown)
