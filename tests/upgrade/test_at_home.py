"""A folder that a release imported, and the data folder of its local coach, go on working."""

import shutil
from pathlib import Path

import pytest

from tests.importing.anki.packages import PICTURE
from tests.support.forked import run_forked
from tests.support.local import local_chat
from tests.upgrade.at_home import GOALS, GONE, check_the_home, id_of, ids_in, import_arguments

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/local"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def home(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "home")


def import_again(home):
    done = run_forked(*import_arguments(home), cwd=home)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_there_is_a_release_to_open():
    assert RELEASES[0].name == "1.1.0"


def test_importing_again_keeps_every_id_and_a_goal_that_was_gone_returns(home):
    ids, written = ids_in(home / "imported"), (home / "imported/home.json").read_text("utf-8")
    assert [each.read_bytes() for each in home.glob("imported/assets/*/*")] == [PICTURE]
    report = import_again(home)
    assert "New: nothing" in report and "Gone: nothing" in report
    assert ids_in(home / "imported") == ids

    (home / "sources/goals.csv").write_text(GOALS + GONE, encoding="utf-8")
    import_again(home)
    [(returned, title)] = ids_in(home / "imported").items() - ids.items()
    assert title == "Press a flower" and f'"{returned}"' in written


def test_the_local_learner_goes_on_before_and_after_importing_again(home):
    flags = ("--curricula", home / "imported", "--lang", "en")
    with local_chat(home / "local", *flags) as chat:
        check_the_home(chat)
    import_again(home)
    with local_chat(home / "local", *flags) as chat:
        check_the_home(chat)
        chat.call("activate", goalId=id_of(chat, "Explain photosynthesis"), redirect=True)
        assert chat.call("mastery", goalId="light")["context"]["progress"]["masteredAtomic"] == 4
