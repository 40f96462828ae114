"""Rules 29, 31 and 35 on any curriculum, and over a year."""

from datetime import timedelta
from random import Random

from skillpilot.learning.plans import deadlines
from skillpilot.learning.plans.deadlines import Pace, study_plans
from skillpilot.learning.plans.suggestions import next_goal
from skillpilot.learning.progress import setbacks
from skillpilot.learning.state import Purpose
from tests.learning.random_curricula import curriculum_of, random_landscapes, random_personalization
from tests.support.curricula import goal, landscape, load
from tests.support.pupil import MONDAY, Pupil


def test_any_plan_can_be_followed_in_any_scope_without_falling_behind():
    outside = locking = 0
    for seed in range(150):
        random = Random(seed)
        curriculum = curriculum_of(random_landscapes(random))
        answers = random_personalization(random)[0]
        whole = Pupil(curriculum, "root0", answers=answers).standing
        if not whole.scope:
            continue
        ids = list(whole.course.goal_ids())
        pupil = Pupil(curriculum, *random.choices(ids, k=2), answers=answers)
        before = pupil.standing
        due_on = MONDAY.date() + timedelta(days=random.randint(1, 5))
        pupil.make(deadlines.set_deadline, random.choices(ids, k=2), due_on)
        [plan] = study_plans(pupil.standing)
        outside, locking = outside + bool(pupil.standing.beyond), locking + bool(plan.locking)
        assert pupil.standing.scope_progress == before.scope_progress
        assert [i for i in pupil.standing.frontier if i in before.scope.atomic] == before.frontier
        while plan.open:
            assert plan.pace is Pace.ON_TRACK, seed
            if plan.for_today:
                assert pupil.standing.can_start(plan.open[0]), seed
                pupil.work_on(plan.open[0])
            else:
                pupil.sleep()
            [plan] = study_plans(pupil.standing)
        assert pupil.standing.today < due_on, seed
    assert outside > 20 and locking > 5


def test_fifteen_new_goals_a_week_leave_a_bounded_backlog(tmp_path):
    ids = [f"g{number}" for number in range(780)]
    curriculum = load(tmp_path, landscape("l", goal("top", *ids), *map(goal, ids))).curricula["l"]
    pupil, random, backlogs = Pupil(curriculum, "top"), Random(1), []
    for day in range(5 * 52):
        backlogs.append(len(pupil.standing.state.due))
        for id_ in pupil.suggested():
            pupil.work_on(id_, Purpose.REVIEW, passed=random.random() < 0.9)
        for _ in range(3):
            pupil.work_on(next_goal(pupil.standing).id)
        pupil.sleep(3 if day % 5 == 4 else 1)
    assert max(backlogs) < 70


def test_a_note_stays_in_sight_without_the_attempt_that_brought_it(tmp_path):
    curriculum = load(tmp_path, landscape("l", goal("top", "a"), goal("a"))).curricula["l"]
    pupil = Pupil(curriculum, "top", notes={"a": "The sign."})
    assert setbacks.setbacks(pupil.standing)["a"].note == "The sign."
    pupil.make(setbacks.delete_note, "a")
    assert not setbacks.setbacks(pupil.standing)
