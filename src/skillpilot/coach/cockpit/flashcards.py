"""The use cases of practice, which only the learner has."""

from collections.abc import Callable

from skillpilot.coach.runtime.day import kept_deck
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.cards import ratings
from skillpilot.learning.cards.decks import cards_of, memory_goals
from skillpilot.learning.cards.ratings import RatedCard
from skillpilot.learning.cards.rounds import Rounds
from skillpilot.learning.events import Event, ScopeSet
from skillpilot.learning.standing import Standing


def rounds(visit: Visit) -> Rounds:
    kept = _kept_deck(visit)
    cards = cards_of(kept, memory_goals(kept)) if kept else ()
    return Rounds(visit.standing, visit.now, visit.zone, cards)


def new_today(visit: Visit) -> int:
    return len(rounds(visit).of_the_day.portion().new)


def rate(visit: Visit, rated: RatedCard) -> None:
    _make(visit, rated.goal_id, lambda s: ratings.rate(s, rated))


def undo_rating(visit: Visit, goal_id: str, rating_id: str) -> str:
    """Returns the id of the card."""
    _make(visit, goal_id, lambda standing: ratings.undo(standing, goal_id, rating_id))
    last = visit.standing.state.last_rating
    assert last is not None
    return last.card_id


def _make(visit: Visit, goal_id: str, move: Callable[[Standing], list[Event]]) -> None:
    kept = None if goal_id in visit.standing.curriculum.goals else _kept_deck(visit)
    if kept:
        # With a scope the deck counts as begun, so every chat hears what is due in it.
        begin = [] if kept.scope else [ScopeSet((kept.curriculum.top_id,))]
        visit.make_in(kept.curriculum.id, lambda standing: [*begin, *move(standing)])
    else:
        visit.make(move)


def _kept_deck(visit: Visit) -> Standing | None:
    return deck.standing if (deck := kept_deck(visit)) else None
