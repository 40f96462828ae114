"""A chat stays in its curriculum, whatever the cockpit or another chat chooses (rule 13)."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from skillpilot.store.database import Database
from skillpilot.store.material_tables import material
from tests.support.actions import Actions, new_start_code, visible
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.material import convert_in_this_process, publish, sheet
from tests.support.remembered import TOPICS, write_course


@pytest.fixture
def server(start, tmp_path):
    return start(curricula=write_course(tmp_path))


def curriculum_of(chat):
    return chat.context()["curriculum"]["curriculumId"]


def test_two_chats_in_two_curricula_save_side_by_side(server):
    cockpit = Cockpit(server).choose("other", "other-top").choose("main", "top")
    first = server.chat(cockpit.learner)
    first.call("activate", goalId="a0")
    second = server.chat(cockpit.learner)
    second.call("curriculum", curriculumId="other")
    second.call("activate", goalId="o1")
    first.call("mastery", goalId="a0")
    second.call("mastery", goalId="o1")
    with ThreadPoolExecutor() as pool:
        lessons = pool.submit(first.master, *TOPICS["b"]), pool.submit(second.master, "o2")
    assert [each.result()["progress"]["masteredAtomic"] for each in lessons] == [21, 2]
    assert [curriculum_of(each) for each in (first, second)] == ["main", "other"]


def test_a_new_chat_starts_in_the_curriculum_chosen_last_and_running_ones_stay(server):
    cockpit = Cockpit(server).choose("main", "top")
    chat, gpt = server.chat(cockpit.learner), visible(server, cockpit.learner)
    code = new_start_code(server, cockpit.learner)
    chat.call("activate", goalId="a0")
    cockpit.choose("other", "other-top")
    redeemed = Actions(server, "/api/ai/en").call("chat-start/redeem", startCode=code)
    assert redeemed["state"]["activeGoal"]["id"] == "a0"
    assert gpt.call("state")["activeGoal"]["goalId"] == "a0"
    chat.call("mastery", goalId="a0")
    assert curriculum_of(server.chat(cockpit.learner)) == "other"
    chat.call("curriculum", curriculumId="main")
    assert curriculum_of(server.chat(cockpit.learner)) == "main"


def test_a_chat_without_a_curriculum_takes_the_first_that_is_chosen(server):
    chat = server.chat()
    Cockpit(server, chat.learner).choose("main").choose("other")
    assert curriculum_of(chat) == "main"


def test_a_switch_elsewhere_does_not_make_an_exam_a_retake(server):
    cockpit = Cockpit(server).choose("main", "top")
    chat = server.chat(cockpit.learner)
    chat.call("activate", goalId="e")
    server.chat(cockpit.learner, selectedCurriculum="other")
    assert chat.call("mastery", goalId="e")["context"]["recap"]["lastExam"]["retake"] is False


def test_material_is_open_to_a_learner_who_owns_it_and_to_nobody_else(server, monkeypatch):
    convert_in_this_process(monkeypatch)
    owner, stranger = server.chat(), server.chat()
    curriculum_id = publish(Teacher(server), sheet("Birds,Owls,,"))
    database = Database(server.deployment.database_url)
    with database.write() as transaction:
        transaction.execute(update(material).values(teacher_key=None, learner_key=1))
    database.close()
    assert curriculum_id in [each["id"] for each in owner.options("curriculum")]
    assert owner.call("curriculum", curriculumId=curriculum_id)["progress"]["totalAtomic"] == 1
    assert curriculum_id not in [each["id"] for each in stranger.options("curriculum")]
    stranger.refused("INVALID_INPUT", "curriculum", curriculumId=curriculum_id)
