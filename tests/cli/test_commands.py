import os
import re
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest

from skillpilot import Settings
from skillpilot.cli.serve import _check_port
from skillpilot.config.errors import ConfigurationError
from tests.support.curricula import (
    deck,
    exam_goal,
    flow,
    goal,
    group,
    landscape,
    memory_goal,
    write,
)


def test_the_demo_plays_a_whole_lesson_and_ignores_the_operators_settings(skillpilot, tmp_path):
    (tmp_path / ".env").write_text("SKILLPILOT_DATABASE_URL=sqlite:///real.db")
    done = skillpilot("demo", "--lang", "de")
    assert (done.returncode, done.stderr) == (0, "")
    for part in (
        "Skript",
        "OAuth",
        "Einrichtung",
        "Lernziel ·",
        "Abfrage ·",
        "Bestanden",
        "8 von 27",
        "ist noch gesperrt",
        "Überprüfung",
        "liegt für Freitag",
        "Noch nicht verstanden: ",
        "Zuletzt gemeistert: ",
    ):
        assert part in done.stdout
    assert not re.search(r"sps_\w", done.stdout)
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


def test_the_demo_says_what_another_curriculum_lacks_and_shows_its_text_as_text(
    skillpilot, tmp_path
):
    folder = write(tmp_path / "mine", landscape("l", goal("g", title="[bold]Sums[/x]")))
    output = skillpilot("demo", "--curricula", folder).stdout
    assert "Mastered: [bold]Sums[/x]" in output and "No exam" in output
    assert "`skillpilotserve--curricula" in "".join(output.split())


def test_the_demo_finds_flashcards_and_an_exam_in_a_later_unit(skillpilot, tmp_path):
    early = [goal(n) for n in range(13)]
    units = goal("one", *range(13)), goal("two", "hidden", "cards", "exam", requires=["one"])
    later = memory_goal("cards", "d.json"), exam_goal("exam", tags=["a"], requires=["cards"])
    asking = flow(group("g", 1, 1, "landscapeFilters", landscapeId="l"))
    goals = goal("top", "one", "two"), *units, *early, exam_goal("hidden", tags=["b"]), *later
    source = landscape("l", *goals, filters="ab", personalizationFlow=asking)
    done = skillpilot("demo", "--curricula", write(tmp_path / "mine", source, d=deck("1")))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Recall · Title of cards" in done.stdout and "Assessment · Title of exam" in done.stdout
    assert "within reach" not in done.stdout


def test_init_writes_private_secrets_once_and_connect_shows_them(skillpilot, tmp_path):
    assert skillpilot("init", "--url", "https://Coach.example.org/").returncode == 0
    env_file = tmp_path / ".env"
    written = env_file.read_bytes()
    assert env_file.stat().st_mode & 0o777 == 0o600
    again = skillpilot("init", "--url", "https://other.example.org")
    assert (again.returncode, env_file.read_bytes()) == (1, written)

    env_file.write_bytes(b"\xef\xbb\xbf" + written.partition(b"\n")[2].replace(b"\n", b" \r\n"))
    shown = skillpilot("connect").stdout
    assert "https://coach.example.org/mcp" in shown
    assert (
        Settings(_env_file=env_file).openai_coach_v1_oauth_client_secret.get_secret_value() in shown
    )


def test_init_refuses_plain_http(skillpilot, tmp_path):
    done = skillpilot("init", "--url", "http://coach.example.org")
    assert (done.returncode, "HTTPS" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_serve_names_a_bad_setting_without_its_value(skillpilot, tmp_path):
    (tmp_path / ".env").write_text("SKILLPILOT_SIGNING_SECRET=too-short\nSKILLPILOT_TIME_ZONE=Mars")
    done = skillpilot("serve")
    assert done.returncode == 1
    assert re.findall(r"^SKILLPILOT_(\w+):", done.stderr, re.MULTILINE) == [
        "TIME_ZONE",
        "SIGNING_SECRET",
    ]
    assert "too-short" not in done.stderr


def test_init_adds_only_what_a_hand_written_env_lacks(skillpilot, tmp_path):
    (tmp_path / ".env").write_text(f"SKILLPILOT_SIGNING_SECRET={'s' * 32}")
    assert skillpilot("init", "--url", "https://coach.example.org").returncode == 0
    settings = Settings(_env_file=tmp_path / ".env")
    assert (settings.signing_secret.get_secret_value(), bool(settings.metrics_token)) == (
        "s" * 32,
        True,
    )


def test_init_opens_a_new_deployment_and_never_an_existing_one(skillpilot, tmp_path):
    env_file = tmp_path / ".env"
    skillpilot("init", "--url", "https://coach.example.org")
    assert Settings(_env_file=env_file).open_coach_v1_enabled
    env_file.write_text("SKILLPILOT_PUBLIC_BASE_URL=https://coach.example.org")
    assert (
        "OPEN_COACH_V1_ENABLED" in skillpilot("init", "--url", "https://coach.example.org").stdout
    )
    assert Settings(_env_file=env_file).open_coach_v1_enabled is None


def test_a_misspelled_setting_and_a_wrong_folder_are_pointed_out(skillpilot, tmp_path):
    (tmp_path / ".env").write_text("SKILLPILOT_CURICULA=mine")
    warnings = skillpilot("connect").stderr
    assert "Did you mean SKILLPILOT_CURRICULA?" in warnings and "secrets are new" in warnings


def test_serve_stops_at_a_port_in_use_and_at_an_empty_folder(skillpilot, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = skillpilot("serve", "--port", taken.getsockname()[1])
    assert (done.returncode, done.stdout, "in use" in done.stderr) == (1, "", True)
    assert "no .json file" in skillpilot("serve", "--curricula", tmp_path).stderr


def test_the_version_is_the_packages(skillpilot):
    assert skillpilot("--version").stdout == f"{version('skillpilot-coach')}\n"


def test_the_demo_plays_where_the_output_is_not_utf_8(tmp_path):
    folder = write(tmp_path, landscape("l", goal("g", title="Fläche von π")))
    command = [sys.executable, "-m", "skillpilot", "demo", "--curricula", folder]
    env = {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, env=os.environ | env, capture_output=True, encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert r"\u2192 get_skillpilot_context" in done.stdout
    assert r"Fläche von \u03c0" in done.stdout


@pytest.mark.parametrize(
    ("command", "lines_read", "complaint"),
    [
        ("demo", 1, ""),
        ("curriculum template new.xlsx", 0, ""),
        ("curriculum import goals.csv --out out --lang en", 0, "Nothing was written.\n"),
    ],
)
def test_a_command_ends_quietly_when_its_reader_leaves(tmp_path, command, lines_read, complaint):
    (tmp_path / "goals.csv").write_text("Goal\nAdd")
    with subprocess.Popen(
        [sys.executable, "-m", "skillpilot", *command.split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        for _ in range(lines_read):
            process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (complaint, 1)
    assert not (tmp_path / "out").exists()


def test_a_spreadsheet_in_place_of_the_folder_is_pointed_to_the_import(skillpilot, tmp_path):
    (tmp_path / "goals.csv").write_text("Goal\nAdd")
    complaint = skillpilot("demo", "--curricula", "goals.csv").stderr
    assert "goals.csv is a file" in complaint and "import`" in complaint


def test_an_unknown_host_name_is_called_so(monkeypatch):
    def fail_to_resolve(*_, **__):
        raise OSError(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "create_server", fail_to_resolve)
    with pytest.raises(ConfigurationError, match="locahost:8000: No such address is known"):
        _check_port("locahost", 8000)
