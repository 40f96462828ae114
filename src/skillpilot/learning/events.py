"""What a move says has happened. `applied` takes it to the state, and the store to its tables."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from skillpilot.learning.exercises.tries import Try
from skillpilot.learning.state import (
    RECENT_MASTERIES,
    Answer,
    Attempt,
    CardState,
    DaysReviews,
    Deadline,
    Detour,
    FirstSitting,
    GoalSchedule,
    HandIn,
    LastRating,
    LearnerState,
    Rating,
)


class Evidence(Enum):
    LESSON = auto()
    CHECK = auto()
    RECALL = auto()
    EXAM = auto()
    EXERCISES = auto()


@dataclass(frozen=True)
class Answered:
    answers: tuple[Answer, ...]
    """All of the learner's answers, and not only the new one."""


@dataclass(frozen=True)
class ScopeSet:
    goal_ids: tuple[str, ...]


@dataclass(frozen=True)
class Activated:
    goal_id: str | None


@dataclass(frozen=True)
class Mastered:
    """The learner has shown the goal. For a mastery without evidence, see `Assumed`."""

    goal_id: str
    evidence: Evidence
    at: datetime
    schedule: GoalSchedule | None = None
    """Only tutor goals come back for review."""


@dataclass(frozen=True)
class Checked:
    """The goal is shown already."""

    goal_id: str
    at: datetime


@dataclass(frozen=True)
class Tried:
    goal_id: str
    tries: tuple[Try, ...]
    """Those that have changed."""


@dataclass(frozen=True)
class MissesForgotten:
    goal_ids: tuple[str, ...]
    is_wished: bool = False
    """Whether the learner has asked to delete them."""


@dataclass(frozen=True)
class GoalReviewed:
    goal_id: str
    schedule: GoalSchedule


@dataclass(frozen=True)
class Assumed:
    goal_ids: tuple[str, ...]
    source: str
    """Assumptions with the same source, such as one placement, can be undone together."""


@dataclass(frozen=True)
class AssumptionsDropped:
    goal_ids: tuple[str, ...]


@dataclass(frozen=True)
class Attempted:
    attempt: Attempt


@dataclass(frozen=True)
class SittingSet:
    goal_id: str
    sitting: FirstSitting


@dataclass(frozen=True)
class HandedIn:
    hand_in: HandIn
    answer: str | None = field(repr=False)


@dataclass(frozen=True)
class HandInClosed:
    """The exam's hand-in waits no longer."""

    goal_id: str


@dataclass(frozen=True)
class DetourSet:
    detour: Detour | None


@dataclass(frozen=True)
class DeadlinesSet:
    deadlines: tuple[Deadline, ...]


@dataclass(frozen=True)
class ReviewsListed:
    reviews: DaysReviews


@dataclass(frozen=True)
class Noted:
    goal_id: str
    text: str | None
    """None deletes the note."""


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
    """Whether the coach tested it. Otherwise the learner practised it in the cockpit."""
    card: CardState


@dataclass(frozen=True)
class RatingNoted:
    last: LastRating


@dataclass(frozen=True)
class RatingUndone:
    """The card's schedule and its log are as they were before."""

    last: LastRating


MasteryChange = Mastered | MasteryUndone | Assumed | AssumptionsDropped
Event = (
    Answered
    | ScopeSet
    | Activated
    | MasteryChange
    | Checked
    | Tried
    | MissesForgotten
    | GoalReviewed
    | Attempted
    | SittingSet
    | HandedIn
    | HandInClosed
    | DetourSet
    | DeadlinesSet
    | ReviewsListed
    | Noted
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
        case Mastered():
            return _with_mastery(state, event)
        case MasteryUndone(id_):
            cards = {k: replace(v, verified_at=None) for k, v in state.cards.get(id_, {}).items()}
            decks = {**state.cards, id_: cards} if cards else state.cards
            return replace(_without_masteries(state, {id_}), cards=decks)
        case Assumed(ids):
            return replace(
                state, mastered=state.mastered.union(ids), assumed=state.assumed.union(ids)
            )
        case AssumptionsDropped(ids):
            return _without_masteries(state, set(ids))
        case Checked(id_):
            today = state.checked_today | {id_}
            return replace(state, checked=state.checked | {id_}, checked_today=today)
        case Tried():
            return _with_tries(state, event)
        case MissesForgotten(ids):
            kept = {id_: at for id_, at in state.missed_at.items() if id_ not in ids}
            return replace(state, missed_at=kept)
        case GoalReviewed(id_):
            return replace(state, due={k: v for k, v in state.due.items() if k != id_})
        case Attempted(attempt):
            return replace(state, attempts=(*state.attempts, attempt))
        case SittingSet(id_, sitting):
            return replace(state, sittings={**state.sittings, id_: sitting})
        case HandedIn(new):
            return replace(state, hand_ins={**state.hand_ins, new.goal_id: new})
        case HandInClosed(id_):
            return replace(state, hand_ins={k: v for k, v in state.hand_ins.items() if k != id_})
        case DetourSet(detour):
            return replace(state, detour=detour)
        case DeadlinesSet(deadlines):
            return replace(state, deadlines=deadlines)
        case ReviewsListed(reviews):
            return replace(state, reviews=reviews)
        case Noted(id_, text):
            others = {k: v for k, v in state.notes.items() if k != id_}
            return replace(state, notes=others | ({id_: text} if text else {}))
        case CardReviewed(id_, card_id, card=card):
            cards = {**state.cards.get(id_, {}), card_id: card}
            return replace(state, cards={**state.cards, id_: cards})
        case RatingNoted(last):
            return replace(state, last_rating=last)
        case RatingUndone(last):
            return _without_rating(state, last)


def _with_mastery(state: LearnerState, event: Mastered) -> LearnerState:
    id_ = event.goal_id
    recent = tuple(sorted([(event.at, id_), *state.recent], reverse=True)[:RECENT_MASTERIES])
    return replace(
        state,
        mastered=state.mastered | {id_},
        recent=recent,
        shown_today=state.shown_today | {id_},
        shown_at={**state.shown_at, id_: event.at},
    )


def _with_tries(state: LearnerState, event: Tried) -> LearnerState:
    id_, missed_at, flagged = event.goal_id, dict(state.missed_at), dict(state.flagged)
    flags = set(flagged.pop(id_, ()))
    for each in event.tries:
        (flags.add if each.is_flagged else flags.discard)(each.exercise_id)
        if each.missed_at:
            missed_at[id_] = max(each.missed_at, missed_at.get(id_, each.missed_at))
    flagged |= {id_: frozenset(flags)} if flags else {}
    return replace(state, missed_at=missed_at, flagged=flagged)


def _without_masteries(state: LearnerState, ids: set[str]) -> LearnerState:
    return replace(
        state,
        mastered=state.mastered - ids,
        assumed=state.assumed - ids,
        checked=state.checked - ids,
        checked_today=state.checked_today - ids,
        shown_today=state.shown_today - ids,
        shown_at={id_: at for id_, at in state.shown_at.items() if id_ not in ids},
        due={id_: day for id_, day in state.due.items() if id_ not in ids},
        recent=tuple(each for each in state.recent if each[1] not in ids),
    )


def _without_rating(state: LearnerState, last: LastRating) -> LearnerState:
    cards = dict(state.cards[last.goal_id])
    card = cards.pop(last.card_id)
    if last.before:
        cards[last.card_id] = replace(card, schedule=last.before)
    decks = {**state.cards, last.goal_id: cards}
    return replace(state, cards=decks, last_rating=replace(last, is_undone=True))
