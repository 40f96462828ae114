"""Where a card is now that has left the goal under which its results are stored (rule 20)."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from skillpilot.curriculum.model import CardPlace, Goal


class MovedCards:
    def __init__(self, goals: Mapping[str, Goal]) -> None:
        self._goals = goals
        self._holders: dict[str, dict[str, Goal]] = {}

    def out_of(
        self, landscape_id: str, goal_id: str, card_ids: Iterable[str]
    ) -> dict[str, CardPlace]:
        """The present places of those of these cards that another goal has taken over."""
        goal = self._goals.get(goal_id)
        left = set(card_ids).difference(card.id for card in goal.cards) if goal else card_ids
        found = {id_: self._place_of(CardPlace(goal_id, id_)) for id_ in left}
        return {
            id_: place
            for id_, place in found.items()
            if place and self._goals[place.goal_id].landscape_id == landscape_id
        }

    def _place_of(self, former: CardPlace) -> CardPlace | None:
        """Within one deck, an id names one card. Another deck must say that it is the same."""
        if stated := self._stated.get(former):
            return stated
        goal = self._goals.get(former.goal_id)
        holders = self._holders_in(goal.deck_names[0]) if goal and goal.deck_names else {}
        holder = holders.get(former.card_id)
        return CardPlace(holder.id, former.card_id) if holder else None

    def _holders_in(self, deck: str) -> dict[str, Goal]:
        if deck not in self._holders:
            goals = (goal for goal in self._goals.values() if goal.deck_names[:1] == (deck,))
            self._holders[deck] = {card.id: goal for goal in goals for card in goal.cards}
        return self._holders[deck]

    @cached_property
    def _stated(self) -> dict[CardPlace, CardPlace]:
        return {
            former: CardPlace(goal.id, card.id)
            for goal in self._goals.values()
            for card in goal.cards
            for former in card.formerly
        }
