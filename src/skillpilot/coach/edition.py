"""The curricula as they were loaded once, with all that is worked out from them."""

from skillpilot.coach.cache import LearnerCache
from skillpilot.coach.projection import Projection
from skillpilot.coach.wording import WORDINGS
from skillpilot.config.deployment import Deployment
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.learning.courses import Courses


class Edition:
    """A request takes it once. Whoever replaces it therefore frees all of the old one."""

    def __init__(self, catalogue: Catalogue, deployment: Deployment) -> None:
        self.catalogue = catalogue
        self.courses = Courses()
        self.learners = LearnerCache()
        base_url, zone = deployment.base_url, deployment.settings.time_zone
        self.projections = {
            language: Projection(catalogue, wording, base_url, zone)
            for language, wording in WORDINGS.items()
        }
