"""Simulated learners in a placement and a year of reviews. See docs/learning-rules.md."""

import statistics
from random import Random

from skillpilot.curriculum.loader import load_catalogue
from skillpilot.curriculum.model import GoalKind
from skillpilot.learning.events import Evidence, Mastered
from skillpilot.learning.lessons.reviews import first_schedule
from skillpilot.learning.state import Purpose
from tests.benchmarks.population import generated
from tests.support.curricula import REAL_CURRICULA, load
from tests.support.pupil import MONDAY, Pupil

SLIP, GUESS, BLUR, GAPS = 0.10, 0.05, 0.03, 0.03
LEARNERS_IF_TUNED, LEARNERS_OTHERWISE = 100, 50
FIRST_SEED = 1000  # The estimate was tuned on lower ones.
TUNED_ON = ("English (CEFR A1-C2)", "Mathematics", "Physics", "History")
HESSE = "bbbf39f3-4a5b-46cf-9edd-48f2c54ae0da"
SCHOOL_WEEKS, REMEMBERED = 40, 0.9


def placement(folder):
    print("\nPlacement, in per cent: credited and wrong for a learner who followed the frontier,")
    print("the same for one who followed the files, wrong for a random third and for nothing")
    print(f"{'':32}goals  frontier      files         third  nothing  most checks")
    for name, (curriculum, topic_id) in _topics(folder).items():
        count = LEARNERS_IF_TUNED if name in TUNED_ON else LEARNERS_OTHERWISE
        print(f"{name[:30]:<31}{_placement_row(curriculum, topic_id, count)}", flush=True)


def reviews(folder):
    topics = list(_topics(folder).items())
    print(f"\nReviews on the school days of {SCHOOL_WEEKS} weeks: median, 95th percentile, most")
    for (name, topic), a_week, brought in [
        (topics[1], 2, 0),
        (topics[1], 5, 0),
        (topics[0], 15, 0),
        (topics[0], 5, 400),
    ]:
        due, suggested = zip(*_school_year(*topic, a_week, brought), strict=True)
        print(
            f"{name}, {a_week} goals a week, {brought} from 1.0.0: due {_spread(due)}; "
            f"suggested {_spread(suggested)}; on the first day {suggested[0]}",
            flush=True,
        )


def _topics(folder):
    """Each Hessian subject, and each other curriculum that needs no setup. The tuned ones first."""
    if not REAL_CURRICULA.is_dir():
        files = [generated(f"generated-{size}", size) for size in (1275, 280, 50)]
        curricula = load(folder / "simulated", *files).curricula
        return {id_: (each, each.top_id) for id_, each in curricula.items()}
    topics = {}
    for id_, each in load_catalogue(REAL_CURRICULA).curricula.items():
        if Pupil(each).standing.personalization.is_complete:
            for topic_id in each.tree.children[each.top_id] if id_ == HESSE else [each.top_id]:
                topics[each.goals[topic_id].title("en")] = each, topic_id
    return {name: topics[name] for name in TUNED_ON} | topics


def _placement_row(curriculum, topic_id, count):
    conditions = Pupil(curriculum, topic_id).standing.scope.conditions
    by_frontier, by_files = (
        [id_ for id_ in order if curriculum.goals[id_].kind is GoalKind.TUTOR]
        for order in (conditions.learning_order, conditions.of_goal)
    )
    kinds = [
        lambda random: _followed(by_frontier, random),
        lambda random: _followed(by_files, random),
        lambda random: {id_ for id_ in by_files if random.random() < 1 / 3},
        lambda _: set(),
    ]
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    runs = [[_placed(curriculum, topic_id, kind, Random(s)) for s in seeds] for kind in kinds]
    shares = []
    for followers in runs[:2]:
        shares += [
            [len(credited & known) / len(known) for known, credited, _ in followers if known],
            [len(credited - known) / len(credited) for known, credited, _ in followers if credited],
        ]
    for others in runs[2:]:
        shares.append([len(credited - known) / len(by_files) for known, credited, _ in others])
    figures = "".join(f"{100 * statistics.mean(each):7.1f}" for each in shares)
    return f"{len(by_files):6}{figures}{max(checks for each in runs for *_, checks in each):7}"


def _followed(order, random):
    point, blur = random.uniform(0.1, 0.9) * len(order), BLUR * len(order)
    reached = (id_ for place, id_ in enumerate(order) if place + random.gauss(0, blur) < point)
    return {id_ for id_ in reached if random.random() > GAPS}


def _placed(curriculum, topic_id, knowledge, random):
    pupil, known = Pupil(curriculum, topic_id), knowledge(random)
    checked = pupil.take_placement(
        topic_id, lambda id_: random.random() < (1 - SLIP if id_ in known else GUESS)
    )
    return known, pupil.standing.state.assumed, len(checked)


def _school_year(curriculum, topic_id, goals_a_week, brought):
    """For each school day, how many goals were due by their schedule, and how many suggested."""
    random = Random(FIRST_SEED)
    old = Pupil(curriculum, topic_id).standing.scope.conditions.learning_order[:brought]
    pupil = Pupil(curriculum, topic_id, mastered=frozenset(old), due=dict.fromkeys(old))
    pupil.schedules = dict.fromkeys(old, first_schedule(MONDAY.date().replace(month=5)))
    for day in range(5 * SCHOOL_WEEKS):
        due, done = sum(map(bool, pupil.standing.state.due.values())), 0
        while suggested := pupil.suggested():
            pupil.work_on(suggested[0], Purpose.REVIEW, passed=random.random() < REMEMBERED)
            done += 1
        yield due, done
        for _ in range(goals_a_week * (day + 1) // 5 - goals_a_week * day // 5):
            _learn_the_next(pupil)
        pupil.sleep(3 if day % 5 == 4 else 1)


def _learn_the_next(pupil):
    standing = pupil.standing
    for id_ in standing.frontier[:1]:
        if standing.curriculum.goals[id_].kind is GoalKind.MEMORY:  # Cards have their own schedule.
            pupil.make(lambda _, id_=id_: [Mastered(id_, Evidence.RECALL, standing.now)])
        else:
            pupil.work_on(id_)


def _spread(counts):
    ordered = sorted(counts)
    return ", ".join(str(ordered[round(share * (len(ordered) - 1))]) for share in (0.5, 0.95, 1))
