"""An export holds all that the coach remembers."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from sqlalchemy import create_engine, func, select
from sqlmodel import SQLModel

from skillpilot.learning.plans.deadlines import FURTHEST, MAX_DEADLINES
from skillpilot.store.progress.state import MAX_ATTEMPTS_LOADED
from skillpilot_generated.wire import document
from tests.support.cockpit import Cockpit
from tests.support.exercises import WRONG, Solver, sums
from tests.support.learner_exports import (
    AGENDA,
    ATTEMPT,
    CARD,
    DEADLINE,
    EMPTY,
    EMPTY_V2,
    ENROLLMENT,
    GOAL_SCHEDULE,
    MASTERY,
    THEN,
    marked,
)
from tests.support.remembered import remembered, write_course
from tests.support.server import in_process

V2 = "export/v2"
LEFT_OUT = {
    "learner.id_hash": "A file that gets lost must not open the account.",
    "learner.version": "It only orders writes.",
    "learner.created_at": "It belongs to the key, and an import goes into another.",
    "learner.last_rating": "It only serves to undo the last tap.",
    "learner.zone": "The page sends it again.",
    "learner.seen_on": "It belongs to the key, and an import is a use of another.",
    "learner.seen_version": "It is unused.",
    "learner.active_goal_id": "It is unused.",
    "sitting.ends_at": "An import ends the sitting.",
    "sitting.awaits_chat_until": "An import ends the sitting.",
    "sitting.opened_at": "An import ends the sitting.",
    "hand_in.opened_before": "After an import, it is a retake.",
    "hand_in.is_sealed": "After an import, it has no receipt.",
    "exercise_try.replies": "They only serve to recognize a retry.",
    "exercise_try.run": "An imported run counts as relayed.",
    "membership": "It belongs to the class, and only the code lets a pupil in.",
    "lost_seat": "It belongs to the class.",
    "recovery": "An import marks all progress as imported, which says more.",
    "learning_session": "A credential.",
    "replaced_id": "It belongs to the key.",
    "start_code": "A credential.",
}
OF_NO_LEARNER = {"oauth_client", "oauth_grant", "oauth_token", "offered_curriculum"}
OF_NO_LEARNER |= {"watched_day", "teacher", "invitation", "school_class", "assignment"}
OF_NO_LEARNER |= {"material", "material_file", "exam_terms"}


@pytest.fixture(scope="module")
def server(new_storage, tmp_path_factory):
    with in_process(
        **new_storage(), curricula=write_course(tmp_path_factory.mktemp("course"))
    ) as running:
        yield running


@pytest.fixture
def empty_server(start, tmp_path):
    """For a test that reads whole tables, in which no other test's learners may be."""
    exercises = {"landscapeId": "main", "exercises": [*sums("a0", 3), *sums("a4", 1)]}
    (write_course(tmp_path) / "main.exercises.json").write_text(json.dumps(exercises))
    return start(curricula=tmp_path)


def imported(server, export):
    copy = Cockpit(server)
    copy.call("POST", "import", export)
    return copy


def learner_tables():
    return [each for each in SQLModel.metadata.sorted_tables if each.name not in OF_NO_LEARNER]


def query(server, statement):
    engine = create_engine(server.deployment.database_url)
    try:
        with engine.connect() as connection:
            return connection.execute(statement).all()
    finally:
        engine.dispose()


def values_by_learner(server, column):
    owner = column.table.c.get("learner_key", column.table.c.get("key"))
    found = {}
    for key, value in query(server, select(owner, column).order_by(*column.table.primary_key)):
        found.setdefault(key, []).append(value)
    return [found[key] for key in sorted(found)]


def test_every_column_survives_an_export_or_is_named_as_left_out(empty_server):
    """A new column fails here until `remembered` fills it and the export carries it."""
    cockpit = remembered(empty_server)
    chat = empty_server.chat(cockpit.learner)
    cockpit.call("POST", "exam/hand-in", {"curriculumId": "main", "goalId": "e", "answer": "3"})
    chat.call("activate", goalId="e", redirect=True)
    chat.call("mastery", goalId="e", outcome="not_yet", points=0)
    chat.call("activate", goalId="m", redirect=True)
    chat.call("result", goalId="m", cardId="c1", passed=False)
    chat.call("result", goalId="m", cardId="c2", passed=True)
    chat.call("activate", goalId="a4", redirect=True)
    chat.call("mastery", goalId="a4", outcome="not_yet", note="The second step.")
    solver = Solver(
        empty_server, cockpit.learner, "main", {("a0", e["id"]): e["answer"] for e in sums("a0", 3)}
    )
    solver.check("a0"), solver.solve("a4", WRONG)
    cockpit.call("PUT", "aside", {"curriculumId": "other", "isAside": True})
    soon = datetime.now(UTC).date() + timedelta(days=2)
    chat.call("scope", goalIds=["a"], dueDate=soon.isoformat())
    chat.call("scope", goalIds=["top", "a"], dueDate=soon.isoformat())
    chat.call("activate", goalId="a", purpose="review", redirect=True)
    imported(empty_server, cockpit.export("export/v3"))
    for table in learner_tables():
        for column in () if table.name in LEFT_OUT else table.c:
            if str(column) in LEFT_OUT or column.name in {"key", "learner_key", "imported"}:
                continue
            original, *copies = values_by_learner(empty_server, column) or [[]]
            assert any(value is not None for value in original), f"Nothing fills {column}."
            assert copies == [original], f"The export loses {column}."


def test_a_copy_exports_the_same_file_and_is_coached_the_same(server):
    original = remembered(server)
    export = original.export(V2)
    copy = imported(server, export)
    assert copy.export(V2) == marked(export)
    assert imported(server, copy.export(V2)).export(V2) == marked(export)
    with time_machine.travel(datetime.now(UTC) + timedelta(days=9), tick=False):
        server.forget_tokens()
        chats = [server.chat(each.learner) for each in (original, copy)]
        before, after = (chat.context() for chat in chats)
        assert before["activeGoal"]["purpose"] == "placement" and before["deadlines"]
        assert before["progress"]["assumedAtomic"] > 20
        assert {"dueReviews", "notYet", "lastExam"} <= before["recap"].keys()
        assert after == before
        results = [chat.call("mastery", goalId=before["activeGoal"]["goalId"]) for chat in chats]
        assert results[0] == results[1]
        left = [chat.call("curriculum", curriculumId="other") for chat in chats]
        assert [each["activeGoal"]["goalId"] for each in left] == ["o2", "o2"]


def test_all_of_it_stays_with_a_new_key_and_goes_with_the_learner(empty_server):
    cockpit = remembered(empty_server)
    export = cockpit.export(V2)
    cockpit = Cockpit(empty_server, cockpit.call("POST", "id/replace")["skillpilotId"])
    assert cockpit.export(V2) == export
    cockpit.call("DELETE")
    for table in learner_tables():
        assert query(empty_server, select(func.count()).select_from(table)) == [(0,)], table.name


def with_mastery(**fields):
    return {"masteries": [MASTERY, MASTERY | fields]}


def with_schedule(**fields):
    return with_mastery(schedule=GOAL_SCHEDULE | fields)


def with_attempt(**fields):
    return {"attempts": [ATTEMPT | fields]}


def with_deadlines(*changes):
    return {"agendas": [AGENDA | {"deadlines": [DEADLINE | each for each in changes]}]}


def with_detour(purpose, *checked):
    checks = [{"goalId": id_, "passed": True} for id_ in checked]
    under_way = {"placement": {"topicId": "t", "checks": checks}} if checked else {}
    return {"agendas": [AGENDA | {"detour": {"purpose": purpose, "goalId": "g"} | under_way}]}


@pytest.mark.parametrize("lists", [with_attempt(), with_deadlines({}), with_detour("check")])
def test_an_import_overwrites_none_of_it(server, lists):
    cockpit = imported(server, EMPTY_V2 | lists)
    assert not cockpit.get("account")["canImport"]
    assert cockpit.send("POST", "import", EMPTY).status_code == 409


@pytest.mark.parametrize("lists", [with_deadlines({}), with_detour("check")])
def test_an_import_of_nothing_but_plans_can_be_repeated_but_not_replaced(server, lists):
    cockpit = imported(server, EMPTY_V2 | lists)
    cockpit.call("POST", "import", EMPTY_V2 | lists)
    assert cockpit.send("POST", "import", EMPTY_V2 | with_detour("review")).status_code == 409
    assert cockpit.export(V2) == EMPTY_V2 | lists


def test_an_agenda_with_nothing_left_is_no_progress_and_is_not_exported(server):
    cockpit = imported(server, EMPTY_V2 | {"agendas": [AGENDA]})
    assert cockpit.get("account")["canImport"] and cockpit.export(V2) == EMPTY_V2


FAULTS = [
    *((with_schedule(stability=n), "masteries.1.schedule.stability") for n in (0, -1, 1e308)),
    *(
        (with_schedule(dueOn=day), "masteries.1.schedule.dueOn")
        for day in ("2024-02-29", "2025-02-30", "9999-12-31", "20250101", THEN)
    ),
    (with_schedule(difficulty=11), "masteries.1.schedule.difficulty"),
    (with_mastery(schedule=GOAL_SCHEDULE, assumption={}), "masteries.1.schedule"),
    (with_mastery(assumption={"placement": {"topicId": "a\0", "endedAt": THEN}}), "topicId"),
    (with_attempt(day="0001-01-01"), "attempts.0.day"),
    (with_attempt(goalId="a\nb"), "attempts.0.goalId"),
    (with_attempt(purpose="other"), "attempts.0.purpose"),
    (with_attempt(exam={"maxPoints": 0}), "attempts.0.exam.maxPoints"),
    (with_attempt(exam={"points": 2, "maxPoints": 1}), "attempts.0.exam.points"),
    (with_attempt(purpose="review", exam={"maxPoints": 1}), "attempts.0.exam"),
    (with_deadlines(*({"goalIds": [str(n)]} for n in range(11))), "agendas.0.deadlines"),
    (with_deadlines({}, {}), "agendas.0.deadlines"),
    *((with_deadlines({"goalIds": ids}), "deadlines.0.goalIds") for ids in ([], ["g", "g"])),
    *((with_deadlines({"dueOn": d}), "deadlines.0.dueOn") for d in ("2024-02-29", "2030-01-01")),
    (with_deadlines({"openAtFirst": 10**400}), "deadlines.0.openAtFirst"),
    (with_detour("learn"), "detour.purpose"),
    (with_detour("placement"), "detour.purpose"),
    (with_detour("check", "x"), "detour.purpose"),
    *(
        (with_detour("placement", *ids), "detour.placement.checks")
        for ids in ("xx", "g", map(str, range(101)))
    ),
    *(
        (lists | {"formatVersion": "1"}, place)
        for lists, place in (
            (with_attempt(), "attempts"),
            (with_schedule(), "masteries.1.schedule"),
            ({"cards": [CARD | {"firstReviewedAt": THEN}]}, "cards.0.firstReviewedAt"),
            ({"enrollments": [ENROLLMENT | {"activeGoalId": "g"}]}, "enrollments.0.activeGoalId"),
        )
    ),
]


def test_a_fault_is_refused_with_its_place_and_leaves_nothing(server):
    cockpit = Cockpit(server)
    sound = EMPTY | {"formatVersion": "2", "cards": [CARD | {"cardId": id_} for id_ in "abcd"]}
    for change, place in FAULTS:
        response = cockpit.send("POST", "import", sound | change)
        assert response.status_code == 400 and place in response.json()["message"], change
    assert cockpit.export(V2) == EMPTY_V2


def test_the_format_has_the_limits_of_the_rules():
    schemas = document("cockpit-v2")["components"]["schemas"]
    assert schemas["ExportedAgenda"]["properties"]["deadlines"]["maxItems"] == MAX_DEADLINES
    assert f"{FURTHEST.days:,} days" in schemas["ExportedDeadline"]["description"]


@pytest.mark.parametrize("day", ["1000-01-01", "8999-12-31"])
@pytest.mark.parametrize("stability", [0.001, 1e30])
def test_the_extremes_of_the_format_can_be_coached_and_exported(server, day, stability):
    export = remembered(server).export(V2)
    for each in export["masteries"]:
        each["masteredAt"] = f"{day}T00:00:00Z"
        if "schedule" in each:
            each["schedule"] |= {"stability": stability, "reviewedOn": day, "dueOn": day}
    export["attempts"] = [each | {"day": day} for each in export["attempts"]]
    export["cards"][0]["firstReviewedAt"] = f"{day}T00:00:00Z"
    [agenda] = export["agendas"]
    agenda["deadlines"][0] |= {"setOn": day, "dueOn": day, "openAtFirst": 10**7}
    copy = imported(server, export)
    chat = server.chat(copy.learner)
    chat.call("mastery", goalId=chat.context()["activeGoal"]["goalId"])
    for target in ("plan", "review"):
        chat.call("navigation", target=target)
    for goal_id, outcome in {"a0": "mastered", "a1": "not_yet"}.items():
        chat.call("activate", goalId=goal_id, purpose="review", redirect=True)
        chat.call("mastery", goalId=goal_id, outcome=outcome)
    for path, goal_id in (("", ""), ("history", ""), ("goal", "e"), ("goal", "a0"), ("round", "m")):
        copy.get(path, goalId=goal_id)
    assert imported(server, copy.export(V2)).export(V2) == marked(copy.export(V2))


def test_of_very_many_attempts_the_latest_are_shown_and_all_are_exported(server):
    export = remembered(server).export(V2)
    [exam] = [each for each in export["attempts"] if each["goalId"] == "e"]
    last = exam | {"exam": exam["exam"] | {"points": 0}}
    export["attempts"] = [exam] * MAX_ATTEMPTS_LOADED + [last]
    copy = imported(server, export)
    assert len(copy.get("goal", goalId="e")["attempts"]) == MAX_ATTEMPTS_LOADED
    assert server.chat(copy.learner).context()["recap"]["lastExam"]["points"] == 0
    assert len(copy.export(V2)["attempts"]) == MAX_ATTEMPTS_LOADED + 1
