"""Rules 25 to 31, by example."""

from datetime import timedelta
from random import Random

import pytest

from skillpilot.learning import moves
from skillpilot.learning.events import Assumed
from skillpilot.learning.lessons import assumptions, detours, placement
from skillpilot.learning.lessons.estimate import MAX_CHECKS
from skillpilot.learning.lessons.outcomes import exam_attempts
from skillpilot.learning.plans import deadlines
from skillpilot.learning.plans.deadlines import Pace, study_plans
from skillpilot.learning.progress.recap import recap_of
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.state import Purpose
from tests.learning.random_curricula import curriculum_of, random_landscapes, random_personalization
from tests.support.curricula import deck, exam_goal, goal, landscape, load, memory_goal
from tests.support.pupil import MONDAY, Pupil

LONG = [f"g{number:02}" for number in range(60)]


@pytest.fixture(scope="module")
def curriculum(tmp_path_factory):
    files = landscape(
        "l",
        goal("top", "basics", "next", "long"),
        goal("basics", "a", "b", "c", "exam", "cards"),
        goal("a"),
        goal("b", requires=["a"]),
        goal("c", requires=["b"]),
        exam_goal("exam"),
        memory_goal("cards", "cards.json"),
        goal("next", "d", requires=["basics"]),
        goal("d"),
        goal("long", *LONG),
        *map(goal, LONG),
    )
    return load(tmp_path_factory.mktemp("files"), files, cards=deck("c1", "c2")).curricula["l"]


@pytest.fixture
def pupil(curriculum):
    return Pupil(curriculum, "top")


def refusal_of(act, *arguments, **options):
    with pytest.raises(Refusal) as raised:
        act(*arguments, **options)
    return raised.value.reason


def test_the_learning_order_is_that_of_following_the_frontier():
    reordered = 0
    for seed in range(60):
        random = Random(seed)
        curriculum = curriculum_of(random_landscapes(random))
        answers = random_personalization(random)[0]
        pupil, followed = Pupil(curriculum, "root0", answers=answers), []
        while pupil.standing.frontier:
            followed.append(pupil.standing.frontier[0])
            pupil.work_on(followed[-1])
        if scope := pupil.standing.scope:
            assert scope.conditions.learning_order == followed, seed
            reordered += followed != list(scope.conditions.of_goal)
    assert reordered > 10, "the prerequisites must change the order of the files"


def test_only_lessons_are_assumed_and_taking_back_spares_what_was_shown(pupil):
    pupil.make(assumptions.assume, "basics")
    assert pupil.standing.state.assumed == pupil.standing.mastered == {"a", "b", "c"}
    pupil.work_on("b", Purpose.CHECK)
    pupil.make(assumptions.take_back, "basics")
    assert (pupil.standing.mastered, pupil.standing.state.assumed) == ({"b"}, set())


def test_a_locked_goal_outside_the_scope_is_checked_and_the_lesson_goes_on(curriculum):
    pupil = Pupil(curriculum, "long")
    pupil.begin("g00")
    pupil.work_on("c", Purpose.CHECK)
    assert pupil.standing.is_shown("c")
    assert (pupil.standing.active_goal.id, pupil.standing.detour) == ("g00", None)


@pytest.mark.parametrize(
    ("goal_id", "purpose", "reason"),
    [
        ("a", Purpose.CHECK, Reason.ALREADY_SHOWN),
        ("b", Purpose.REVIEW, Reason.NOTHING_TO_REVIEW),
        ("exam", Purpose.CHECK, Reason.NOT_A_LESSON),
        ("cards", Purpose.CHECK, Reason.NOT_A_LESSON),
        ("basics", Purpose.CHECK, Reason.ONE_GOAL_NEEDED),
        ("b", Purpose.PLACEMENT, Reason.TOPIC_NEEDED),
    ],
)
def test_each_purpose_takes_only_its_goals(pupil, goal_id, purpose, reason):
    pupil.work_on("a")
    assert refusal_of(pupil.begin, goal_id, purpose) is reason


def test_not_yet_is_kept_once_a_day_and_leaves_the_lesson_active(pupil):
    for days in (0, 1, 0):
        pupil.work_on("a", passed=False)
        pupil.sleep(days)
    assert len(pupil.standing.state.attempts) == 2
    assert (pupil.standing.active_goal.id, recap_of(pupil.standing).not_yet) == ("a", ["a"])
    pupil.end("a")
    assert not recap_of(pupil.standing).not_yet


def test_not_yet_takes_back_an_assumed_mastery_and_never_a_shown_one(pupil):
    pupil.work_on("a")
    pupil.make(assumptions.assume, "b")
    for id_ in "ab":
        pupil.work_on(id_, Purpose.REVIEW, passed=False)
    assert pupil.standing.mastered == {"a"}


@pytest.mark.parametrize("known", [0, 20, 45, 60])
def test_a_placement_finds_the_point_and_shows_nothing(pupil, known):
    checked = pupil.take_placement("long", LONG[:known].__contains__)
    assumed = pupil.standing.state.assumed
    assert len(set(checked)) == len(checked) <= MAX_CHECKS
    assert assumed == pupil.standing.mastered <= set(LONG[:known])
    assert len(assumed) >= known - 3


def test_a_placement_is_credited_only_with_what_it_adds(pupil):
    pupil.make(assumptions.assume, "g00")
    before = pupil.standing
    pupil.take_placement("long", lambda _: True)
    added = pupil.standing.state.assumed - {"g00"}
    assert placement.credited_between(before, pupil.standing) == len(added) > 50
    pupil.make(assumptions.take_back, "g00")
    assert placement.credited_between(before, pupil.standing) == len(added)


def test_answers_that_fit_no_order_are_credited_little(pupil):
    pupil.take_placement("long", LONG[40:].__contains__)
    assert pupil.standing.state.assumed <= set(LONG[40:])


def test_a_placement_that_is_left_counts_but_spares_the_goal_chosen_instead(pupil):
    pupil.work_on("g01", passed=False)
    pupil.work_on("g02")
    pupil.begin("long", Purpose.PLACEMENT)
    for _ in range(5):
        pupil.end(pupil.standing.detour.goal_id)
    leaving = refusal_of(pupil.make, detours.begin, "a", Purpose.CHECK, redirect=False)
    assert leaving is Reason.REDIRECT_REQUIRED
    events = moves.activate(pupil.standing, "g00", redirect=True)
    [assumed] = [each for each in events if isinstance(each, Assumed)]
    assert assumed.goal_ids[:2] == ("g03", "g04")
    assert placement.topic_of(assumed.source) == "long"


def test_a_goal_comes_back_after_a_week_then_later_or_if_forgotten_sooner(pupil):
    for id_ in ("g00", "g01"):
        pupil.work_on(id_)
    pupil.sleep(6)
    assert not pupil.suggested()
    pupil.sleep()
    assert pupil.suggested() == ["g00", "g01"]
    pupil.work_on("g00", Purpose.REVIEW)
    pupil.work_on("g01", Purpose.REVIEW, passed=False)
    kept, forgotten = (pupil.schedules[i].due_on - pupil.standing.today for i in ("g00", "g01"))
    assert 0 < forgotten.days < 7 < kept.days


def test_a_mastery_reviews_its_direct_prerequisites_only(pupil):
    for id_ in "ab":
        pupil.work_on(id_)
    pupil.sleep(7)
    pupil.work_on("c")
    assert pupil.suggested() == ["a"]


def test_three_reviews_end_the_day_and_block_nothing(pupil):
    for id_ in LONG[:8]:
        pupil.work_on(id_)
    pupil.sleep(30)
    for left in (3, 2, 1):
        assert len(pupil.suggested()) == left
        pupil.work_on(pupil.suggested()[0], Purpose.REVIEW)
    assert not pupil.suggested() and pupil.standing.can_start("g08")
    pupil.sleep()
    assert pupil.suggested() == LONG[3:6]


def test_assumed_goals_come_up_below_the_frontier_also_from_outside_the_scope(curriculum):
    pupil = Pupil(curriculum, "next")
    pupil.make(assumptions.assume, "long")
    assert not pupil.suggested()
    pupil.make(assumptions.assume, "basics")
    assert pupil.suggested() == ["c", "b", "a"]


def test_a_backlog_leaves_room_for_an_assumed_goal(pupil):
    for id_ in LONG[:5]:
        pupil.work_on(id_)
    pupil.make(assumptions.assume, "a")
    pupil.begin("b")
    pupil.sleep(30)
    assert pupil.suggested() == ["a", "g00", "g01"]


def test_an_assumed_goal_that_has_become_an_exam_is_not_suggested(curriculum):
    ids = frozenset({"c", "exam"})
    assert Pupil(curriculum, "top", mastered=ids, assumed=ids).suggested() == []
    assert Pupil(curriculum, "next", mastered=ids, assumed=ids).suggested() == ["c"]


def test_each_exam_attempt_is_kept_and_its_points_must_fit_its_outcome(pupil):
    pupil.begin("exam")
    assert refusal_of(pupil.end, "exam", points=1.5) is Reason.BELOW_THE_PASS_MARK
    assert refusal_of(pupil.end, "exam", passed=False, points=2) is Reason.PASS_MARK_REACHED
    assert refusal_of(pupil.end, "exam", points=5) is Reason.TOO_MANY_POINTS
    for points in (1, 1, None, 2):
        pupil.end("exam", passed=points == 2, points=points)
    attempts = [(each.passed, each.points) for each in exam_attempts(pupil.standing, "exam")]
    assert attempts == [(False, 1), (False, None), (True, 2)]


def in_days(days):
    return MONDAY.date() + timedelta(days=days)


def test_a_deadline_spreads_its_goals_until_the_eve_and_a_day_has_an_end(pupil):
    pupil.make(deadlines.set_deadline, ["c", "b", "a", "g00", "g01"], in_days(3))
    [plan] = study_plans(pupil.standing)
    assert list(plan.days()) == [
        (in_days(0), ["a", "b"]),
        (in_days(1), ["c", "g00"]),
        (in_days(2), ["g01"]),
    ]
    for id_ in "ab":
        pupil.work_on(id_)
    assert study_plans(pupil.standing)[0].for_today == 0


def test_a_deadline_goes_from_on_track_to_overdue_and_ends_when_done(pupil):
    pupil.make(deadlines.set_deadline, ["a", "b"], in_days(2))
    paces = []
    for _ in range(4):
        paces += [plan.pace for plan in study_plans(pupil.standing)]
        pupil.sleep()
    assert paces == [Pace.ON_TRACK, Pace.BEHIND, Pace.BEHIND, Pace.OVERDUE]
    pupil.make(deadlines.set_deadline, ["b", "a"], in_days(4))
    pupil.make(assumptions.assume, "basics")
    assert [plan.pace for plan in study_plans(pupil.standing)] == [Pace.DONE]
    pupil.sleep()
    assert not study_plans(pupil.standing)


def test_on_its_date_a_deadline_is_behind_only_with_work_of_an_earlier_day(pupil):
    pupil.make(deadlines.set_deadline, ["a"], in_days(1))
    pupil.sleep()
    pupil.make(deadlines.set_deadline, ["g00"], in_days(1))
    assert [plan.pace for plan in study_plans(pupil.standing)] == [Pace.BEHIND, Pace.ON_TRACK]


def test_a_day_that_is_cut_short_names_its_first_goal_and_its_exam(pupil):
    day = [*LONG[:6], "exam", "d"]
    assert deadlines.first_of(pupil.standing, day, 3) == ["g00", "g01", "exam"]
    assert deadlines.first_of(pupil.standing, day, 1) == ["g00"]


def test_the_nearest_deadline_leads_the_frontier_and_locks_nothing(pupil):
    frontier = pupil.standing.frontier
    for id_, days in (("g50", 9), ("g59", 2)):
        pupil.make(deadlines.set_deadline, [id_], in_days(days))
    assert [each.id for each in pupil.standing.listed_frontier()[:3]] == ["g59", "g50", "a"]
    assert pupil.standing.frontier == frontier


def test_a_locked_deadline_is_led_by_the_goals_that_it_waits_for(curriculum):
    pupil = Pupil(curriculum, "long", "basics")
    assert pupil.standing.listed_frontier()[0].id == "g00"
    pupil.make(deadlines.set_deadline, ["c"], in_days(2))
    assert [each.id for each in pupil.standing.listed_frontier()[:2]] == ["a", "g00"]


def test_only_deadlines_that_show_count_towards_the_limit(pupil):
    for id_ in LONG[: deadlines.MAX_DEADLINES]:
        pupil.make(deadlines.set_deadline, [id_], in_days(0))
    one_more = (deadlines.set_deadline, ["a"], in_days(5))
    assert refusal_of(pupil.make, *one_more) is Reason.TOO_MANY_DEADLINES
    pupil.work_on("g00")
    pupil.sleep()
    pupil.make(*one_more)
    assert len(study_plans(pupil.standing)) == deadlines.MAX_DEADLINES
