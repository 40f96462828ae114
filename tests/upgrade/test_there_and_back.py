"""An operator's whole way: the previous release, an upgrade, a rollback, and a second upgrade."""

import pytest

from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.curricula import goal
from tests.support.material import publish, sheet
from tests.upgrade.databases import rows_at
from tests.upgrade.learner import check_every_credential, live_a_little, write_curricula
from tests.upgrade.running import RunningChats
from tests.upgrade.school import check_the_school, classes_of, go_to_school
from tests.upgrade.shown import losses, shown_by
from tests.upgrade.student import check_the_student, study_alone


def test_nothing_is_lost_and_chats_and_grants_go_on(releases, tmp_path):
    old_release, new_release = releases(write_curricula(tmp_path / "curricula", goal("removed")))

    with old_release() as old:
        keys, school = live_a_little(old), go_to_school(old)
        assert rows_at(old.deployment.database_url)["alembic_version"] == [{"version_num": "0010"}]
        exports = exports_of(old, keys, school)
        shown = shown_by(old, keys, school)
        running = RunningChats(old)
        running.begin(old)

    with new_release() as new:
        assert exports_of(new, keys, school) == exports
        assert list(losses(shown, shown_by(new, keys, school))) == []
        assert running.finish(new) == 5
        teacher = Teacher(new)
        stones = publish(teacher, sheet("Stones,Name a rock,rock,", "Stones,Name a gem,gem,"))
        geology = teacher.open_class("Geologie", stones)
        leaver, mover = geology.join("Leaver").learner, geology.join("Mover").learner
        for learner in (leaver, mover):
            new.chat(learner).master("rock")
        student, quitter = study_alone(new), study_alone(new)["skillpilotId"]
        studied = Cockpit(new, student["skillpilotId"]).export()

    with old_release() as old:
        assert exports_of(old, keys, school) == exports
        assert shown_by(old, keys, school) == shown
        running.begin(old)
        assert running.finish(old) == 10
        assert nicknames(old, teacher.key) == ["Leaver", "Mover"]
        old.chat(mover).master("gem")
        moved = Cockpit(old, mover).call("POST", "id/replace")["skillpilotId"]
        old.chat(student["skillpilotId"]).context()
        for learner in (leaver, quitter):
            Cockpit(old, learner).call("DELETE")

    with new_release(curricula=write_curricula(tmp_path / "edited")) as new:
        assert exports_of(new, keys, school) == exports
        running.begin(new)
        assert running.finish(new) == 15
        assert [Cockpit(new, each).send("GET").status_code for each in (leaver, mover)] == [401] * 2
        assert set(Cockpit(new, moved).statuses().values()) == {"mastered"}
        assert nicknames(new, teacher.key) == ["Mover"]
        assert Cockpit(new, student["skillpilotId"]).export() == studied
        assert len(rows_at(new.deployment.database_url)["hand_in"]) == 2
        check_the_student(new, student)
        check_every_credential(new, keys)
        check_the_school(new, school)


def test_on_postgresql_both_releases_serve_one_chat_at_once(releases, postgres, tmp_path):
    if not postgres:
        pytest.skip("needs --postgres")
    old_release, new_release = releases(write_curricula(tmp_path))
    with old_release() as old:
        running = RunningChats(old)
        with new_release() as new:
            for number, server in enumerate([old, new, old, new]):
                running.begin(server)
                assert running.finish(server) == 5 * (number + 1)
            tokens = running.chats[0].tokens
            new.as_client("revoke", token=tokens["refresh_token"]).raise_for_status()
            assert old.rpc("tools/list", token=tokens["access_token"]).status_code == 401


def exports_of(server, *people):
    return [Cockpit(server, each["skillpilotId"]).export("export/v2") for each in people]


def nicknames(server, teacher_key):
    [taught] = classes_of(Teacher(server, teacher_key)).values()
    return [each["nickname"] for each in taught.get()["pupils"]]
