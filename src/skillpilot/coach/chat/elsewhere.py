"""What a chat is told of the learner's other curricula (rule 35)."""

from collections.abc import Callable
from dataclasses import dataclass

from skillpilot.coach.chat import views
from skillpilot.coach.chat.options import Options
from skillpilot.coach.chat.reminders import Reminders
from skillpilot.coach.runtime.day import kept_deck, shares
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.cards.decks import cards_of, memory_goals
from skillpilot.learning.search.index import search

_MAX_SEARCHED = 10


@dataclass(frozen=True)
class Elsewhere:
    visit: Visit
    options_in: Callable[[Visit], Options]

    def due(self, *, in_full: bool = False) -> list[views.OtherCurriculum]:
        """The most urgent first. Kept cards that are new belong to the day too (rule 22)."""
        found = {
            share.standing.curriculum.id: self._in(there).elsewhere(share, in_full=in_full)
            for there, share in shares(self.visit, only_others=True)
            if not share.is_empty
        }
        if (deck := kept_deck(self.visit)) and (new := _new_cards(deck)):
            view = self._in(deck).curriculum()
            found[view.id] = found.get(view.id, view)._replace(new_cards=new)
        return list(found.values())

    def after_a_miss(self, listing: views.Listing, query: str) -> views.Listing:
        """Names the curricula that have these words, or else all, which may put it otherwise."""
        begun = [each for each in self.visit.begun() if each is not self.visit][:_MAX_SEARCHED]
        if not begun:
            return listing
        having = [each for each in begun if _has(each, query)]
        others = [self._in(each).curriculum() for each in having or begun]
        if having:
            words = self.visit.wording("search", "found_elsewhere")
            return views.Listing(words, matches=[], others=others)
        words = f"{listing.instruction} {self.visit.wording('search', 'maybe_elsewhere')}"
        return listing._replace(instruction=words, others=others)

    def _in(self, there: Visit) -> Reminders:
        return Reminders(self.options_in(there), there.standing)


def _has(there: Visit, query: str) -> bool:
    is_set_up = there.standing.personalization.is_complete
    return is_set_up and bool(search(there.search_index, there.standing, query, 1).hits)


def _new_cards(deck: Visit) -> int:
    return sum(not each.state for each in cards_of(deck.standing, memory_goals(deck.standing)))
