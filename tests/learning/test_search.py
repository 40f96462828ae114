from datetime import UTC, datetime

import pytest

from skillpilot.curriculum.loader import load_catalogue
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.progress.statuses import Status
from skillpilot.learning.search.index import SearchIndex, search
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState
from tests.support.curricula import REAL_CURRICULA, exam_goal, goal, landscape, load, needs_shared

GOALS = [
    goal("top", "calculus", "rest", title="Alles"),
    goal("calculus", "slope", "derive", "chain", title="Analysis"),
    goal("slope", title="Steigung", description="Führt zur Ableitung.", descriptionEn="A slope."),
    goal("derive", title="Die Ableitung", titleEn="Derivatives", requires=["slope"]),
    goal("chain", title="Kettenregel", titleEn="Chain rule", requires=["derive"]),
    goal("rest", "size", "markov", "hotel", "gold", "war", "cold", "exam", "draft", title="Rest"),
    goal("size", title="Größen messen", titleFr="Les unités générales"),
    goal("markov", title="Markov-Ketten", titleEn="Markov chains"),
    goal("hotel", title="Reisen", description="Ein Hotelzimmer während der Ferien buchen"),
    goal("gold", title="Gold", description="Prices during a year"),
    goal("war", title="The cold war"),
    goal("cold", title="Heat and cold"),
    exam_goal("exam"),
    exam_goal("draft", title="Entwurf", examData={"solutionContent": ""}),
]


def finder(curriculum, **state):
    standing = Standing(Courses(), curriculum, LearnerState(**state), datetime.now(UTC))
    index = SearchIndex(curriculum, ("de", "en"))
    return lambda *query: search(index, standing, *query)


@pytest.fixture(scope="module")
def find(tmp_path_factory):
    catalogue = load(tmp_path_factory.mktemp("files"), landscape("c", *GOALS))
    return finder(catalogue.curricula["c"], scope=("calculus",))


@pytest.mark.parametrize(
    ("expected", "queries"),
    [
        (["chain"], "KETTENREGEL|Ketten regel|Kettenregeln|Ketenregel|Kettenrgeel|Regel|kettenr"),
        (["chain"], "chain rule|the chain rule|I want to learn about the chain rules, please"),
        (["chain"], "Wie funktioniert die Kettenregel?|Kettenregel üben"),
        (["derive", "slope"], "Ableitung|Ableitungen|ableiten|Abletiung"),
        (["size"], "Größe|Groesse|GROSSE|Gro\u0308sse|unite|général"),
        (["hotel"], "hotel|Hotels|Zimmer|Hotel Zimmer buchen|Ferienhotelzimmer"),
        (["chain"], "Kettenrageln|chian rules|chain rlues"),
        (["markov"], "Markovketten|markov chain"),
        (["war"], "cold war"),
        ([], "golf|ring|pizza|chain saw blade|Hausregel|zweite Ableitung|Secret solution|Entwurf"),
        ([], "| |?!|.*|\u0308"),
    ],
)
def test_a_query_finds_these_goals_and_no_others(find, expected, queries):
    for query in queries.split("|"):
        assert [hit.goal.id for hit in find(query).hits] == expected, query


def test_a_hit_has_its_status_and_a_locked_one_a_goal_to_start_with(find):
    [locked], [topic], [outside] = (find(each).hits for each in ("Regel", "Analysis", "Gold"))
    assert (locked.status, locked.start_with.id) == (Status.LOCKED, "slope")
    assert (topic.status, topic.start_with) == (Status.AVAILABLE, None)
    assert (outside.status, outside.start_with) == (Status.OUTSIDE, None)


def test_the_hits_left_out_are_counted(find):
    found = find("Ableitung", 1)
    assert ([hit.goal.id for hit in found.hits], found.omitted) == (["derive"], 1)


@needs_shared
def test_real_goals_that_share_a_title_are_found_by_their_description():
    english = load_catalogue(REAL_CURRICULA).curricula["d79c5e83-34d0-4fc7-8ee5-5da57083f7b8"]
    hits = finder(english)("hotel").hits
    assert ["hotel" in hit.goal.description("en") for hit in hits] == [True] * 3
