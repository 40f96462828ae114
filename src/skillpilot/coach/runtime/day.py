"""A learner's day across their curricula, the same for chat and cockpit (rule 35)."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.day import Share, share_of


def shares(visit: Visit, *, only_others: bool = False) -> list[tuple[Visit, Share]]:
    """The most urgent first."""
    begun = (each for each in visit.begun() if not (only_others and each is visit))
    found = [(each, share_of(each.standing)) for each in begun]
    return sorted(found, key=lambda pair: pair[1].urgency)
