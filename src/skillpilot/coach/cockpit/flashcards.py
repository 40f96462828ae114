"""The use cases of practice, which only the learner has."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves, ratings
from skillpilot.learning.decks import Deck, deck_of
from skillpilot.learning.ratings import RatedCard


def open_deck(visit: Visit, goal_id: str) -> Deck:
    standing = visit.standing
    return deck_of(standing, moves.open_deck(standing, goal_id), visit.now, visit.zone)


def rate(visit: Visit, rated: RatedCard) -> None:
    visit.make(lambda s: ratings.rate(s, rated, visit.now, visit.zone))


def undo_rating(visit: Visit, goal_id: str, rating_id: str) -> str:
    """Returns the id of the card."""
    visit.make(lambda standing: ratings.undo(standing, goal_id, rating_id))
    last = visit.standing.state.last_rating
    assert last is not None
    return last.card_id
