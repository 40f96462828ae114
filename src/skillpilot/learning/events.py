"""What a move says has happened. `applied` takes it to the state, and the store to its tables."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from skillpilot.learning.state import Answer, CardState, LastRating, LearnerState, Rating


class Evidence(Enum):
    LESSON = auto()
    RECALL = auto()
    EXAM = auto()


@dataclass(frozen=True)
class Answered:
    answers: tuple[Answer, ...]
    """All that hold now."""


@dataclass(frozen=True)
class ScopeSet:
    goal_ids: tuple[str, ...]


@dataclass(frozen=True)
class Activated:
    goal_id: str | None


@dataclass(frozen=True)
class Mastered:
    goal_id: str
    evidence: Evidence


@dataclass(frozen=True)
class MasteryUndone:
    """Its cards are no longer verified either, or they would master the goal again at once."""

    goal_id: str


@dataclass(frozen=True)
class CardReviewed:
    goal_id: str
    card_id: str
    rating: Rating
    is_tested: bool
    """By the coach, as opposed to practised in the cockpit."""
    card: CardState


@dataclass(frozen=True)
class RatingNoted:
    last: LastRating


@dataclass(frozen=True)
class RatingUndone:
    """The card's schedule and its log are as they were before."""

    last: LastRating


Event = (
    Answered
    | ScopeSet
    | Activated
    | Mastered
    | MasteryUndone
    | CardReviewed
    | RatingNoted
    | RatingUndone
)


def applied(state: LearnerState, event: Event) -> LearnerState:
    match event:
        case Answered(answers):
            return replace(state, answers=answers)
        case ScopeSet(goal_ids):
            return replace(state, scope=goal_ids)
        case Activated(goal_id):
            return replace(state, active_goal_id=goal_id)
        case Mastered(id_):
            return replace(state, mastered=state.mastered | {id_})
        case MasteryUndone(id_):
            cards = {k: replace(v, verified_at=None) for k, v in state.cards.get(id_, {}).items()}
            return replace(
                state, mastered=state.mastered - {id_}, cards={**state.cards, id_: cards}
            )
        case CardReviewed(id_, card_id, card=card):
            cards = {**state.cards.get(id_, {}), card_id: card}
            return replace(state, cards={**state.cards, id_: cards})
        case RatingNoted(last):
            return replace(state, last_rating=last)
        case RatingUndone(last):
            return _without_rating(state, last)


def _without_rating(state: LearnerState, last: LastRating) -> LearnerState:
    cards = dict(state.cards[last.goal_id])
    card = cards.pop(last.card_id)
    if last.before:
        cards[last.card_id] = replace(card, schedule=last.before)
    decks = {**state.cards, last.goal_id: cards}
    return replace(state, cards=decks, last_rating=replace(last, is_undone=True))
