"""Whether a curriculum can be finished as written."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from skillpilot.authoring.circles import Circle, find_circles
from skillpilot.authoring.exams import is_unpassable, opened_by_scope
from skillpilot.authoring.variants import Variant, most_landscapes, widest_variants
from skillpilot.curriculum.diagnostics import Fault
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Choice, Goal, GoalKind
from skillpilot.learning.course.visibility import course_of

# Each trial reads the whole curriculum, so one for every landscape would take quadratic time.
MAX_TRIED_ALONE = 20


@dataclass(frozen=True)
class Trial:
    """What a new learner meets in one variant, with everything in scope."""

    variant: Variant
    goals: int
    circles: list[Circle]
    behind_circles: frozenset[str]


@dataclass(frozen=True)
class Verdict:
    curriculum: Curriculum
    trials: list[Trial]
    goals: int
    decks: int
    exams: int
    obstacles: list[Fault]
    """This is empty if the curriculum can be finished as written."""
    exams_opened_by_scope: Sequence[Goal] = ()


def judge(curriculum: Curriculum, deck_faults: Mapping[str, Set[Fault]]) -> Verdict:
    """`deck_faults` holds the faults of each deck's cards, by the deck's file name."""
    atomic = [goal for goal in curriculum.goals.values() if goal.id not in curriculum.tree.children]
    is_closed = bool(curriculum.flow and curriculum.flow.faults)
    trials = [] if is_closed else list(_trials(curriculum))
    obstacles = {*_obstacles(trials, atomic), *_deck_obstacles(atomic, deck_faults)}
    return Verdict(
        curriculum,
        trials,
        goals=len(atomic),
        decks=len({goal.deck_names[0] for goal in atomic if goal.cards}),
        exams=sum(1 for goal in atomic if goal.exam),
        obstacles=[Fault.INVALID_FLOW] if is_closed else [f for f in Fault if f in obstacles],
        exams_opened_by_scope=[] if is_closed else opened_by_scope(curriculum),
    )


def _trials(curriculum: Curriculum) -> Iterator[Trial]:
    """Tries all landscapes together, and then by itself each one that a circle has held up."""
    for variant in widest_variants(curriculum):
        widest = _try(curriculum, variant)
        if len(variant.landscapes) < 2 or not widest.circles:
            yield widest
            continue
        held_up = _held_up(curriculum, widest) or variant.landscapes[:1]
        yield from (_try(curriculum, variant.only(each)) for each in held_up[:MAX_TRIED_ALONE])
        # Where a learner takes one landscape only, a circle between two holds up nobody.
        if most_landscapes(curriculum) > 1 or len(held_up) > MAX_TRIED_ALONE:
            yield widest


def _try(curriculum: Curriculum, variant: Variant) -> Trial:
    course = course_of(curriculum, variant.selection)
    return Trial(variant, len(course.atomic), *find_circles(course))


def _held_up(curriculum: Curriculum, trial: Trial) -> list[Choice]:
    tops = curriculum.landscape_tops
    return [
        landscape
        for landscape in trial.variant.landscapes
        if not trial.behind_circles.isdisjoint(curriculum.tree.below([tops[landscape.value]]))
    ]


def _obstacles(trials: list[Trial], atomic: list[Goal]) -> Iterator[Fault]:
    if not any(trial.goals for trial in trials):
        yield Fault.NOTHING_TO_LEARN
    if any(trial.circles for trial in trials):
        yield Fault.PREREQUISITE_CIRCLE
    if any(goal.exam and is_unpassable(goal.exam) for goal in atomic):
        yield Fault.EXAM_UNPASSABLE


def _deck_obstacles(atomic: list[Goal], deck_faults: Mapping[str, Set[Fault]]) -> Iterator[Fault]:
    """A memory goal is hidden without cards, and cannot be mastered while its deck has faults."""
    for goal in (each for each in atomic if each.kind is GoalKind.MEMORY):
        if not goal.deck_names:
            yield Fault.MISSING_DECK
        elif goal.may_lack_cards:
            yield from deck_faults.get(goal.deck_names[0]) or [Fault.MISSING_DECK]
        elif not goal.cards:
            yield Fault.NO_CARDS
