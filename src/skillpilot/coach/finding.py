"""The use cases by which a learner finds their way in the cockpit."""

from skillpilot.coach.visit import Visit
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.search import SearchIndex
from skillpilot.learning.standing import Standing


def personalized_standing_of(visit: Visit) -> Standing:
    """Until all questions are answered, nobody knows which goals are the learner's."""
    standing = visit._learner.standing
    if not standing.personalization.is_complete:
        raise Refusal(Reason.SETUP_OPEN)
    return standing


def search_index_of(visit: Visit) -> SearchIndex:
    learner = visit._learner
    return learner.edition.search_index(learner.standing.curriculum)


def require_curriculum(visit: Visit, curriculum_id: str | None) -> None:
    """A chat may have switched since the page was drawn, and one id may name a goal in both."""
    if curriculum_id not in (None, visit._learner.standing.curriculum.id):
        raise Refusal(Reason.OTHER_CURRICULUM)
