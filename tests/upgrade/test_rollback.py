"""The previous release and this one take turns on one database."""

from datetime import UTC, datetime, timedelta

import time_machine

from tests.support.cockpit import Cockpit
from tests.support.learner_exports import EMPTY, MASTERY, marked
from tests.support.remembered import TOPICS, remembered, write_course

V2 = "export/v2"


def by_goal(export):
    return {each["goalId"]: each for each in export["masteries"]}


def progress(export):
    """The previous release looks for the active goal in another place, so it is left out."""
    return {
        name: export[name] for name in ("masteries", "cards", "reviewLogs", "attempts", "agendas")
    }


def test_the_old_release_works_on_the_new_data_and_the_new_on_what_it_leaves(releases, tmp_path):
    old, new = releases(write_course(tmp_path))
    with new() as server:
        cockpit, leaver = remembered(server), remembered(server).learner
        before, opened_exams = cockpit.export(V2), cockpit.export()["openedExams"]
    with old() as server:
        cockpit = Cockpit(server, cockpit.learner)
        assert progress(cockpit.export(V2)) == progress(before)
        chat = server.chat(cockpit.learner)
        chat.call("activate", goalId="a3", redirect=True)
        chat.call("mastery", goalId="a3")
        for goal_id in ("a1", "b0"):
            cockpit.call("POST", "mastery/undo", {"goalId": goal_id})
        cockpit.rate("m", "c2", "good")
        left = cockpit.export(V2)
        copy = Cockpit(server)
        copy.call("POST", "import", before)
        assert copy.export(V2) == marked(before)
        Cockpit(server, leaver).call("DELETE")
    with new() as server:
        assert Cockpit(server, leaver).send("GET").status_code == 401
        cockpit = Cockpit(server, cockpit.learner)
        after = cockpit.export(V2)
        assert progress(after) == progress(left)
        assert by_goal(before).keys() - by_goal(after).keys() == {"a1", "b0"}
        assert "a3" in by_goal(after)
        assert cockpit.export()["openedExams"] == opened_exams != []
        # The chat that the old release started names no curriculum.
        chat = server.resume(chat.session)
        assert chat.context()["deadlines"]
        chat.call("activate", goalId="a4", redirect=True)
        chat.call("mastery", goalId="a4")
        Cockpit(server).call("POST", "import", cockpit.export())


def test_masteries_without_a_schedule_come_up_for_review_one_a_day(start, tmp_path):
    """Release 1.0.0 stored them so, and export format 1 holds them so."""
    server = start(curricula=write_course(tmp_path))
    cockpit = Cockpit(server).choose("main", "top")
    masteries = [MASTERY | {"landscapeId": "main", "goalId": id_} for id_ in TOPICS["a"]]
    cockpit.call("POST", "import", EMPTY | {"masteries": masteries})
    first, reviewed = datetime.now(UTC) + timedelta(days=60), []
    for day in range(3):
        with time_machine.travel(first + timedelta(days=day), tick=False):
            server.forget_tokens()
            chat = server.chat(cockpit.learner)
            [due] = chat.context()["recap"]["dueReviews"]
            chat.call("activate", goalId=due["goalId"], purpose="review")
            context = chat.call("mastery", goalId=due["goalId"])["context"]
            assert "dueReviews" not in context.get("recap", {})
            reviewed.append(due["goalId"])
    scheduled = [id_ for id_, each in by_goal(cockpit.export()).items() if "schedule" in each]
    assert sorted(reviewed) == scheduled
