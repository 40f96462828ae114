"""A learner's day across their curricula, the same for chat and cockpit (rule 35)."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.plans.day import Share, share_of
from skillpilot.store import materials


def shares(visit: Visit, *, only_others: bool = False) -> list[tuple[Visit, Share]]:
    """The most urgent first."""
    begun = (each for each in visit.begun() if not (only_others and each is visit))
    found = [(each, share_of(each.standing)) for each in begun]
    return sorted(found, key=lambda pair: pair[1].urgency)


def kept_deck(visit: Visit) -> Visit | None:
    """The cards kept in a chat are a curriculum of the learner's own, and join every round."""
    with visit.reading() as connection:
        deck_id = materials.kept_cards_of(connection, visit.key)
    if deck_id is None or deck_id == visit.learner.curriculum_id:
        return None
    there = visit.reading_in(deck_id)
    return there if there.standing_if_any else None
