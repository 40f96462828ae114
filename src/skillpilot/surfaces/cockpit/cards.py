"""The operations on a learner's flashcards."""

from skillpilot.coach import self_study
from skillpilot.coach.self_study import standing_of
from skillpilot.coach.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.state import Rating
from skillpilot.surfaces.cockpit.decks import Decks
from skillpilot_generated.cockpit_v1 import models as m


class CardHandlers:
    def get_practice(self, visit: Visit, *, goal_id: str, lang: str | None) -> m.Practice:
        return Decks(visit).practice(moves.open_deck(standing_of(visit), goal_id))

    def review_card(self, visit: Visit, body: m.CardRating, *, lang: str | None) -> m.Deck:
        self_study.practise(visit, body.goal_id, body.card_id, Rating[body.rating.upper()])
        return Decks(visit).deck(standing_of(visit).curriculum.goals[body.goal_id])
