"""Everything that a learner or their coach may do. Each move gives the next state, or refuses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo

from skillpilot.curriculum.model import Card, Exam, Goal, GoalKind
from skillpilot.learning.practice import scheduled
from skillpilot.learning.recall import Recall, tested
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState, LearnerState, Rating


def settled(standing: Standing) -> Standing:
    """The standing with what it reads written into its state, so that it cannot flip back.

    A write does this before and after its move (rule 18). While personalization is open it is
    too early to say whether the active goal will be hidden.
    """
    state = standing.state
    is_stale = standing.plan.is_complete and state.active_goal_id and not standing.active_goal
    if not is_stale and standing.mastered is state.mastered:
        return standing
    active_goal_id = None if is_stale else state.active_goal_id
    state = replace(state, mastered=standing.mastered, active_goal_id=active_goal_id)
    return standing.followed_by(state, standing.now)


def personalize(standing: Standing, option_id: str) -> LearnerState:
    if standing.plan.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    for option in standing.personalization_options():
        if option.id == option_id:
            return replace(standing.state, answers=standing.plan.answers_after(option))
    raise Refusal(Reason.UNKNOWN_OPTION)


def reset_personalization(standing: Standing) -> LearnerState:
    return replace(standing.state, answers=())


def set_scope(standing: Standing, goal_ids: Sequence[str]) -> LearnerState:
    _require_personalization(standing)
    if not goal_ids or not all(map(standing.view.shows, goal_ids)):
        raise Refusal(Reason.UNKNOWN_SCOPE_GOAL)
    return replace(standing.state, scope=tuple(dict.fromkeys(goal_ids)))


def activate(standing: Standing, goal_id: str, *, redirect: bool) -> LearnerState:
    goal = _goal(standing, goal_id)
    if goal is standing.active_goal:
        return standing.state
    if goal.id in standing.waiting:
        raise Refusal(Reason.CARDS_BLOCKED)
    if goal.id not in standing.frontier:
        raise _why_not(standing, goal)
    if standing.active_goal and not redirect:
        raise Refusal(Reason.REDIRECT_REQUIRED)
    return replace(standing.state, active_goal_id=goal.id)


def activate_for_launch(standing: Standing, goal_id: str, kind: GoalKind) -> LearnerState:
    goal = standing.curriculum.goals.get(goal_id)
    if goal is None or goal.kind is not kind:
        raise Refusal(Reason.UNSUITABLE_GOAL)
    return activate(standing, goal_id, redirect=True)


def master(standing: Standing, goal_id: str) -> LearnerState:
    if _active(standing, goal_id).kind is GoalKind.MEMORY:
        raise Refusal(Reason.MEMORY_GOAL_NEEDS_CARDS)
    return replace(standing.state, mastered=standing.mastered | {goal_id}, active_goal_id=None)


def undo_mastery(standing: Standing, goal_id: str) -> LearnerState:
    """Only for the learner (rule 18). Cards left verified would master their goal again at once."""
    if goal_id not in standing.curriculum.goals:
        raise Refusal(Reason.UNKNOWN_GOAL)
    if goal_id not in standing.mastered:
        raise Refusal(Reason.NOT_MASTERED)
    state = replace(standing.state, mastered=standing.mastered - {goal_id})
    if cards := state.cards.get(goal_id):
        unverified = {id_: replace(each, verified_at=None) for id_, each in cards.items()}
        return _with_cards(state, goal_id, unverified)
    return state


def open_goal(standing: Standing, goal_id: str) -> Goal:
    _require_personalization(standing)
    if not standing.view.shows(goal_id):
        raise Refusal(Reason.UNKNOWN_GOAL)
    return standing.curriculum.goals[goal_id]


def open_deck(standing: Standing, goal_id: str) -> Goal:
    """Any visible memory goal can be practised, whether it is active, locked or mastered."""
    goal = open_goal(standing, goal_id)
    if goal_id not in standing.view.atomic or goal.kind is not GoalKind.MEMORY:
        raise Refusal(Reason.UNKNOWN_DECK)
    return goal


def practise(
    standing: Standing, goal_id: str, card_id: str, rating: Rating, now: datetime
) -> LearnerState:
    """Moves the card's schedule and leaves its verification alone (rule 22)."""
    if all(card.id != card_id for card in open_deck(standing, goal_id).cards):
        raise Refusal(Reason.UNKNOWN_DECK_CARD)
    before = standing.state.cards.get(goal_id, {}).get(card_id)
    schedule = scheduled(before.schedule if before else None, rating, now)
    after = replace(before, schedule=schedule) if before else CardState(schedule)
    return _with_cards(standing.state, goal_id, {card_id: after})


def open_recall(standing: Standing, goal_id: str) -> Recall:
    goal = _active(standing, goal_id)
    if goal.kind is not GoalKind.MEMORY:
        raise Refusal(Reason.NOT_A_MEMORY_GOAL)
    return standing.recall(goal)


def open_card(standing: Standing, goal_id: str, card_id: str) -> Card:
    goal = _goal(standing, goal_id)
    card = next((card for card in goal.cards if card.id == card_id), None)
    # Asked first, because saving the last card also ends the goal, and a retry must hear why.
    if card and card not in standing.recall(goal).eligible:
        raise Refusal(Reason.CARD_ALREADY_SAVED)
    open_recall(standing, goal_id)
    if card is None:
        raise Refusal(Reason.UNKNOWN_CARD)
    return card


def record_card(
    standing: Standing, goal_id: str, card_id: str, *, passed: bool, now: datetime, zone: tzinfo
) -> LearnerState:
    open_card(standing, goal_id, card_id)
    before = standing.state.cards.get(goal_id, {}).get(card_id)
    return _with_cards(standing.state, goal_id, {card_id: tested(before, passed, now, zone)})


def open_exam(standing: Standing, goal_id: str) -> Exam:
    """The only way to an exam's solution, pass mark and rubric (rule 23)."""
    exam = _active(standing, goal_id).exam
    if exam is None:
        raise Refusal(Reason.NOT_AN_EXAM)
    return exam


def _with_cards(
    state: LearnerState, goal_id: str, changed: Mapping[str, CardState]
) -> LearnerState:
    cards = {**state.cards.get(goal_id, {}), **changed}
    return replace(state, cards={**state.cards, goal_id: cards})


def _why_not(standing: Standing, goal: Goal) -> Refusal:
    if goal.id in standing.curriculum.children:
        return Refusal(Reason.IS_A_TOPIC)
    if goal.id in standing.mastered:
        return Refusal(Reason.MASTERY_ALREADY_SAVED)
    missing = standing.waits_for(goal.id)
    return Refusal(Reason.LOCKED, missing) if missing else Refusal(Reason.OUT_OF_SCOPE)


def _require_personalization(standing: Standing) -> None:
    if not standing.plan.is_complete:
        raise Refusal(Reason.FLOW_INVALID if standing.plan.is_invalid else Reason.SETUP_OPEN)


def _goal(standing: Standing, goal_id: str) -> Goal:
    _require_personalization(standing)
    if standing.scope is None:
        raise Refusal(Reason.SETUP_OPEN)
    if goal_id not in standing.curriculum.goals:
        raise Refusal(Reason.UNKNOWN_GOAL)
    return standing.curriculum.goals[goal_id]


def _active(standing: Standing, goal_id: str) -> Goal:
    goal = _goal(standing, goal_id)
    if goal is standing.active_goal:
        return goal
    if goal_id in standing.mastered:
        raise Refusal(Reason.MASTERY_ALREADY_SAVED)
    raise Refusal(Reason.CARDS_BLOCKED if goal_id in standing.waiting else Reason.NOT_ACTIVE)
