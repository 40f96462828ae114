"""An operator's whole way: 1.0.0, both releases at once, a rollback, and a second upgrade."""

from functools import partial

from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.curricula import goal
from tests.support.material import convert_in_this_process
from tests.support.server import Process, free_port, in_process
from tests.upgrade.databases import rows_at
from tests.upgrade.learner import SETTINGS, check_every_credential, live_a_little, write_curricula
from tests.upgrade.school import check_the_school, classes_of, go_to_school


def test_nothing_is_lost_and_chats_and_grants_go_on(
    old_launcher, storage, tmp_path, monkeypatch, zone_at_noon
):
    convert_in_this_process(monkeypatch)
    curricula = write_curricula(tmp_path / "curricula", goal("removed"))
    values = storage | SETTINGS | {"curricula": curricula, "port": free_port()}
    values["time_zone"] = zone_at_noon
    old_release = partial(Process, launcher=old_launcher, **values)
    new_release = partial(in_process, **values)

    with old_release() as old:
        keys = live_a_little(old)
        export = Cockpit(old, keys["skillpilotId"]).export()
        assert rows_at(old.deployment.database_url)["alembic_version"] == [{"version_num": "0003"}]
        with new_release() as new:
            take_turns(old, new)
            school = go_to_school(new)
            pupil_export = Cockpit(new, school["skillpilotId"]).export("export/v2")
            biology = classes_of(Teacher(new, school["teacherKey"]))["Biologie"]
            leaver, mover = biology.join("Leaver").learner, biology.join("Mover").learner
            for learner in (leaver, mover):
                new.chat(learner).master("leaf")

    with old_release() as old:
        assert Cockpit(old, keys["skillpilotId"]).export() == export
        look_around(Cockpit(old, school["skillpilotId"]))
        look_around(Cockpit(old, mover))
        chat = old.chat(mover, token=keys["tokens"]["access_token"])
        assert chat.context()["requiredAction"] == "setCurriculum"
        chat.call("curriculum", curriculumId="other")
        chat.call("scope", goalIds=["other-top"])
        chat.master("o1")
        moved = Cockpit(old, mover).call("POST", "id/replace")["skillpilotId"]
        Cockpit(old, leaver).call("DELETE")

    with new_release(curricula=write_curricula(tmp_path / "edited")) as new:
        assert Cockpit(new, keys["skillpilotId"]).export() == export
        assert Cockpit(new, school["skillpilotId"]).export("export/v2") == pupil_export
        assert [Cockpit(new, each).send("GET").status_code for each in (leaver, mover)] == [401] * 2
        masteries = Cockpit(new, moved).export("export/v2")["masteries"]
        assert {each["goalId"] for each in masteries} == {"leaf", "o1"}
        assert Cockpit(new, moved).choose(school["material"]).statuses()["leaf"] == "mastered"
        biology = classes_of(Teacher(new, school["teacherKey"]))["Biologie"]
        assert [each["nickname"] for each in biology.get()["pupils"]] == ["Jörg", "Mover"]
        biology.call("DELETE", f"pupils/{biology.pupil_id('Mover')}")
        check_every_credential(new, keys)
        check_the_school(new, school)


def take_turns(*servers):
    """One chat's calls reach each release in turn, as does each renewal of its token."""
    first = servers[0]
    tokens = first.sign_in()
    session = first.chat(Cockpit(first).choose("course", "p").learner).session
    for number in range(4):
        one, other = servers[number % 2], servers[1 - number % 2]
        tokens = one.refresh(tokens["refresh_token"]).raise_for_status().json()
        here, there = (each.resume(session, token=tokens["access_token"]) for each in (one, other))
        assert here.context()["progress"]["masteredAtomic"] == number
        here.call("activate", goalId=f"p{number}")
        there.call("mastery", goalId=f"p{number}")
    one.as_client("revoke", token=tokens["refresh_token"]).raise_for_status()
    assert other.rpc("tools/list", token=tokens["access_token"]).status_code == 401


def look_around(cockpit):
    """Fails unless each screen is answered with status 200."""
    for screen in ("", "account", "history", "export"):
        cockpit.get(screen)
