"""The curricula as they were loaded once, with all that is worked out from them."""

from functools import partial
from threading import Condition

from cachetools import cached

from skillpilot.coach.cache import LearnerCache
from skillpilot.coach.projection import Projection
from skillpilot.coach.wording import WORDINGS
from skillpilot.config.deployment import Deployment
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.learning.courses import Courses
from skillpilot.learning.search import SearchIndex


class Edition:
    """A request takes the edition once. Replacing it frees all that was cached for the old one."""

    def __init__(self, catalogue: Catalogue, deployment: Deployment) -> None:
        self.catalogue = catalogue
        self.courses = Courses(deployment.settings.time_zone)
        self.learners = LearnerCache()
        self.search_index = cached({}, condition=Condition())(
            partial(SearchIndex, languages=tuple(WORDINGS))
        )
        """Gives a curriculum's index.

        The first search builds it, and other curricula do not wait.
        """
        base_url, zone = deployment.base_url, deployment.settings.time_zone
        self.projections = {
            language: Projection(catalogue, wording, base_url, zone)
            for language, wording in WORDINGS.items()
        }
