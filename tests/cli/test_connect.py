import json
import shlex
from base64 import b64decode
from urllib.parse import parse_qs, unquote

import pytest

from skillpilot.cli.local_apps import where_in_claude_desktop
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
    "cursor": in_file("mcpServers"),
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

    assert (tmp_path / "my data").is_dir()
    with local_chat(None, command=command, cwd="/") as chat:
        context = chat.context()
    assert (context["options"][0]["id"], context["communicationLocale"]) == ("own", "de")
    assert (tmp_path / "my data/learner.db").is_file()


def in_query(query):
    fields = parse_qs(query)
    return {"name": fields["name"][0], **json.loads(b64decode(fields["config"][0]))}


@pytest.mark.parametrize(
    ("app", "start", "read"),
    [
        ("vscode", "vscode:mcp/install?", lambda query: json.loads(unquote(query))),
        ("cursor", "cursor://anysphere.cursor-deeplink/mcp/install?", in_query),
        ("lm-studio", "lmstudio://add_mcp?", in_query),
    ],
)
def test_an_install_link_holds_the_same_entry(skillpilot, app, start, read):
    done = skillpilot("connect", app, "--data-dir", "Bücher & ~~~ #1 ???")
    [servers] = json.loads(done.stdout).values()
    [link] = [word for word in done.stderr.split() if word.startswith(start)]
    assert read(link.removeprefix(start)) == {"name": "skillpilot", **servers["skillpilot"]}


USUAL = "Roaming/Claude/claude_desktop_config.json"
PRIVATE = f"Local/Packages/Claude_x1/LocalCache/{USUAL}"


@pytest.mark.parametrize(
    ("present", "named"),
    [
        ([], USUAL),
        ([USUAL, PRIVATE], PRIVATE),
        ([PRIVATE.replace("claude_desktop_", "")], PRIVATE),
        ([PRIVATE.replace("claude_desktop_", ""), USUAL], USUAL),
    ],
)
def test_on_windows_the_file_is_named_that_claude_reads(monkeypatch, tmp_path, present, named):
    def app_data(name="", appauthor=None, roaming=False):
        return tmp_path / ("Roaming" if roaming else "Local") / name

    monkeypatch.setattr("skillpilot.cli.local_apps.user_data_path", app_data)
    for file in present:
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).touch()
    assert f" {tmp_path / named}\n" in where_in_claude_desktop("win32")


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
