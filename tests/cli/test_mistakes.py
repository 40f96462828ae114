"""The mistakes that operators make, each of which gets a message that names its cause."""

from pathlib import Path

import pytest
from pydantic import ValidationError
from sqlalchemy import make_url

from skillpilot import Settings
from skillpilot.cli import environment, serve, setting_faults
from skillpilot.config.errors import ConfigurationError
from skillpilot.store.migrate import open_database


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("CLASSROOM_ENABLED", "nein", "give true or false"),
        ("DELETE_IDLE_AFTER_DAYS", "off", "leave it empty"),
        ("DELETE_IDLE_AFTER_DAYS", "3", "give at least 7"),
        ("MATERIAL_MB_PER_UPLOAD", "99", "give at most 70"),
        ("COACH_VARIANT", "gpt", "give 'openai-mcp', 'visible-session' or 'legacy'"),
        ("METRICS_TOKEN", "hunter2", "a secret needs at least 32 characters"),
        ("RATE_LIMIT_SESSION", "100/min", "such as 240/minute"),
        ("CURRICULA", "nowhere", "there is no such folder"),
        ("TIME_ZONE", "Mars", "such as Europe/Berlin"),
        ("TRUSTED_PROXIES", "proxy.lan, other.lan", "give IP addresses or networks"),
        ("PRIVACY_URL", "example.org/privacy", "must start with https://"),
    ],
)
def test_a_wrong_setting_gets_one_line_with_its_remedy(monkeypatch, name, value, remedy):
    monkeypatch.setenv(f"SKILLPILOT_{name}", value)
    with pytest.raises(ValidationError) as refused:
        Settings(_env_file=None)
    [line] = setting_faults.described(refused.value).splitlines()
    assert line.startswith(f"SKILLPILOT_{name}: ") and remedy in line and value not in line


def test_a_setting_without_its_prefix_is_pointed_out_only_in_the_env_file(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIME_ZONE", "UTC")
    Path(".env").write_text("CLASSROOM_ENABLED=false\nPORT=1\nSKILLPILOT_PORT=2\nEDITOR=vi")
    environment.warn_of_unknown_settings()
    assert capsys.readouterr().err == (
        "Warning: CLASSROOM_ENABLED in .env is ignored. "
        "Did you mean SKILLPILOT_CLASSROOM_ENABLED?\n"
    )


def test_an_env_file_of_another_user_is_called_unreadable(monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")  # Root could read a real one.

    monkeypatch.chdir(tmp_path)
    Path(".env").touch()
    monkeypatch.setattr(environment, "dotenv_values", refuse)
    with pytest.raises(ConfigurationError, match=r"Cannot read \.env: Permission denied"):
        environment.deployment_with()


def test_an_invitation_in_the_wrong_folder_is_refused_and_makes_no_database(skillpilot, tmp_path):
    done = skillpilot("teacher", "invite")
    assert (done.returncode, done.stdout, "no database" in done.stderr) == (1, "", True)
    assert not list(tmp_path.rglob("*.db"))


def test_verify_in_the_wrong_folder_does_not_advise_new_secrets(skillpilot):
    done = skillpilot("verify", "https://coach.example.org")
    assert (done.returncode, "no .env here" in done.stderr) == (1, True)
    assert "init" not in done.stderr


def test_init_renews_a_secret_whose_line_was_deleted_and_names_it(skillpilot, tmp_path):
    env_file, init = tmp_path / ".env", ("init", "--url", "https://coach.example.org")
    skillpilot(*init)
    before, lines = Settings(_env_file=env_file), env_file.read_text().splitlines()
    env_file.write_text("\n".join(line for line in lines if "SIGNING_SECRET" not in line))
    assert "gained SKILLPILOT_SIGNING_SECRET. Restart" in skillpilot(*init).stdout
    after = Settings(_env_file=env_file)
    assert [name for name, value in after if value != getattr(before, name)] == ["signing_secret"]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"database": "other"}, "no database of that name"),
        ({"username": "other"}, "no user of that name"),
        ({"port": 1}, "no server answers"),
    ],
)
def test_a_failed_connection_to_postgresql_names_its_cause(postgres, mistake, cause):
    if not postgres:
        pytest.skip("needs --postgres")
    url = make_url(postgres.new_database()).set(password="hunter2", **mistake)
    with pytest.raises(ConfigurationError, match=cause) as refused:
        open_database(url.render_as_string(hide_password=False))
    assert "hunter2" not in str(refused.value)


def test_serve_warns_if_it_listens_for_others_without_a_public_address(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serve, "_check_port", lambda *_: None)
    monkeypatch.setattr("uvicorn.run", lambda *_, **__: None)
    monkeypatch.setattr("gc.disable", lambda: None)
    serve.serve()
    assert capsys.readouterr().err == ""
    serve.serve(host="0.0.0.0")
    assert "other computers cannot reach" in capsys.readouterr().err
