"""Uploading, editing, deleting and moving a learner's own courses (rules 6 and 37)."""

import json
import uuid
from datetime import UTC, datetime, timedelta

import pytest

from skillpilot.coach.material import conversion
from skillpilot.importing.draft import Upload
from skillpilot.importing.editing.edits import Rename
from skillpilot.importing.importer import import_files
from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.readers.sheets import template
from tests.support.material import file, sheet
from tests.support.own_courses import Owner

ROCKS = sheet(
    "Rocks,Magma,Hot,",
    "Rocks,Basalt,Dark,Magma",
    "Sea,Tides,Wet,",
    header="Topic,Goal,Description,Requires",
)
WORDS = file("words.csv", "Front,Back\nHund,dog\nKatze,kat\n")


@pytest.fixture
def owner(server):
    """Has mastered Magma, and practised the card Katze."""
    owner = Owner(server)
    owner.id = owner.upload(ROCKS, WORDS, title="Earth")
    owner.choose(owner.id, "all-topics")
    server.chat(owner.learner).master(owner.ids()["Magma"])
    owner.rate(owner.ids()["words"], owner.entries(owner.id)["Katze"]["cardId"], "good")
    return owner


def test_a_preview_stores_nothing_and_a_repeated_upload_makes_one_course(server):
    owner, request = Owner(server), str(uuid.uuid4())
    preview = owner.call("POST", "materials/preview", {"files": [ROCKS]})
    assert (preview["content"]["goals"], owner.courses()) == (3, [])
    assert owner.upload(ROCKS, requestId=request) == owner.upload(ROCKS, requestId=request)
    assert [each["isModelWritten"] for each in owner.courses()] == [False]
    assert "curriculum" not in owner.get()
    twin_id = owner.call("POST", "materials/preview", {"files": [ROCKS]})["twinId"]
    assert twin_id == owner.courses()[0]["curriculumId"]


def test_renaming_and_mending_keep_every_id(owner):
    before = owner.entries(owner.id)
    owner.call("PUT", f"materials/{owner.id}/title", {"title": "Geology"})
    renamed = {"Magma": "Molten rock", "Rocks": "Stones", "words": "Animals", "Katze": "die Katze"}
    for old, new in renamed.items():
        owner.mend(owner.id, old, new).raise_for_status()
    after = owner.entries(owner.id)
    for title, entry in before.items():
        now = after[renamed.get(title, title)]
        assert (now["goalId"], now.get("cardId")) == (entry["goalId"], entry.get("cardId"))
    assert (owner.get()["curriculum"]["title"], owner.mastered()) == ("Geology", {"Molten rock"})
    assert list(owner.entries(owner.id, query="KATZE")) == ["die Katze"]


def test_a_removed_goal_frees_what_required_it_and_a_repeat_is_harmless(server):
    owner = Owner(server)
    owner.choose(id_ := owner.upload(ROCKS, WORDS), "all-topics")
    magma = {"goalId": owner.ids()["Magma"]}
    for _ in range(2):
        assert owner.call("POST", f"materials/{id_}/entries/remove", magma)["goals"] == 3
    assert owner.statuses()[owner.ids()["Basalt"]] == "available"
    assert owner.remove(id_, "Hund").json()["cards"] == 1


def test_an_edit_that_would_join_two_topics_or_leave_nothing_is_refused(owner):
    assert "twice" in owner.mend(owner.id, "Sea", "rocks").json()["message"]
    id_ = owner.upload(sheet("Sea,Tides,,"))
    assert "delete the course" in owner.remove(id_, "Tides").json()["message"]


def test_uploading_again_keeps_progress(owner):
    again = sheet("Rocks,Magma,,Hot", "Rocks,Granite,,")
    owner.call("PUT", f"materials/{owner.id}", {"files": [again]})
    assert (owner.mastered(), "Granite" in owner.ids()) == ({"Magma"}, True)


def test_deleting_a_course_leaves_nothing_of_it_and_its_chat_chooses_anew(server, owner):
    chat = server.chat(owner.learner)
    assert owner.call("DELETE", f"materials/{owner.id}")["materials"] == []
    assert owner.id not in json.dumps(owner.export())
    context = chat.context()
    assert context["requiredAction"] == "setCurriculum"
    assert "class" not in context["instruction"]


def test_the_chat_of_a_deleted_course_does_not_slip_into_the_one_chosen_last(server, owner):
    chat = server.chat(owner.learner)
    owner.choose(other := owner.upload(ROCKS, title="Mars"), "all-topics")
    owner.call("DELETE", f"materials/{owner.id}")
    assert chat.context()["requiredAction"] == "setCurriculum"
    chat.call("curriculum", curriculumId=other)
    assert chat.context()["requiredAction"] != "setCurriculum"


def test_a_deadline_follows_its_goals_into_other_topics(owner):
    id_ = owner.upload(sheet("Rocks,Magma,magma,", "Rocks,Basalt,basalt,", "Sea,Tides,tides,"))
    owner.choose(id_, "all-topics")
    due = (datetime.now(UTC) + timedelta(days=9)).date().isoformat()
    body = {"curriculumId": id_, "goalIds": [owner.ids()["Rocks"]], "dueOn": due}
    owner.call("PUT", "deadline", body)
    regrouped = sheet("Fire,Magma,magma,", "Sea,Basalt,basalt,", "Sea,Tides,tides,")
    owner.call("PUT", f"materials/{id_}", {"files": [regrouped]})
    [deadline] = owner.get()["today"]["deadlines"]
    assert [each["title"] for each in deadline["goals"]] == ["Fire", "Basalt"]


@pytest.mark.parametrize("is_named", [True, False])
def test_a_note_whose_goal_is_gone_can_be_deleted(server, owner, is_named):
    chat, ids = server.chat(owner.learner), owner.ids()
    for title in ("Basalt", "Tides"):
        chat.call("activate", goalId=ids[title], redirect=True)
        chat.call("mastery", goalId=ids[title], outcome="not_yet", note=title)
    owner.remove(owner.id, "Tides")
    owner.call("POST", "notes/delete", {"goalId": ids["Tides"]} if is_named else {})
    assert [each["text"] for each in owner.export().get("notes", [])] == ["Basalt"] * is_named
    assert ('"note"' in json.dumps(owner.get())) == is_named


@pytest.mark.parametrize("language", ["de", "en"])
def test_reading_a_course_back_loses_nothing(language):
    """The template has topics, notes, prerequisites, cards and an exam."""
    first = import_files([Upload("t.xlsx", template(language))], curriculum_id="c", title="T")
    order = conversion.Order([], "c", "", "en", first.files, DEFAULT_LIMITS, edit=Rename("T"))
    again = conversion.convert(order).content

    def contents(files):
        documents = {name: json.loads(content) for name, content in files.items()}
        del documents["c.json"]["goals"][0]["extendedData"]
        return documents

    assert contents(again.files) == contents(first.files)


@pytest.mark.parametrize("is_same_server", [True, False])
def test_an_export_gives_a_working_course_with_its_progress(server, start, owner, is_same_server):
    heir = Owner(server if is_same_server else start())
    receipt = heir.call("POST", "import", owner.export())
    assert receipt == {"masteries": 1, "cards": 1, "reviews": 1}
    [course] = heir.courses()
    assert course["curriculumId"] != owner.id
    assert (heir.ids(), heir.mastered()) == (owner.ids(), {"Magma"})
    assert owner.id not in json.dumps(heir.export())
    heir.mend(course["curriculumId"], "Tides", "Waves").raise_for_status()
    assert "Waves" not in owner.ids()


def test_importing_courses_twice_makes_them_once_and_a_refusal_makes_none(server, owner):
    giver, heir = Owner(server), Owner(server)
    giver.upload(ROCKS)
    for taker in (heir, heir, giver):
        taker.call("POST", "import", giver.export())
    assert owner.send("POST", "import", giver.export()).status_code == 409
    assert [len(each.courses()) for each in (heir, giver, owner)] == [1, 1, 1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "{}",
        lambda text: text[:-30],
        lambda text: text.replace("all-topics", "x" * 300),
        lambda text: text.replace('"title": "Magma"', '"title": ""'),
        lambda text: text.replace('"requires": [', '"requires": 5, "x": ['),
    ],
)
def test_a_spoilt_course_in_an_export_is_refused(server, owner, spoil):
    export, heir = owner.export(), Owner(server)
    for each in export["ownCourses"][0]["files"]:
        each["text"] = spoil(each["text"])
    assert heir.send("POST", "import", export).status_code == 400
    assert (heir.courses(), heir.export()["masteries"]) == ([], [])


def test_a_picture_outlives_edits_and_travels_until_its_card_goes(server, owner):
    address, export = f"assets/imported/{'a' * 32}.png", owner.export()
    files = export["ownCourses"][0]["files"]
    for each in files:
        listed = each["text"].replace('"files": [', f'"files": ["{address}",')
        each["text"] = listed.replace('"dog"', f'"![dog](/{address})"')
    files.append(picture := file(address, b"picture"))
    heir = Owner(server)
    heir.call("POST", "import", export)
    id_ = heir.courses()[0]["curriculumId"]
    heir.mend(id_, "Katze", "Kater").raise_for_status()
    files = heir.export()["ownCourses"][0]["files"]
    assert picture in files
    assert heir.courses()[0]["bytes"] == 7 + sum(len(e.get("text", "").encode()) for e in files)
    heir.remove(id_, "Hund").raise_for_status()
    assert picture not in heir.export()["ownCourses"][0]["files"]


def test_quotas_and_the_switch(start):
    owner = Owner(start(materials_per_learner=1, material_mb_per_learner=1))
    id_ = owner.upload(ROCKS)
    assert owner.send("POST", "materials", {"files": [WORDS]}).status_code == 409
    large = sheet(*(f"T,Goal {n},,{'x' * 30_000}" for n in range(40)))
    assert "1 MB" in owner.send("PUT", f"materials/{id_}", {"files": [large]}).json()["message"]
    closed = Owner(start(materials_per_learner=0), owner.learner)
    assert closed.mend(id_, "Magma", "Lava").status_code == 409
    assert "Magma" in closed.choose(id_, "all-topics").ids()
    closed.call("DELETE", f"materials/{id_}")
