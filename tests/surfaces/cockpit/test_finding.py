"""Search, pages of goals, locks and foundations, as the cockpit's API gives them."""

import json

import pytest

from skillpilot.learning.search.index import MAX_QUERY_LENGTH
from tests.support.cockpit import Cockpit
from tests.support.curricula import goal, landscape, write
from tests.support.server import in_process

DRILLS = [f"drill{number}" for number in range(500)]
HOTEL = "Books a **hotel** room\nfor $n$ nights. ![A key](key.png)"


@pytest.fixture(scope="module")
def server(new_storage, tmp_path_factory):
    goals = [
        goal("top", "all"),
        goal("all", "basics", "travel"),
        goal("basics", *DRILLS),
        *(goal(id_, title="Drill") for id_ in DRILLS),
        goal("travel", "hotel", "train", requires=["basics"]),
        goal("hotel", title="Trips", description=HOTEL),
        goal("train", title="Trips", description="Long. " * 100),
    ]
    namesake = landscape("other", goal("other-top", "drill0"), goal("drill0"))
    folder = write(tmp_path_factory.mktemp("curricula"), landscape("c", *goals), namesake)
    with in_process(**new_storage(), curricula=folder) as running:
        yield running


def page_of(cockpit, route, **body):
    page = cockpit.call("POST", f"goals/{route}", body)
    return ids(row["goal"] for row in page["rows"]), page["omitted"]


def ids(goals):
    return [each["goalId"] for each in goals]


def learner_with_a_mastery(server):
    chat = server.chat()
    cockpit = Cockpit(server, chat.learner).choose("c", "top")
    chat.master("drill0")
    return cockpit, chat


def test_a_topics_parts_and_the_goals_of_a_status_come_in_pages(server):
    cockpit = Cockpit(server).choose("c", "top")
    assert page_of(cockpit, "list") == (["basics", "travel"], 0)
    assert page_of(cockpit, "list", topicId="basics") == (DRILLS[:60], 440)
    assert page_of(cockpit, "list", topicId="basics", skip=480) == (DRILLS[480:], 0)
    assert page_of(cockpit, "list", status="locked") == (["hotel", "train"], 0)
    assert cockpit.send("POST", "goals/list", {"topicId": "missing"}).status_code == 404


def test_a_hit_has_a_line_a_place_and_a_goal_to_start_with(server):
    cockpit = Cockpit(server).choose("c", "top")
    [hit] = cockpit.call("POST", "goals/search", {"query": "Hotels"})["rows"]
    assert hit["goal"]["line"] == "Books a hotel room for n nights."
    assert (hit["place"], hit["startWith"]["goalId"]) == ("Title of travel", "drill0")
    assert page_of(cockpit, "search", query="drill", skip=60) == (DRILLS[60:120], 380)
    assert page_of(cockpit, "search", query="trips", status="available") == ([], 0)


def test_a_search_changes_nothing_and_has_a_limit(server):
    cockpit = Cockpit(server).choose("c", "top")
    before = cockpit.get()["revision"]
    for extra, status in (0, 200), (1, 400):
        query = "q" * (MAX_QUERY_LENGTH + extra)
        response = cockpit.send("POST", "goals/search", {"query": query})
        assert (response.status_code, "qqq" in response.text) == (status, False)
    assert cockpit.get()["revision"] == before


def test_the_areas_stay_small_and_show_the_first_mastery(server):
    assert Cockpit(server).get("areas") == {"areas": [], "statuses": []}
    glance = learner_with_a_mastery(server)[0].get("areas")
    assert [[tuple(run.values()) for run in area["tiles"]] for area in glance["areas"]] == [
        [("mastered", 1), ("available", 400)],
        [("locked", 2)],
    ]
    assert [each["count"] for each in glance["statuses"]] == [1, 499, 2]
    assert len(json.dumps(glance)) < 1000


def test_a_lock_names_the_topic_and_a_goal_to_start_with(server):
    cockpit, _ = learner_with_a_mastery(server)
    lock = cockpit.get("goal", goalId="hotel")["lock"]
    assert (ids(lock["required"]), lock["startWith"]["goalId"]) == (["basics"], "drill1")


def test_open_foundations_are_named_for_a_goal_a_topic_and_the_active_goal(server):
    cockpit = Cockpit(server).choose("c", "travel")
    overview = cockpit.call("PUT", "active-goal", {"goalId": "hotel"})
    for each in overview, cockpit.get("goal", goalId="train"), cockpit.get("goal", goalId="travel"):
        assert (ids(each["foundations"]["goals"]), each["foundations"]["hasMore"]) == (
            DRILLS[:3],
            True,
        )


def test_a_write_that_names_its_curriculum_never_reaches_a_namesake(server):
    cockpit, _ = learner_with_a_mastery(server)
    cockpit.choose("other", "other-top")
    server.chat(cockpit.learner).master("drill0")
    undone = cockpit.call("POST", "mastery/undo", {"goalId": "drill0", "curriculumId": "c"})
    assert undone["curriculum"]["curriculumId"] == "c"
    assert cockpit.statuses()["drill0"] == "mastered"
    assert cockpit.choose("c").statuses()["drill0"] == "available"
