"""`python -m tests.upgrade.freeze VERSION` keeps what this release stores, for later ones to open.

| File | Holds |
|---|---|
| `skillpilot.db`, `postgresql.sql` | The data of `learner.py`, `school.py` and so on |
| `curricula/` | Their curricula, with a deck and an exercise file |
| `keys.json` | Their credentials, and the time at which those were valid |
| `export.json`, `export-v2.json`, `export-v3.json` | The learner's, and the pupil's twice |
| `own-course.json` | The student's export, which holds a course of their own |
| `sources/`, `imported/`, `local/` | Files, their import and a data folder, from `at_home.py` |
| `saved-logins.json` | What the learner's and the teacher's page have saved in a real browser |
| `offered.txt` | The commands, flags, settings, routes and Python names |
"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tests.support.cockpit import Cockpit
from tests.support.curricula import goal
from tests.support.postgres import Postgres
from tests.support.server import in_process
from tests.upgrade.at_home import keep_a_home
from tests.upgrade.databases import keep_as_dump
from tests.upgrade.drills import do_drills, write_drills
from tests.upgrade.learner import SETTINGS, live_a_little, write_curricula
from tests.upgrade.offered import offered
from tests.upgrade.school import go_to_school
from tests.upgrade.student import study_alone


def freeze_data(target):
    """Returns the keys."""
    with tempfile.TemporaryDirectory() as scratch:
        curricula = write_curricula(Path(scratch) / "curricula", goal("removed"))
        write_drills(curricula)
        with in_process(data_dir=scratch, curricula=curricula, **SETTINGS) as server:
            keys = live_a_little(server) | {
                "school": go_to_school(server),
                "student": study_alone(server),
                "drills": do_drills(server),
            }
            _save(target / "keys.json", keys | {"frozenAt": datetime.now(UTC).isoformat()})
            _save(target / "export.json", Cockpit(server, keys["skillpilotId"]).get("export/v3"))
            pupil = Cockpit(server, keys["school"]["skillpilotId"])
            for format_ in ("v2", "v3"):
                _save(target / f"export-{format_}.json", pupil.get(f"export/{format_}"))
            student = Cockpit(server, keys["student"]["skillpilotId"])
            _save(target / "own-course.json", student.get("export/v3"))
        with closing(sqlite3.connect(Path(scratch) / "skillpilot.db")) as database:
            database.execute("VACUUM INTO ?", [str(target / "skillpilot.db")])
    write_drills(write_curricula(target / "curricula"))
    return keys


def freeze(target):
    """The folder appears only when it is whole, and a release's folder is never written again."""
    from tests.upgrade.saved_logins import save_logins  # Only this needs a browser.

    if target.exists():
        sys.exit(f"{target} exists already.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / target.name
        folder.mkdir()
        keys = freeze_data(folder)
        keep_a_home(folder)
        with Postgres(waits_for_disk=False) as postgres:
            keep_as_dump(folder / "skillpilot.db", postgres, postgres.new_database())
        _save(folder / "saved-logins.json", save_logins(folder, keys))
        (folder / "offered.txt").write_text("\n".join([*offered(), ""]), encoding="utf-8")
        shutil.copytree(folder, target)


def _save(file, document):
    file.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python -m tests.upgrade.freeze VERSION")
    freeze(Path(__file__).with_name(sys.argv[1]))
