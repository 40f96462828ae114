"""`curriculum import` without `--out`, and large uploads to the local cockpit."""

from typer.testing import CliRunner

from skillpilot.cli import app
from tests.fuzz.mirror import mirror
from tests.support.local import local_chat
from tests.support.material import sheet


def test_an_import_reaches_a_running_chat_and_a_second_keeps_its_progress(tmp_path):
    source, data = tmp_path / "geology.md", tmp_path / "data"

    def imported(*goals, flags=()):
        source.write_text("# Geology\n## Rocks\n" + "".join(f"- {each}\n" for each in goals))
        words = ["curriculum", "import", str(source), "--data-dir", str(data), "--lang", "en"]
        return CliRunner().invoke(app, [*words, *flags])

    with local_chat(data, "--lang", "en") as chat:
        assert len(chat.context()["options"]) == 1
        assert imported("Name rocks", flags=["--dry-run"]).exit_code == 0
        assert "own courses" in imported("Name rocks", "Date layers").output
        own, _ = chat.context()["options"]
        chat.call("curriculum", curriculumId=own["id"])
        chat.master(chat.call("scope", goalIds=["all-topics"])["options"][0]["id"])
        assert (
            imported("Name the rocks", "Date layers", "Map", flags=["--same", "all"]).exit_code == 0
        )
        progress = chat.context()["progress"]
        assert (progress["masteredAtomic"], progress["totalAtomic"]) == (1, 3)
        assert "no own course" in imported("Map", flags=["--id", "other"]).output


def test_the_local_cockpit_takes_a_body_over_256_kib(tmp_path):
    large = sheet(*(f"T,Goal {n},,{'word ' * 6000}" for n in range(10)))
    with mirror(tmp_path) as local:
        assert local.cockpit.call("POST", "materials", {"files": [large]})["goals"] == 10
