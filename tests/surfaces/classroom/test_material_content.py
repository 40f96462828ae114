"""A teacher looks at their material, downloads it, and uploads it again."""

import base64
import io

import pytest
from openpyxl import load_workbook

from tests.support.material import changes, convert_in_this_process, publish, replace, sheet


@pytest.fixture(autouse=True)
def _quick_uploads(monkeypatch):
    convert_in_this_process(monkeypatch)


def walk(teacher, id_, **query):
    seen = teacher.get(f"materials/{id_}/view", **query)
    yield seen
    if seen["opened"]["topic"]["kind"] == "topic":
        for part in seen["opened"]["parts"]:
            yield from walk(teacher, id_, topicId=part["goalId"])


def test_the_view_has_what_a_pupil_sees_and_no_more(teacher):
    seen = str(list(walk(teacher, publish(teacher, teacher.get("materials/template")))))
    assert all(each in seen for each in ("<math", "The numerator", "A jug holds"))
    assert "chocolate" not in seen and "Finds a common" not in seen


@pytest.mark.parametrize("lang", ["de", "en"])
def test_uploading_the_download_changes_nothing(teacher, lang):
    odd = sheet(",Loose,,", "A > B,=1+1,x1,<b>", "C,Twice,,", "D,Twice,,")
    id_ = publish(teacher, teacher.get("materials/template"), odd)
    file = teacher.get(f"materials/{id_}/file", lang=lang)
    book = load_workbook(io.BytesIO(b"".join(map(base64.b64decode, file["pieces"]))))
    assert {cell.data_type for row in book.worksheets[0] for cell in row if cell.value} == {"s"}
    assert book.worksheets[3].max_row > 3
    found = changes(teacher, id_, file)
    assert [found[each]["examples"] for each in ("new", "changed", "gone")] == [[], [], []]
    before = list(walk(teacher, id_))
    replace(teacher, id_, file)
    assert sorted(str(each["exercisesHtml"]) for each in walk(teacher, id_)) == sorted(
        str(each["exercisesHtml"]) for each in before
    )


def test_a_preview_names_the_twin(teacher):
    files = [sheet("Rocks,Magma,,")]
    assert "twinId" not in teacher.call("POST", "materials/preview", {"files": files})
    id_ = publish(teacher, *files, title="Volcanoes")
    assert teacher.call("POST", "materials/preview", {"files": files})["twinId"] == id_


def test_a_pupils_scope_and_deadline_follow_a_topic_that_is_split(teacher):
    id_ = publish(teacher, sheet("Rocks,Magma,magma,", "Rocks,Sand,sand,", "Sea,Tides,tides,"))
    it = teacher.open_class(curriculum_id=id_)
    rocks = [it.get("topics")["parts"][0]["goalId"]]
    pupil = it.join("Otter")
    pupil.call("PUT", "scope", {"goalIds": rocks})
    pupil.call("PUT", "deadline", {"curriculumId": id_, "goalIds": rocks, "dueOn": it.in_days(5)})
    replace(teacher, id_, sheet("Hot,Magma,magma,", "Cold,Sand,sand,", "Sea,Tides,tides,"))
    halves = [each["goalId"] for each in it.get("topics")["parts"][:2]]
    stored = str(pupil.export())
    assert stored.count(str(halves)) == 2 and rocks[0] not in stored
