"""The operations on a learner's flashcards."""

from skillpilot.coach.cockpit import flashcards
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.cards.ratings import RatedCard
from skillpilot.learning.state import Rating
from skillpilot.surfaces.cockpit.views.decks import Decks
from skillpilot_generated.cockpit_v2 import models as m


class CardHandlers:
    def get_round(
        self, visit: Visit, *, goal_id: str | None, card_id: str | None, new_cards: str | None
    ) -> m.Round:
        return Decks(visit).round(goal_id, new_cards, card_id)

    def rate_card(
        self, visit: Visit, body: m.RoundRating, *, reply: str | None, new_cards: str | None
    ) -> m.Round:
        card = body.goal_id, body.card_id, body.card_version
        flashcards.rate(visit, RatedCard(body.rating_id, *card, Rating[body.rating.upper()]))
        return Decks(visit).round(None if reply == "day" else body.goal_id, new_cards)

    def undo_rating(
        self, visit: Visit, body: m.RatingChoice, *, reply: str | None, new_cards: str | None
    ) -> m.Round:
        card_id = flashcards.undo_rating(visit, body.goal_id, body.rating_id)
        return Decks(visit).round(None if reply == "day" else body.goal_id, new_cards, card_id)
