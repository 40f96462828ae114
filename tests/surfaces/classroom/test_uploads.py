import json
import os
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

from skillpilot.coach.material import conversion, converter, shelf
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.material import convert_in_this_process, file, publish, sheet

FRACTIONS = sheet("Fractions,Expand a fraction,,", "Fractions,Add fractions,,")
MIB = 1024 * 1024


@pytest.fixture
def teacher(server, monkeypatch):
    convert_in_this_process(monkeypatch)
    return Teacher(server)


def preview(teacher, *files, lang="en", **fields):
    return teacher.call("POST", "materials/preview", {"files": files, **fields}, lang=lang)


def materials(teacher):
    return teacher.get("materials")["materials"]


def problem(response):
    return response.status_code, response.json()["error"]


def noise(kibibytes):
    """Goals whose descriptions compress to about half."""
    return sheet(*(f"T,Goal {n},,{os.urandom(8192).hex()}" for n in range(kibibytes // 16)))


def test_the_template_is_converted_in_another_process_and_a_pupil_learns_from_it(server):
    teacher = Teacher(server)
    id_ = publish(teacher, teacher.get("materials/template", lang="de"))

    [listed] = materials(teacher)
    assert (listed["title"], listed["exams"], listed["cards"] > 0) == ("Bruchrechnung", 1, True)
    pupil = teacher.open_class(curriculum_id=id_).join("Otter")
    context = server.chat(pupil.learner).context()
    assert context["curriculum"]["title"] == "Bruchrechnung"
    assert context["progress"]["totalAtomic"] == listed["goals"]


def test_a_preview_counts_the_exercises_and_shows_no_key(teacher):
    rows = "Add,20 + 4691,4711", ",15 + 800,815"
    seen = preview(teacher, sheet(*rows, header="Goal,Question,Answer"))

    assert (seen["content"]["exercises"], "4711" in json.dumps(seen)) == (2, False)
    assert "too few" in seen["findings"][0]["message"]


def test_a_preview_shows_the_content_and_the_findings_and_stores_nothing(teacher):
    rows = "Fractions,Expand,,blue", r"Fractions,Add,$\nosuchthing$,red"
    seen = preview(teacher, sheet(*rows, header="Topic,Goal,Description,Colour"), title="Year 6")

    outline = [(e["title"], e["kind"], e["depth"]) for e in seen["content"]["outline"]]
    assert outline == [("Fractions", "topic", 0), ("Expand", "tutor", 1), ("Add", "tutor", 1)]
    assert (seen["canPublish"], seen["content"]["title"]) == (True, "Year 6")
    ignored, formula = seen["findings"]
    assert "Colour" in ignored["message"] and ignored["place"].startswith("goals.csv")
    assert (formula["place"], formula["severity"]) == ("Add", "remark")
    assert "changes" not in seen and materials(teacher) == []


def test_a_fault_is_named_with_its_row_and_nothing_is_published(teacher):
    faulty = sheet("Kürzen,", "Addieren,Kürtzen", header="Lernziel,Voraussetzungen")

    seen = preview(teacher, faulty, lang="de")
    refused = teacher.send("POST", "materials", {"files": [faulty]}, lang="de")

    [fault] = seen["findings"]
    assert (seen["canPublish"], fault["place"]) == (False, "goals.csv, Zeile 3")
    assert problem(refused) == (400, "invalid_input")
    assert refused.json()["message"].endswith(fault["message"]) and materials(teacher) == []


def test_a_preview_of_a_replacement_says_what_is_new_changed_and_gone(teacher):
    id_ = publish(teacher, sheet("T,Stays,a,", "T,Is mended,mended,", "T,Leaves,leaves,"))

    seen = preview(
        teacher, sheet("T,Stays,a,", "T,Mended,mended,", "T,Arrives,d,"), curriculumId=id_
    )

    changes = seen["changes"]
    named = [changes[state]["examples"] for state in ("new", "changed", "gone")]
    assert (changes["revision"], named) == (1, [["Arrives"], ["Mended"], ["Leaves (ID leaves)"]])


def test_the_id_that_a_preview_names_keeps_a_reworded_goal(teacher):
    id_ = publish(teacher, FRACTIONS)

    def changes(goal_id):
        rows = "Fractions,Expand a fraction,,", f"Fractions,Sum up $\\frac12$,{goal_id},"
        return preview(teacher, sheet(*rows), curriculumId=id_)["changes"]

    [gone] = changes("")["gone"]["examples"]
    kept = changes(gone.removeprefix("Add fractions (ID ").removesuffix(")"))
    assert (kept["gone"]["goals"], kept["changed"]["examples"]) == (0, ["Sum up 1/2"])


def test_retries_and_double_taps_change_nothing_and_a_late_one_undoes_nothing(teacher):
    request = str(uuid.uuid4())
    with ThreadPoolExecutor(3) as pool:
        [id_] = set(pool.map(lambda _: publish(teacher, FRACTIONS, requestId=request), range(3)))
    assert publish(Teacher(teacher.server), FRACTIONS, requestId=request) != id_

    def replace(title, revision):
        body = {"files": [sheet(f"T,{title},,")], "revision": revision}
        return teacher.send("PUT", f"materials/{id_}", body)

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(lambda _: replace("Second", 1).json()["revision"], range(3))) == {2}
    assert replace("Third", 2).json()["revision"] == 3
    assert problem(replace("Second", 1)) == (409, "conflict")
    assert [each["revision"] for each in materials(teacher)] == [3]


def test_material_is_deleted_only_once_no_class_learns_from_it(teacher):
    id_ = publish(teacher, FRACTIONS)
    taught = teacher.open_class(curriculum_id=id_)
    assert problem(teacher.send("DELETE", f"materials/{id_}")) == (409, "conflict")

    taught.call("DELETE")
    teacher.call("DELETE", f"materials/{id_}")

    assert materials(teacher) == []
    assert teacher.send("POST", "classes", {"name": "x", "curriculumId": id_}).status_code == 404


def test_number_and_size_have_quotas(start, monkeypatch):
    convert_in_this_process(monkeypatch)
    limits = {"materials_per_teacher": 2, "material_mb_per_teacher": 1, "material_mb_per_upload": 1}
    teacher = Teacher(start(**limits))

    def refusal(*files):
        return problem(teacher.send("POST", "materials", {"files": files}))

    assert refusal(file("a", b"x" * MIB), file("b", b"x")) == (413, "payload_too_large")
    assert refusal(file("a", b"x" * 2 * MIB)) == (413, "payload_too_large")
    large = publish(teacher, noise(960))
    assert refusal(noise(960)) == (409, "quota_reached")
    teacher.call("PUT", f"materials/{large}", {"files": [noise(960)]})
    publish(teacher, FRACTIONS)
    assert refusal(FRACTIONS) == (409, "quota_reached")
    seen = preview(teacher, FRACTIONS)
    assert (seen["canPublish"], "is 2" in seen["findings"][0]["message"]) == (False, True)

    closed = Teacher(start(materials_per_teacher=0), teacher.key)
    assert problem(closed.send("PUT", f"materials/{large}", {"files": [FRACTIONS]}))[0] == 409
    assert len(materials(closed)) == 2


@pytest.mark.parametrize(("limit", "most"), [("MAX_GOALS", 2), ("MAX_TEXT_MB", 0)])
def test_material_that_would_not_fit_in_memory_is_a_fault(teacher, monkeypatch, limit, most):
    monkeypatch.setattr(shelf, limit, most)
    assert not preview(teacher, FRACTIONS)["canPublish"]


@pytest.mark.parametrize("pieces", [["QUJ"], ["QUJD\n"], ["Q" * 60_004], ["QQ=="] * 50_000 + [5]])
def test_a_piece_that_is_no_base64_is_refused(teacher, pieces):
    body = {"files": [{"name": "a.csv", "pieces": pieces}]}
    assert problem(teacher.send("POST", "materials/preview", body)) == (400, "invalid_input")


def test_no_large_body_is_taken_from_a_learner(server):
    impostor = Teacher(server, key=server.new_learner())
    sent = impostor.send("POST", "materials", {"files": [file("a", b"x" * MIB)]})
    assert problem(sent) == (401, "unknown_teacher")


def instead_of_converting(monkeypatch, statement):
    program = (
        f"import time, {conversion.__name__} as c\ndef convert(order): {statement}\n"
        "c.convert = convert; c.main()"
    )
    monkeypatch.setattr(converter, "_PROGRAM", program)


@pytest.mark.parametrize(("work", "seconds"), [("time.sleep(60)", 1), ("bytes(3 << 30)", 60)])
def test_a_conversion_is_ended_at_its_limits(start, monkeypatch, work, seconds):
    instead_of_converting(monkeypatch, work)
    teacher = Teacher(start(material_seconds_per_upload=seconds))
    children = psutil.Process().children()

    [finding] = preview(teacher, FRACTIONS)["findings"]

    assert "too long or too much memory" in finding["message"]
    assert psutil.Process().children() == children


def test_a_crash_is_logged_without_the_files_words(server, monkeypatch, caplog):
    instead_of_converting(monkeypatch, "raise KeyError(order.uploads[0].content)")
    sent = Teacher(server).send("POST", "materials", {"files": [FRACTIONS]})

    assert problem(sent) == (500, "internal_error")
    [logged] = [each.exception for each in caplog.records if each.msg == "conversion_failed"]
    assert logged[0] == "KeyError" and "fraction" not in str([vars(e) for e in caplog.records])


def test_learners_go_on_while_uploads_queue_and_the_queue_is_bounded(server, monkeypatch):
    gate, running = threading.Event(), []

    def held_up(order, seconds):
        running.append(order)
        assert gate.wait(60)
        return conversion.Converted([conversion.Finding(True, None, "Held up.")])

    monkeypatch.setattr(converter, "convert", held_up)
    teacher, count = Teacher(server), converter.MAX_WAITING + 2
    body = {"files": [file("large.csv", b"x" * 2 * MIB)]}
    with ThreadPoolExecutor(count) as pool:
        sent = [pool.submit(teacher.send, "POST", "materials", body) for _ in range(count)]
        try:
            assert problem(next(as_completed(sent, 60)).result()) == (503, "service_unavailable")
            chat = server.chat()
            chat.set_up_demo()
            export = json.dumps(Cockpit(server, chat.learner).get("export/v2"))
            large = Cockpit(server).send("POST", "import", content=export + " " * 3 * MIB)
            assert (large.status_code, len(running) <= 1) == (200, True)
        finally:
            gate.set()
    assert sorted(each.result().status_code for each in sent) == [400] * (count - 1) + [503]
