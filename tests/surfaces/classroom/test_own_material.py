"""Who can open a teacher's material, on every surface."""

import gc
import html
import re
import weakref
from datetime import timedelta
from types import SimpleNamespace

import pytest

from skillpilot.coach.runtime import library
from skillpilot.importing.draft import Card, Deck, Draft, Goal, Origin
from skillpilot.importing.pictures import add_picture
from tests.support.actions import legacy, visible
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.material import convert_in_this_process, file, publish, replace, sheet

SECRET = "Quokka"
GOALS = [f"{SECRET}s,{SECRET} {id_},{id_},About the {SECRET}" for id_ in ("a", "b")]
CARDS = sheet(f"{SECRET} front,{SECRET} back", header="Front,Back", name=f"{SECRET} cards.csv")


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    convert_in_this_process(monkeypatch)


def lesson(server, *files):
    teacher = Teacher(server)
    id_ = publish(teacher, *(files or (sheet(*GOALS), CARDS)), title=f"{SECRET} studies")
    taught = teacher.open_class(curriculum_id=id_)
    pupil = taught.join("Otter")
    chat = server.chat(pupil.learner)
    return SimpleNamespace(teacher=teacher, id=id_, taught=taught, pupil=pupil, chat=chat)


def mastered(chat):
    progress = chat.context()["progress"]
    return progress["masteredAtomic"], progress["totalAtomic"]


def all_that_is_said(server, learner, curriculum_id, deck_id):
    """Every surface's answers to a learner who asks for the material, by name."""
    cockpit, chat = Cockpit(server, learner), server.chat(learner)
    gpt, old_gpt = visible(server, learner), legacy(server, learner)
    choice = {"curriculumId": curriculum_id}
    return {
        "context": str(chat.raw("context")),
        "list": str(chat.raw("navigation", target="curriculum")),
        "choice": str(chat.raw("curriculum", **choice)),
        "search": str(chat.raw("navigation", target="goal", query=SECRET.lower())),
        "visible": gpt.send("state").text,
        "visible list": gpt.send("navigation", {"target": "curriculum"}).text,
        "legacy choice": old_gpt.send("curriculum", choice).text,
        "legacy": old_gpt.send("state").text,
        "cockpit": cockpit.send("GET").text,
        "map": cockpit.send("POST", "goals/list", {}).text,
        "cockpit search": cockpit.send("POST", "goals/search", {"query": SECRET.lower()}).text,
        "goal": cockpit.send("GET", "goal", goalId="a").text,
        "deck": cockpit.send("GET", "round", goalId=deck_id).text,
        "activation": str(chat.raw("activate", goalId=deck_id, redirect=True)),
        "recall": str(chat.raw("recall", goalId=deck_id)),
    }


def revealing(said):
    return {name for name, text in said.items() if SECRET in text}


def deck_of(pupil):
    return next(each["goalId"] for each in pupil.goals() if each["kind"] == "memory")


def test_a_pupil_has_it_on_every_surface_and_nobody_else_on_any(server):
    own, other = lesson(server), lesson(server, sheet("T,Other,a,"))
    other.teacher.call("PUT", f"materials/{other.id}", {"files": [sheet("T,X,a,")], "title": "X"})
    deck = deck_of(own.pupil)
    own.chat.master("b")
    said = all_that_is_said(server, own.pupil.learner, own.id, deck)
    assert revealing(said) == set(said)

    importer = Cockpit(server)
    export = own.pupil.get("export/v2")
    assert importer.call("POST", "import", export)["unknownMasteries"] == 1
    for learner in (server.new_learner(), other.pupil.learner, importer.learner):
        assert not revealing(all_that_is_said(server, learner, own.id, deck))
        url = f"/api/ui/learners/{learner}/curriculum"
        known, unknown = (server.http.put(url, json={"curriculumId": i}) for i in (own.id, "none"))
        assert (known.is_error, known.text) == (True, unknown.text)
    public = server.http.get("/api/ui/curricula").text, other.teacher.get("curricula")
    assert SECRET not in str([*public, export])
    draft = {"curriculumId": own.id}
    assert other.teacher.send("POST", "curricula/preview", draft).status_code == 404
    assert other.teacher.send("POST", "classes", draft | {"name": "x"}).status_code == 404


ENDINGS = {
    "leaves": lambda it: it.pupil.call("POST", "classes/leave", {"classId": it.taught.id}),
    "is removed": lambda it: it.taught.call("DELETE", f"pupils/{it.taught.pupil_id('Otter')}"),
    "class deleted": lambda it: it.taught.call("DELETE"),
    "teacher deleted": lambda it: it.teacher.call("DELETE", "me"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_former_pupil_loses_it_at_once_on_every_instance(start, ending):
    here, there = start(), start()
    it = lesson(here)
    deck, running = deck_of(it.pupil), there.resume(it.chat.session)
    it.chat.master("a")
    assert mastered(running) == (1, 3)

    ENDINGS[ending](it)

    for chat in (it.chat, running):
        context = chat.context()
        assert context["requiredAction"] == "setCurriculum"
        assert "no longer in the class" in str(context) and SECRET not in str(context)
    said = all_that_is_said(there, it.pupil.learner, it.id, deck)
    assert not revealing(said)
    assert all("no longer in the class" in said[name] for name in ("visible", "legacy"))
    if ending in {"leaves", "is removed"}:
        it.taught.join("Otter", it.pupil.learner)
        assert mastered(there.chat(it.pupil.learner)) == (1, 3)


def test_uploading_again_keeps_progress_and_reaches_a_chat_on_another_instance(start):
    here, there = start(), start()
    it = lesson(here, sheet("T,Expand a fractoin,,", "T,Add fractions,,"))
    running = there.resume(it.chat.session)
    running.master(running.context()["frontier"][0]["goalId"])
    assert mastered(running) == (1, 2)

    again = sheet("T,Add fractions,,", "T,Divide by zero,,", "T,Expand a fraction,,")
    replace(it.teacher, it.id, again, confirming="T > Expand a fraction")

    assert mastered(running) == mastered(it.chat) == (1, 3)
    assert [e["title"] for e in running.context()["frontier"]] == [
        "Add fractions",
        "Divide by zero",
    ]
    assert running.context()["curriculum"]["title"] == f"{SECRET} studies"


def test_an_id_that_another_curriculum_has_neither_hides_it_nor_shares_its_progress(server):
    rows = "T,Impostor,math-derivative,", "T,Second impostor,math-zeros,"
    it, twin = lesson(server, sheet(*rows)), lesson(server, sheet(*rows))
    twin.taught.join("Heron", it.pupil.learner)
    it.chat.master("math-derivative")

    context = it.chat.set_up_demo()
    assert mastered(it.chat)[0] == 0 and "mpostor" not in str(context)
    it.chat.master("math-zeros")
    it.chat.call("curriculum", curriculumId=twin.id)
    assert mastered(it.chat) == (0, 2)
    it.chat.call("curriculum", curriculumId=it.id)
    assert [each["goalId"] for each in it.chat.context()["frontier"]] == ["math-zeros"]


def test_a_picture_opens_only_at_a_pupils_own_address_for_hours_and_while_they_are_one(
    server, monkeypatch, clock
):
    def read_all(uploads, notices, limits):
        draft, origin = Draft("leaves"), Origin("leaves")
        path = add_picture(draft, "leaf.png", uploads[0].content, origin, notices, limits)
        draft.entries += [
            Goal(title="Leaves", id="a", description=f"![]({path})", origin=origin),
            Deck(title="Cards", origin=origin, cards=[Card(f"![]({path})", "Oak", origin)]),
        ]
        return [draft]

    def address(pupil, path="goal", goal_id="a"):
        shown = pupil.send("GET", path, goalId=goal_id).text
        return html.unescape(re.search(r'src=\\"(.*?)\\"', shown)[1])

    monkeypatch.setattr("skillpilot.importing.importer.read_all", read_all)
    it, other = lesson(server, file("x", b"one picture")), lesson(server, file("x", b"another"))
    own, classmates = address(it.pupil), address(it.taught.join("Heron"))
    path, ticket = own.split("?")
    viewed = it.teacher.get(f"materials/{it.id}/view", topicId="a")["descriptionHtml"]
    teachers = html.unescape(re.search(r'src="(.*?)"', viewed)[1])
    assert server.http.get(teachers).content == server.http.get(own).content
    assert server.http.get(teachers.replace(it.id, other.id)).status_code == 404
    assert it.teacher.get(f"materials/{it.id}/file")["name"].endswith(".zip")
    assert address(it.pupil, "round", deck_of(it.pupil)) == own != classmates

    it.teacher.call("PUT", f"materials/{it.id}", {"files": [file("y", b"one picture")]})
    shown = server.http.get(own)
    assert (shown.content, shown.headers["cache-control"]) == (b"one picture", "no-store")
    foreign = address(other.pupil).split("?")[1]
    for wrong in (path, f"{path}?{foreign}", own[:-1], f"/assets/%00.png?{ticket}"):
        assert server.http.get(wrong).status_code == 404

    def status(address, key=""):
        bearer = {"Authorization": f"Bearer {key}"} if key else {}
        return server.http.get(address, headers=bearer, follow_redirects=True).status_code

    clock.shift(timedelta(hours=2))
    keys = "", other.pupil.learner, it.pupil.learner, it.teacher.key
    assert [status(own, key) for key in keys] == [404, 404, 200, 404]
    assert [status(teachers, key) for key in keys] == [404, 404, 404, 200]
    renewed, classmates = address(it.pupil), address(it.taught.join("Lynx"))
    assert status(renewed) == 200
    ENDINGS["leaves"](it)
    assert [status(renewed), status(own, it.pupil.learner), status(classmates)] == [404, 404, 200]


def test_a_pupils_read_takes_no_more_queries_than_any_learners(server, queries_per_read):
    it, learner = lesson(server), server.chat()
    learner.set_up_demo()
    assert queries_per_read(it.chat) == queries_per_read(learner) > 0


def test_material_loads_on_first_use_and_leaves_memory_when_it_is_full(start, monkeypatch):
    earlier = start()
    lessons = [lesson(earlier) for _ in range(4)]
    loaded, load = [], library.load_catalogue

    def noted(files):
        loaded.append(weakref.ref(catalogue := load(files)))
        return catalogue

    monkeypatch.setattr(library, "load_catalogue", noted)
    monkeypatch.setattr(library, "CAPACITY_BYTES", 200_000)
    server = start()
    assert not loaded

    for it in lessons * 2:
        chat = server.resume(it.chat.session)
        assert mastered(chat) == mastered(chat) == (0, 3)

    gc.collect()
    assert len(loaded) == 8
    assert [each() is not None for each in (*loaded[:5], loaded[-1])] == [False] * 5 + [True]


@pytest.mark.parametrize("end", ["deleted", "removed", "left"])
def test_a_pupil_whose_material_closes_is_back_in_their_earlier_course(teacher, end):
    it = teacher.open_class(curriculum_id=publish(teacher, sheet("Rocks,Magma,magma,")))
    pupil = Cockpit(teacher.server).choose("demo")
    pupil.call("POST", "classes/join", {"joinCode": it.code, "nickname": "O", "switchCourse": True})
    assert pupil.get()["curriculum"]["curriculumId"] != "demo"
    if end == "left":
        pupil.call("POST", "classes/leave", {"classId": it.id})
    else:
        it.call("DELETE", f"pupils/{it.pupil_id('O')}" if end == "removed" else "")
    assert pupil.get()["curriculum"]["curriculumId"] == "demo"
