"""What each release stored still opens, whole. The changelog names what is gone."""

import json
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
import time_machine

from codegen.sources import rewrite
from tests.support.cockpit import Cockpit
from tests.support.curricula import ROOT
from tests.support.material import convert_in_this_process
from tests.support.server import in_process
from tests.upgrade.databases import restore, rows_at, rows_of
from tests.upgrade.drills import check_the_drills
from tests.upgrade.freeze import freeze_data
from tests.upgrade.learner import SETTINGS, check_every_credential, check_the_learner
from tests.upgrade.offered import offered
from tests.upgrade.school import check_the_pupil, check_the_school
from tests.upgrade.student import check_the_student, check_what_travels

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/keys.json"))
BY_ID = "/api/ai/{lang}/learners/{skillpilotId}/"
WITHDRAWN = {
    **{
        f"route {route}": route
        for route in (
            "GET /api/ui/me/export",
            "GET /api/ui/me/map",
            "GET /api/ui/me/practice",
            "POST /api/ui/me/practice",
            "POST /api/ui/me/personalization",
            "POST /api/ui/me/personalization/reset",
            "GET /docs/cockpit-v1.json",
            "POST /api/ai/{lang}/learners",
        )
    },
    "command skillpilot curriculum import, which requires ['files', 'out']": "--out",
    f"route GET {BY_ID}state": f"{BY_ID}…",
    **{
        f"route POST {BY_ID}{action}": f"{BY_ID}…"
        for action in (
            *("curriculum", "personalization", "scope", "active-goal", "mastery"),
            *("verified-recall/start", "verified-recall/answer", "verified-recall/result"),
        )
    },
    **{
        f"setting {name}, by default {default}": name
        for name, default in {
            "SKILLPILOT_ACTION_ID_ROUTES_ENABLED": "false",
            "SKILLPILOT_RATE_LIMIT_IMPORTS": '"200/hour"',
            "SKILLPILOT_RATE_LIMIT_REGISTRATIONS": '"500/hour"',
        }.items()
    },
}
"""The lines of `offered.txt` that no longer hold, each with its name in the changelog."""


@pytest.fixture(scope="module")
def unreleased(tmp_path_factory):
    """What a release of this code would keep.

    It is made at noon, because a midnight before `frozenAt` would free the blocked card.
    """
    folder = tmp_path_factory.mktemp("unreleased")
    noon = datetime.now(UTC).replace(hour=12)
    with time_machine.travel(noon), pytest.MonkeyPatch.context() as monkeypatch:
        convert_in_this_process(monkeypatch)
        freeze_data(folder)
    return folder


@pytest.fixture(params=[*RELEASES, None], ids=lambda each: each.name if each else "unreleased")
def release(request, storage):
    """A server on the release's database and curricula, at the time that they were frozen."""
    folder = request.param or request.getfixturevalue("unreleased")
    files = {each.stem: json.loads(each.read_bytes()) for each in folder.glob("*.json")}
    restore(folder / "skillpilot.db", storage)
    with (
        time_machine.travel(datetime.fromisoformat(files["keys"]["frozenAt"]), tick=False),
        in_process(curricula=folder / "curricula", **storage, **SETTINGS) as server,
    ):
        yield SimpleNamespace(server=server, folder=folder, keys=files["keys"], files=files)


def without(export, names):
    return rewrite(export, lambda node: {k: v for k, v in node.items() if k not in names})


def content(export):
    return without(export, {"exportedAt", "imported"})


def check_export(cockpit, frozen):
    """Format 1 is no longer written. Without what later formats added, format 2 is format 1."""
    if (version := frozen["formatVersion"]) != "1":
        assert content(cockpit.export(f"export/v{version}")) == content(frozen)
        return
    later = {"attempts", "agendas", "assumption", "firstReviewedAt"}
    export = without(cockpit.export("export/v2"), later) | {"formatVersion": "1"}
    export["masteries"] = without(export["masteries"], {"schedule"})
    export["enrollments"] = without(export["enrollments"], {"activeGoalId"})
    assert content(export) == content(frozen)


def pupils_exports(release):
    return [each for name, each in release.files.items() if name.startswith("export-v")]


def check_every_row(before, after):
    """The releases kept the chosen curriculum's active goal in the learner's row."""
    active = {
        (each["key"], each["curriculum_id"]): each["active_goal_id"]
        for each in before["learner"]
        if each.get("active_goal_id")
    }
    for table in before.keys() - {"alembic_version"}:
        for row in before[table]:
            if table == "enrollment" and (row["learner_key"], row["curriculum_id"]) in active:
                row = row | {"active_goal_id": active[row["learner_key"], row["curriculum_id"]]}
            assert any(row.items() <= each.items() for each in after[table]), (table, row)


def test_there_is_a_release_to_open():
    assert RELEASES[0].name == "1.0.0"


def test_a_release_keeps_something_of_every_table(unreleased):
    empty = [table for table, rows in rows_of(unreleased / "skillpilot.db").items() if not rows]
    # Only a server that deletes idle learners keeps rows in this table.
    assert empty == ["watched_day"]


def test_only_what_is_listed_is_no_longer_offered():
    then = {
        line
        for folder in RELEASES
        for line in (folder / "offered.txt").read_text(encoding="utf-8").splitlines()
    }
    gone = {line.replace(" HEAD ", " GET ") for line in then - set(offered())}
    assert gone == set(WITHDRAWN)


def test_the_changelog_names_all_that_was_removed_or_changed():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").partition("\n## 1.1.0")[0]
    assert [name for name in WITHDRAWN.values() if f"`{name}`" not in changelog] == []


def test_its_database_opens_with_all_progress_and_every_credential(release):
    server, keys = release.server, release.keys
    migrated = rows_at(server.deployment.database_url)
    check_every_row(rows_of(release.folder / "skillpilot.db"), migrated)
    learner = Cockpit(server, keys["skillpilotId"])
    check_export(learner, release.files["export"])
    check_every_credential(server, keys)
    if release.folder.name != "1.0.0":
        pupil = Cockpit(server, keys["school"]["skillpilotId"])
        for export in pupils_exports(release):
            check_export(pupil, export)
        check_the_school(server, keys["school"])
    if release.folder.name not in {"1.0.0", "1.1.0"}:
        check_export(Cockpit(server, keys["student"]["skillpilotId"]), release.files["own-course"])
        check_the_student(server, keys["student"])
        check_the_drills(server, keys["drills"])


def test_its_exports_import_without_loss(release):
    def imported(export):
        cockpit = Cockpit(release.server)
        cockpit.call("POST", "import", export)
        check_export(cockpit, export)
        return release.server.chat(cockpit.learner)

    assert "removed" in [each["goalId"] for each in release.files["export"]["masteries"]]
    check_the_learner(imported(release.files["export"]))
    assert pupils_exports(release) or release.folder.name == "1.0.0"
    for export in pupils_exports(release):
        check_the_pupil(imported(export))
    if release.folder.name not in {"1.0.0", "1.1.0"}:
        student = Cockpit(release.server)
        student.call("POST", "import", release.files["own-course"])
        check_what_travels(student)
