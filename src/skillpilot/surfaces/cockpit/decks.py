"""Decks and their cards as the cockpit shows them."""

from math import ceil
from typing import Literal

from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Card, Goal
from skillpilot.curriculum.text import Text
from skillpilot.learning.course_map import Status, status_of
from skillpilot.learning.decks import NEW_PER_DAY, Deck, Portion, deck_of
from skillpilot.learning.practice import counts_days, day_of
from skillpilot.learning.ratings import undoable, version_of
from skillpilot.surfaces.cockpit.rendering import html_of, title_of
from skillpilot_generated.cockpit_v2 import models as m

RATINGS: tuple[Literal["again", "hard", "good", "easy"], ...] = ("again", "hard", "good", "easy")
"""A `Rating` is its position here, counted from 1."""

_Test = Literal["ready", "passed", "waiting", "locked", "outside"]
_TESTS: dict[Status, _Test] = {
    Status.ACTIVE: "ready",
    Status.AVAILABLE: "ready",
    Status.MASTERED: "passed",
    Status.WAITING: "waiting",
    Status.LOCKED: "locked",
    Status.OUTSIDE: "outside",
}


class Decks:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._standing = visit.standing

    def deck(self, goal: Goal) -> m.Deck:
        deck = deck_of(self._standing, goal, self.visit.now, self.visit.zone)
        return self._deck(deck, deck.portion())

    def round(self, deck: Deck, new_cards: str | None, held_id: str | None = None) -> m.Round:
        portion = deck.portion(int(new_cards or NEW_PER_DAY))
        card = portion.next_card(held_id)
        return m.Round(
            deck=self._deck(deck, portion),
            card=self._card(deck, card) if card else None,
            last_rating=self._last_rating(deck),
            fresh_for=ceil((deck.changes_at - deck.now).total_seconds()),
        )

    def _deck(self, deck: Deck, portion: Portion) -> m.Deck:
        goal, recall = deck.goal, self._standing.recall(deck.goal)
        return m.Deck(
            goal_id=goal.id,
            title=title_of(goal, self.visit.wording.language),
            total=len(goal.cards),
            due=len(deck.due),
            new=len(deck.new),
            verified=recall.verified,
            next_due_at=deck.next_due_at,
            today=_portion(deck, portion),
            failed=recall.blocked,
            reopens_at=recall.next_eligible_at,
            test=_TESTS[status_of(self._standing, goal.id)],
        )

    def _card(self, deck: Deck, card: Card) -> m.PracticeCard:
        after = {rating.name.lower(): each for rating, each in deck.schedules_after(card).items()}
        return m.PracticeCard(
            card_id=card.id,
            version=version_of(deck.states.get(card.id)),
            category=self._say(card.category) or None,
            front_html=html_of(card.front, self.visit),
            back_html=html_of(card.back, self.visit),
            intervals={k: ceil((v.due_at - deck.now).total_seconds()) for k, v in after.items()},
            interval_days={
                name: (day_of(each.due_at, deck.zone) - deck.today).days
                for name, each in after.items()
                if counts_days(each)
            },
        )

    def _last_rating(self, deck: Deck) -> m.LastRating | None:
        last = undoable(self._standing, deck.goal.id)
        if last is None or not deck.is_today(last.after.reviewed_at):
            return None
        return m.LastRating(rating_id=last.id, rating=RATINGS[last.rating - 1])

    def _say(self, text: Text) -> str:
        return text(self.visit.wording.language)


def _portion(deck: Deck, portion: Portion) -> m.Portion:
    return m.Portion(
        day=portion.day,
        total=portion.total,
        practised=portion.practised,
        begun=portion.begun,
        new=len(portion.new),
        returning=portion.returning,
        more=deck.more_after(portion),
        due_tomorrow=deck.due_tomorrow,
    )
