"""Decks and their cards as the cockpit shows them."""

from math import ceil
from typing import Literal

from skillpilot.coach.cockpit import flashcards
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal
from skillpilot.curriculum.text import Text
from skillpilot.learning.cards.decks import Deck, DeckCard, Portion
from skillpilot.learning.cards.ratings import is_undoable, version_of
from skillpilot.learning.cards.schedules import counts_days
from skillpilot.learning.progress.statuses import Status, status_of
from skillpilot.learning.zones import day_of
from skillpilot.surfaces.cockpit.views.rendering import html_of, title_of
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
        self._standing, self._rounds = visit.standing, flashcards.rounds(visit)

    def deck(self, goal: Goal) -> m.Deck:
        return self._deck(self._rounds.picked(goal.id))

    def all(self) -> list[m.Deck]:
        return list(map(self._deck, self._rounds.decks()))

    def of_the_day(self) -> m.Deck | None:
        return self._deck(day) if (day := self._rounds.of_the_day).cards else None

    def round(
        self, goal_id: str | None, new_cards: str | None, held_id: str | None = None
    ) -> m.Round:
        self._standing.require_personalization()
        deck = self._rounds.picked(goal_id) if goal_id else self._rounds.of_the_day
        portion = deck.portion(int(new_cards) if new_cards else None)
        card = portion.next_card(held_id)
        return m.Round(
            deck=self._deck(deck, portion),
            card=self._card(deck, card) if card else None,
            last_rating=self._last_rating(deck),
            fresh_for=ceil((deck.changes_at - deck.now).total_seconds()),
        )

    def _deck(self, deck: Deck, portion: Portion | None = None) -> m.Deck:
        own = self._standing.curriculum.goals
        parts = [g for g in dict.fromkeys(each.goal for each in deck.cards) if own.get(g.id) is g]
        recalls = list(map(self._standing.recall, parts))
        statuses = {part.id: status_of(self._standing, part.id) for part in parts}
        tested_id = min(statuses, key=lambda id_: list(Status).index(statuses[id_]), default=None)
        return m.Deck(
            goal_id=deck.goal.id,
            title=title_of(deck.goal, self.visit.wording.language),
            total=len(deck.cards),
            due=len(deck.due),
            new=len(deck.new),
            verified=sum(each.verified for each in recalls),
            next_due_at=deck.next_due_at,
            today=_portion(deck, portion or deck.portion()),
            failed=sum(each.blocked for each in recalls),
            reopens_at=min(filter(None, (e.next_eligible_at for e in recalls)), default=None),
            test=_TESTS[statuses[tested_id]] if tested_id else None,
            test_goal_id=tested_id,
        )

    def _card(self, deck: Deck, dealt: DeckCard) -> m.PracticeCard:
        after = {rating.name.lower(): each for rating, each in deck.schedules_after(dealt).items()}
        return m.PracticeCard(
            goal_id=dealt.goal.id,
            card_id=dealt.card.id,
            version=version_of(dealt.state),
            category=self._say(dealt.card.category) or None,
            front_html=html_of(dealt.card.front, self.visit),
            back_html=html_of(dealt.card.back, self.visit),
            intervals={k: ceil((v.due_at - deck.now).total_seconds()) for k, v in after.items()},
            interval_days={
                name: (day_of(each.due_at, deck.zone) - deck.today).days
                for name, each in after.items()
                if counts_days(each)
            },
        )

    def _last_rating(self, deck: Deck) -> m.LastRating | None:
        last = self._standing.state.last_rating
        if last is None or not deck.is_today(last.after.reviewed_at):
            return None
        rated = (e for e in deck.cards if (e.goal.id, e.card.id) == (last.goal_id, last.card_id))
        if not any(is_undoable(last, each.state) for each in rated):
            return None
        rating = RATINGS[last.rating - 1]
        return m.LastRating(rating_id=last.id, goal_id=last.goal_id, rating=rating)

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
