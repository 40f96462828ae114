"""What holds for every export."""

import errno
from pathlib import Path

import pytest

from tests.support.exports import LOOPBACK, SECRETS, Export

GPT = ("gpt", "--lang", "de")
every_export = pytest.mark.parametrize(
    "command", [GPT, (*GPT, "--legacy"), ("gpt", "--lang", "en"), ("plugin",)], ids=" ".join
)


@every_export
def test_no_secret_and_no_placeholder_is_inside(tmp_path, command):
    done = Export(tmp_path, *command)
    text = "\n".join(done.files.values()) + done.stderr
    assert not done.failure and "https://coach.example.org" in text
    assert [each for each in [*SECRETS.values(), ".invalid"] if each in text] == []


@every_export
def test_a_loopback_export_warns_and_keeps_the_generated_secrets_out(skillpilot, tmp_path, command):
    skillpilot("connect")  # It generates the secrets.
    done = Export(tmp_path, *command, **LOOPBACK)
    assert not done.failure and done.stderr.count("is a loopback address") == 1
    secrets = [path.read_text().strip() for path in tmp_path.rglob("*.key")]
    assert secrets and not any(each in text for each in secrets for text in done.files.values())


def test_the_same_export_can_be_repeated_but_no_other_is_mixed_in(tmp_path):
    (tmp_path / "out").mkdir()
    first = Export(tmp_path, *GPT).files
    assert first and not Export(tmp_path, *GPT).failure
    other = Export(tmp_path, *GPT, "--legacy")
    assert "nothing was written" in other.failure and other.files == first


@pytest.mark.parametrize("name", ["system_instructions.md", "notes.txt"])
def test_the_operators_own_files_are_kept(tmp_path, name):
    done = Export(tmp_path, *GPT)
    (done.out / name).write_text("mine")
    before = done.files
    assert "new or empty folder" in Export(tmp_path, *GPT).failure
    assert done.files == before


@pytest.mark.parametrize("out", ["taken", "taken/below"])
def test_a_file_in_the_way_is_named_and_kept(tmp_path, out):
    (tmp_path / "taken").write_text("mine")
    assert Export(tmp_path, "plugin", out=out).failure.startswith(f"Cannot write to {Path(out)}")
    assert (tmp_path / "taken").read_text() == "mine"


def test_a_full_disk_leaves_no_half_bundle(tmp_path, monkeypatch):
    real_open = Path.open

    def open_until_full(path, mode="r", *arguments, **options):
        if mode == "xb" and path.name == "mcp.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_until_full)
    assert "No space left" in Export(tmp_path, "plugin", out="new/out").failure
    assert list(tmp_path.iterdir()) == []


def test_the_installed_command_reads_the_env_file(skillpilot, tmp_path):
    skillpilot("init", "--url", "https://tutor.example.org")
    done = skillpilot("export", "plugin", "--out", "my plugin")
    assert done.returncode == 0 and "my plugin holds" in done.stdout
    assert "https://tutor.example.org/mcp" in (tmp_path / "my plugin" / "mcp.json").read_text()
