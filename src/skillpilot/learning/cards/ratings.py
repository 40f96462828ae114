"""The moves of practice: rating a card, and taking that back. Neither verifies a card (rule 22)."""

from dataclasses import dataclass
from datetime import UTC

from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.cards.schedules import reviewed
from skillpilot.learning.events import CardReviewed, Event, RatingNoted, RatingUndone
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState, LastRating, Rating


@dataclass(frozen=True)
class RatedCard:
    """A rating of a card as the learner saw it."""

    id: str
    """The client's choice, and the same in every retry."""
    goal_id: str
    card_id: str
    card_version: str
    rating: Rating


def version_of(card: CardState | None) -> str:
    """Changes with every review."""
    return card.schedule.reviewed_at.astimezone(UTC).isoformat() if card else "new"


def rate(standing: Standing, rated: RatedCard) -> list[Event]:
    """Counts once, however often it arrives, and also if it arrives again after its undo."""
    goal_id, card_id, rating = rated.goal_id, rated.card_id, rated.rating
    before, last = _state_of(standing, goal_id, card_id), standing.state.last_rating
    if last and (last.id, last.goal_id, last.card_id) == (rated.id, goal_id, card_id):
        return []
    if rated.card_version != version_of(before):
        raise Refusal(Reason.CARD_ALREADY_REVIEWED)
    after = reviewed(before, rating, standing.now, standing.zone)
    earlier = before.schedule if before else None
    return [
        CardReviewed(goal_id, card_id, rating, is_tested=False, card=after),
        RatingNoted(LastRating(rated.id, goal_id, card_id, rating, earlier, after.schedule)),
    ]


def undo(standing: Standing, goal_id: str, rating_id: str) -> list[Event]:
    _open_deck(standing, goal_id)
    last = standing.state.last_rating
    if last is None or (last.id, last.goal_id) != (rating_id, goal_id):
        raise Refusal(Reason.RATING_IS_FINAL)
    if last.is_undone:
        return []
    if not is_undoable(last, standing.state.cards.get(goal_id, {}).get(last.card_id)):
        raise Refusal(Reason.RATING_IS_FINAL)
    return [RatingUndone(last)]


def is_undoable(last: LastRating, card: CardState | None) -> bool:
    """Whether the rating stands, and its card has had no review or test since."""
    return not last.is_undone and card is not None and card.schedule == last.after


def _open_deck(standing: Standing, goal_id: str) -> Goal:
    goal = standing.visible_goal(goal_id)
    if goal_id not in standing.course.atomic or goal.kind is not GoalKind.MEMORY:
        raise Refusal(Reason.UNKNOWN_DECK)
    return goal


def _state_of(standing: Standing, goal_id: str, card_id: str) -> CardState | None:
    if all(card.id != card_id for card in _open_deck(standing, goal_id).cards):
        raise Refusal(Reason.UNKNOWN_DECK_CARD)
    return standing.state.cards.get(goal_id, {}).get(card_id)
