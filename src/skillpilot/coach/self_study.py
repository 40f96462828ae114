"""The use cases that only the learner has, and no coach: undoing and looking back."""

from skillpilot.coach.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.history import Day, history_of
from skillpilot.learning.standing import Standing
from skillpilot.store.masteries import Earned as Earned


def standing_of(visit: Visit) -> Standing:
    """The whole standing, which no chat may see. It refuses while no curriculum is chosen."""
    return visit._learner.standing


def has_curriculum(visit: Visit) -> bool:
    return visit._learner.version.standing is not None


def revision_of(visit: Visit) -> int:
    return visit._learner.version.ref.version


def reset_personalization(visit: Visit) -> None:
    visit._learner.make(moves.reset_personalization)


def activate(visit: Visit, goal_id: str) -> None:
    visit._learner.make(lambda standing: moves.activate_in_cockpit(standing, goal_id))


def undo_mastery(visit: Visit, goal_id: str) -> None:
    visit._learner.make(lambda standing: moves.undo_mastery(standing, goal_id))


def earned(visit: Visit) -> dict[str, Earned]:
    learner = visit._learner
    with learner.reading() as connection:
        return learner.store(connection, learner.standing.curriculum).masteries.earned()


def history(visit: Visit) -> list[Day]:
    if not has_curriculum(visit):
        return []
    times = {id_: each.at for id_, each in earned(visit).items()}
    return history_of(standing_of(visit), times, visit.now, visit.projection.zone)
