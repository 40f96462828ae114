"""What learners who chose alike have in common, worked out once for all of them."""

from datetime import UTC, tzinfo
from threading import Condition
from weakref import WeakValueDictionary

from cachetools import cached

from skillpilot.learning.course.scope import Scope
from skillpilot.learning.course.visibility import course_of
from skillpilot.learning.setup.personalization import personalization_of


class Courses:
    """Keeps nothing alive: a part lasts as long as some learner's standing holds it."""

    def __init__(self, zone: tzinfo = UTC) -> None:
        self.zone = zone
        """The time zone in which days begin and end."""
        # The lock makes a class that starts together wait for one result, and not work out thirty.
        self.personalization = cached(WeakValueDictionary(), condition=Condition())(
            personalization_of
        )
        self.course = cached(WeakValueDictionary(), condition=Condition())(course_of)
        self.scope = cached(WeakValueDictionary(), condition=Condition())(Scope)
