"""The coach's tests of flashcards: the active deck's, and the due ones of any deck (rule 21)."""

from collections.abc import Callable, Sequence

from skillpilot.curriculum.model import Card, Goal, GoalKind
from skillpilot.learning.cards.due import SeenCard, by_name
from skillpilot.learning.cards.recall import Recall, is_blocked, rating_of, recall_of, tested
from skillpilot.learning.cards.schedules import due_from
from skillpilot.learning.events import Activated, CardReviewed, Event, Evidence, Mastered
from skillpilot.learning.moves import active_goal, known_goal
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState

Results = Sequence[tuple[str, bool]]
"""Each card's name, and whether it was passed."""


def is_unlocked(standing: Standing, goal_id: str) -> bool:
    """Outside the scope, a deck is unlocked once all that it builds on is mastered."""
    if goal_id in standing.mastered or goal_id in standing.waiting or standing.can_start(goal_id):
        return True
    if standing.scope and goal_id in standing.scope.atomic:
        return False
    course = standing.course
    needed = {id_ for each in course.required_by([goal_id]) for id_ in course.stands_for(each)}
    return needed - {goal_id} <= standing.mastered


def open_recall(standing: Standing, goal_id: str) -> Recall:
    goal = active_goal(standing, goal_id)
    if goal.kind is not GoalKind.MEMORY:
        raise Refusal(Reason.NOT_A_MEMORY_GOAL)
    return standing.recall(goal)


def open_card(standing: Standing, goal_id: str, card_id: str, passed: bool | None = None) -> Card:
    """`passed` is the result that is about to be saved, if any."""
    goal = known_goal(standing, goal_id)
    card = next((card for card in goal.cards if card.id == card_id), None)
    # Asked first, because saving the last card also ends the goal, and a retry must hear why.
    if card and card not in standing.recall(goal).eligible:
        raise _closed(standing, standing.state.cards[goal_id][card_id], passed)
    open_recall(standing, goal_id)
    if card is None:
        raise Refusal(Reason.UNKNOWN_CARD)
    return card


def open_due_cards(standing: Standing, names: Sequence[str]) -> list[SeenCard]:
    seen = by_name(standing)
    return [_open_due(standing, seen.get(name), None) for name in names]


def record_cards(standing: Standing, goal_id: str, results: Results) -> list[Event]:
    def open_(card_id: str, passed: bool) -> tuple[Goal, Card]:
        card = open_card(standing, goal_id, card_id, passed)
        return standing.curriculum.goals[goal_id], card

    return _record(standing, results, open_)


def record_due_cards(standing: Standing, results: Results) -> list[Event]:
    seen = by_name(standing)

    def open_(name: str, passed: bool) -> tuple[Goal, Card]:
        return _open_due(standing, seen.get(name), passed)[:2]

    return _record(standing, results, open_)


def _record(
    standing: Standing,
    results: Results,
    open_: Callable[[str, bool], tuple[Goal, Card]],
) -> list[Event]:
    """If one result is refused, none is saved."""
    if len(dict(results)) < len(results):
        raise Refusal(Reason.CARD_NAMED_TWICE)
    cards, repeats = [], 0
    for name, passed in results:
        try:
            cards.append((*open_(name, passed), passed))
        except Refusal as refusal:
            if refusal.reason is not Reason.CARD_ALREADY_SAVED:
                raise
            repeats += 1
    if repeats:
        raise Refusal(Reason.SOME_CARDS_SAVED if cards else Reason.CARD_ALREADY_SAVED)
    events: list[Event] = []
    for goal, card, passed in cards:
        step = _tested(standing, goal, card, passed)
        events, standing = [*events, *step], standing.after(step, standing.now)
    return events


def _tested(standing: Standing, goal: Goal, card: Card, passed: bool) -> list[Event]:
    states, now = standing.state.cards.get(goal.id, {}), standing.now
    before, verifies = states.get(card.id), is_unlocked(standing, goal.id)
    after = tested(before, passed, now, standing.zone, verifies=verifies)
    review = CardReviewed(goal.id, card.id, rating_of(passed), is_tested=True, card=after)
    recall = recall_of(goal, {**states, card.id: after}, now)
    if recall.is_complete and not goal.may_lack_cards and goal.id not in standing.mastered:
        return [review, Mastered(goal.id, Evidence.RECALL, now)]
    is_put_off = recall.is_waiting and goal is standing.active_goal
    return [review, Activated(None)] if is_put_off else [review]


def _open_due(standing: Standing, seen: SeenCard | None, passed: bool | None) -> SeenCard:
    if seen is None:
        raise Refusal(Reason.CARD_NOT_DUE)
    state, now = seen.state, standing.now
    if not is_blocked(state, now) and due_from(state.schedule, standing.zone) <= now:
        return seen
    if standing.day_of(state.schedule.reviewed_at) != standing.today:
        raise Refusal(Reason.CARD_NOT_DUE)
    raise _closed(standing, state, passed)


def _closed(standing: Standing, state: CardState, passed: bool | None) -> Refusal:
    """Only a result that agrees with the stored one is told that it is saved."""
    if is_blocked(state, standing.now):
        return Refusal(Reason.CARD_ALREADY_SAVED if passed is False else Reason.CARD_MISSED_TODAY)
    return Refusal(Reason.CARD_RESULT_IS_FINAL if passed is False else Reason.CARD_ALREADY_SAVED)
