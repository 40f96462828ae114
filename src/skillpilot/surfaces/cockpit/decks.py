"""Decks and their cards as the cockpit shows them."""

from skillpilot.coach.self_study import standing_of
from skillpilot.coach.visit import Visit
from skillpilot.curriculum.model import Card, Goal
from skillpilot.curriculum.text import Text
from skillpilot.learning.decks import Deck, deck_of
from skillpilot.surfaces.cockpit.rich_text import as_html
from skillpilot_generated.cockpit_v1 import models as m


class Decks:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._standing = standing_of(visit)

    def deck(self, goal: Goal) -> m.Deck:
        deck = deck_of(self._standing, goal, self.visit.now)
        return m.Deck(
            goal_id=goal.id,
            title=self._say(goal.title),
            total=len(goal.cards),
            due=len(deck.due),
            new=len(deck.new),
            verified=self._standing.recall(goal).verified,
            next_due_at=deck.next_due_at,
        )

    def practice(self, goal: Goal) -> m.Practice:
        deck = deck_of(self._standing, goal, self.visit.now)
        return m.Practice(deck=self.deck(goal), cards=[self._card(deck, c) for c in deck.batch])

    def _card(self, deck: Deck, card: Card) -> m.PracticeCard:
        intervals = deck.intervals(card).items()
        return m.PracticeCard(
            card_id=card.id,
            category=self._say(card.category) or None,
            front_html=self._html(card.front),
            back_html=self._html(card.back),
            intervals={
                rating.name.lower(): int(span.total_seconds()) for rating, span in intervals
            },
        )

    def _html(self, text: Text) -> str:
        return as_html(self._say(text), self.visit.projection.catalogue.assets)

    def _say(self, text: Text) -> str:
        return text(self.visit.wording.language)
