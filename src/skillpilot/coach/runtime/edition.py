"""The curricula as they were loaded once, with all that is worked out from them."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Condition
from typing import Any, TypeVar

from cachetools import cached

from skillpilot.coach.runtime.cache import LearnerCache
from skillpilot.coach.texts.wording import WORDINGS
from skillpilot.config.deployment import Deployment
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.search.index import SearchIndex

T = TypeVar("T")


class Edition:
    """A request takes the edition once. Replacing it frees all that was cached for the old one."""

    def __init__(self, catalogue: Catalogue, deployment: Deployment) -> None:
        self.catalogue = catalogue
        self.base_url = deployment.base_url
        self.courses = Courses(deployment.settings.time_zone)
        self.learners = LearnerCache()
        self.search_index = cached({}, condition=Condition())(
            partial(SearchIndex, languages=tuple(WORDINGS))
        )
        """Gives a curriculum's index. Its first search builds it, and others do not wait."""
        self._derived: dict[Hashable, Any] = {}

    def derived(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """A value that all learners share, and that goes with this edition."""
        value: T = self._derived.get(name) or self._derived.setdefault(name, work_out())
        return value
