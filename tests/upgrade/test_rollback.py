"""Release 1.0.0 and this one take turns on one database."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
import time_machine

from tests.support.cockpit import Cockpit
from tests.support.learner_exports import marked
from tests.support.remembered import TOPICS, remembered, write_course
from tests.support.server import Process, in_process
from tests.upgrade.learner import SETTINGS


@pytest.fixture
def releases(old_launcher, storage, tmp_path, zone_at_noon):
    """Two functions that start a server on the same database: the old release, and this one."""
    values = storage | SETTINGS | {"curricula": write_course(tmp_path), "time_zone": zone_at_noon}
    old = partial(Process, launcher=old_launcher, **values)
    return old, partial(in_process, **values)


def by_goal(export):
    return {each["goalId"]: each for each in export["masteries"]}


def test_the_old_release_works_on_the_new_data_and_the_new_on_what_it_leaves(releases):
    old, new = releases
    with new() as server:
        cockpit, leaver = remembered(server), remembered(server).learner
        before, format_1 = cockpit.export("export/v2"), cockpit.export()
    with old() as server:
        cockpit = Cockpit(server, cockpit.learner)
        assert "today" not in cockpit.get(), "This is not the old release."
        assert cockpit.export() == format_1
        assert cockpit.statuses()["b0"] == "mastered"
        server.chat(cockpit.learner).master("a3")
        for goal_id in ("a1", "b0"):
            cockpit.call("POST", "mastery/undo", {"goalId": goal_id})
        cockpit.rate("m", "c1", "good")
        copy = Cockpit(server)
        copy.call("POST", "import", format_1)
        assert copy.export() == marked(format_1)
        Cockpit(server, leaver).call("DELETE")
    with new() as server:
        assert Cockpit(server, leaver).send("GET").status_code == 401
        after = Cockpit(server, cockpit.learner).export("export/v2")
        kept = {id_: each for id_, each in by_goal(before).items() if id_ not in {"a1", "b0"}}
        assert by_goal(after) == kept | {"a3": by_goal(after)["a3"]}
        assert (after["attempts"], after["agendas"]) == (before["attempts"], before["agendas"])
        chat = server.chat(cockpit.learner)
        context = chat.context()
        assert context["deadlines"] and context["activeGoal"]["purpose"] == "placement"
        chat.call("mastery", goalId=context["activeGoal"]["goalId"])
        Cockpit(server).call("POST", "import", after)


def test_masteries_of_the_old_release_come_up_for_review_one_a_day(releases):
    old, new = releases
    with old() as server:
        learner = Cockpit(server).choose("main", "top").learner
        server.chat(learner).master(*TOPICS["a"])
    start, reviewed = datetime.now(UTC) + timedelta(days=60), []
    for day in range(3):
        with time_machine.travel(start + timedelta(days=day), tick=False), new() as server:
            chat = server.chat(learner)
            [due] = chat.context()["recap"]["dueReviews"]
            chat.call("activate", goalId=due["goalId"], purpose="review")
            context = chat.call("mastery", goalId=due["goalId"])["context"]
            assert "dueReviews" not in context.get("recap", {})
            reviewed.append(due["goalId"])
            masteries = by_goal(Cockpit(server, learner).export("export/v2"))
    assert sorted(reviewed) == [id_ for id_, each in masteries.items() if "schedule" in each]
