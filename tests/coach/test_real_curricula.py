import json

import pytest

from skillpilot.curriculum.loader import load_catalogue
from tests.support.curricula import REAL_CURRICULA, needs_shared
from tests.support.direct import direct
from tests.support.follower import follow_to_the_end

pytestmark = needs_shared
GUIDED = "guided-upper-secondary"


def expected(part):
    path = REAL_CURRICULA / "expected.json"
    return json.loads(path.read_text(encoding="utf-8"))[part] if path.exists() else []


@pytest.fixture(scope="module")
def real(new_storage):
    with direct(load_catalogue(REAL_CURRICULA), new_storage()) as server:
        yield server


def check_figures_and_finish(chat, figures):
    everything = chat.context()["options"][-1]["id"]
    context = chat.call("scope", goalIds=[everything])
    assert context["progress"]["totalAtomic"] == figures["totalAtomic"]
    assert len(context["frontier"]) + context["frontierOmitted"] == figures["firstFrontier"]
    chat.results = _Forgetful()
    progress = follow_to_the_end(chat, most_steps=2 * figures["totalAtomic"] + 1)["progress"]
    assert progress["masteredAtomic"] == figures["totalAtomic"]


class _Forgetful:
    """Stands in for a chat's list of results, which would grow to thousands here."""

    def append(self, result):
        pass


def test_the_curricula_are_the_expected_roots(real):
    offered = [option["id"] for option in real.chat().context()["options"]]
    assert offered == [*(each["curriculumId"] for each in expected("curricula")), GUIDED]


@pytest.mark.parametrize(
    "figures", expected("curricula"), ids=lambda each: each["curriculumId"][:8]
)
def test_a_curriculum_gives_its_figures_and_can_be_finished(real, figures):
    chat = real.chat()
    chat.call("curriculum", curriculumId=figures["curriculumId"])
    check_figures_and_finish(chat, figures)


@pytest.mark.parametrize(
    "figures", expected("guided"), ids=lambda each: f"{each['landscapeId'][:8]}-{each['filterId']}"
)
def test_a_guided_course_gives_its_figures_and_can_be_finished(real, figures):
    chat = real.chat("de")
    chat.call("curriculum", curriculumId=GUIDED)
    course = {"GK": "Grundkurs", "LK": "Leistungskurs"}[figures["filterId"]]
    [subject] = [each for each in chat.context()["options"] if each["label"] == figures["subject"]]
    chat.call("personalization", optionId=subject["id"])
    chat.choose("COMPLETE_GROUP", course)
    check_figures_and_finish(chat, figures)


def test_the_excerpts_have_a_deck_an_exam_and_no_picture_without_its_file(real):
    chat = real.chat("de")
    chat.call("curriculum", curriculumId=GUIDED)
    chat.choose("Auszüge", "COMPLETE_GROUP")
    options = chat.call("scope", goalIds=["excerpts-top"])["options"]
    assert [each.get("nodeKind") for each in options] == [None, "memory", "exam"]
    assert "goalVisualization" not in chat.call("activate", goalId=options[0]["id"])
    assert follow_to_the_end(chat)["progress"]["masteredAtomic"] == 3
