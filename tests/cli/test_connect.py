import json
import shlex

import pytest

from skillpilot.cli.options import system_language
from tests.support.curricula import goal, landscape, write
from tests.support.local import local_chat


def in_file(key):
    def read(text):
        server = json.loads(text)[key]["skillpilot"]
        return [server["command"], *server["args"]]

    return read


def after(prefix):
    def read(text):
        assert text.startswith(prefix)
        return [word for word in shlex.split(text.removeprefix(prefix)) if word != "--"]

    return read


ENTRIES = {
    "claude-desktop": in_file("mcpServers"),
    "claude-code": after("claude mcp add --scope user skillpilot -- "),
    "codex": after("codex mcp add skillpilot -- "),
    "vscode": in_file("servers"),
    "gemini-cli": after("gemini mcp add --scope user skillpilot "),
    "LM Studio": in_file("mcpServers"),
}


def test_every_apps_entry_starts_the_coach_from_any_folder(skillpilot, tmp_path):
    name = "Bücher 'n' $more"
    write(tmp_path / name, landscape("own", goal("top", "a"), goal("a")))
    flags = ("--curricula", name, "--data-dir", "my data", "--lang", "de", "--reload")

    [command] = {
        tuple(read(skillpilot("connect", app, *flags).stdout)) for app, read in ENTRIES.items()
    }

    assert not (tmp_path / "my data").exists()
    with local_chat(None, command=command, cwd="/") as chat:
        context = chat.context()
    assert (context["options"][0]["id"], context["communicationLocale"]) == ("own", "de")
    assert (tmp_path / "my data/learner.db").is_file()


def test_a_folder_without_a_curriculum_is_refused_and_not_remembered(skillpilot, tmp_path):
    write(tmp_path / "bad", package={"name": "something else"})
    for command in (["connect", "codex"], ["mcp"]):
        done = skillpilot(*command, "--curricula", "bad", "--data-dir", "data")
        assert (done.returncode, done.stdout, "no curriculum" in done.stderr) == (1, "", True)
    assert not list(tmp_path.glob("data/cockpits/*.json"))


def test_an_unknown_app_is_answered_with_the_known_ones(skillpilot):
    done = skillpilot("connect", "claude_desk")
    assert (done.returncode, "claude-desktop" in done.stderr) == (2, True)


def test_a_hosted_app_gets_the_open_url_and_its_own_client(skillpilot):
    shown = skillpilot("connect", "chatgpt").stdout
    assert "http://127.0.0.1:8000/api/open/mcp" in shown
    assert "skillpilot-openai-v1" in shown and "CLAUDE" not in shown


@pytest.mark.parametrize(
    ("name", "language"), [("de_AT", "de"), ("German_Germany", "de"), ("fr_FR", "en"), (None, "en")]
)
def test_the_language_is_the_computers(monkeypatch, name, language):
    monkeypatch.setattr("locale.getlocale", lambda: (name, "UTF-8"))
    assert system_language() == language


def test_a_port_for_an_app_that_needs_no_server_is_not_ignored(skillpilot):
    done = skillpilot("connect", "codex", "--port", "9000")
    assert (done.returncode, done.stdout) == (2, "")
    assert "codex needs no server" in done.stderr
