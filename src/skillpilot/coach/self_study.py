"""The use cases that only the learner has, and no coach: practising, undoing, looking back."""

from skillpilot.coach.service import Coach
from skillpilot.coach.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.history import Day, history_of
from skillpilot.learning.state import Rating, Review
from skillpilot.store.state import Earned, StateStore


def reset_personalization(visit: Visit) -> None:
    visit.apply(moves.reset_personalization)


def undo_mastery(visit: Visit, goal_id: str) -> None:
    visit.apply(lambda standing: moves.undo_mastery(standing, goal_id))


def practise(visit: Visit, goal_id: str, card_id: str, rating: Rating) -> None:
    visit.apply(lambda standing: moves.practise(standing, goal_id, card_id, rating, visit.now))
    review = Review(goal_id, card_id, rating, verified=False)
    visit.store(visit.standing.curriculum).log(review, visit.now)


def earned(coach: Coach, visit: Visit) -> dict[str, Earned]:
    with coach.database.read() as connection:
        curriculum = visit.standing.curriculum
        return StateStore(connection, coach.catalogue, curriculum, visit.learner_key).earned()


def history(coach: Coach, visit: Visit) -> list[Day]:
    if visit.record.standing is None:
        return []
    times = {id_: each.at for id_, each in earned(coach, visit).items()}
    return history_of(visit.standing, times, visit.now, visit.projection.zone)
