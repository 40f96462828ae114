"""The day's one round of a curriculum's cards, and the decks that share it (rule 22)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from functools import cached_property
from math import ceil

from skillpilot.curriculum.model import Goal, GoalKind
from skillpilot.learning.cards.decks import NEW_PER_DAY, Deck, DeckCard, cards_of, memory_goals
from skillpilot.learning.cards.recall_moves import is_unlocked
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing


@dataclass(frozen=True)
class Rounds:
    standing: Standing
    now: datetime
    zone: tzinfo
    kept: Sequence[DeckCard] = ()
    """The cards that the learner has kept in a chat, which are in no course."""

    @cached_property
    def of_the_day(self) -> Deck:
        """All that has been seen, and the new cards that are in turn."""
        goals, scope = self._goals, self.standing.scope
        dated = [goal for _, decks in self._deadlines for goal in decks]
        in_scope = (goal for goal in goals if scope is None or goal.id in scope.atomic)
        unlocked = (goal for goal in in_scope if is_unlocked(self.standing, goal.id))
        in_turn = dict.fromkeys([*dated, *unlocked])
        others = cards_of(self.standing, (goal for goal in goals if goal not in in_turn))
        cards = [*self.kept, *cards_of(self.standing, in_turn), *(e for e in others if e.state)]
        top = self.standing.curriculum.goals[self.standing.curriculum.top_id]
        return Deck(top, cards, self.now, self.zone, self._new_per_day())

    def decks(self) -> list[Deck]:
        return [self._deck(goal, parts) for goal, parts in self._parts.items()]

    def picked(self, goal_id: str) -> Deck:
        """Any visible deck can be practised, even a locked one. A part that is named leads."""
        if any(each.goal.id == goal_id for each in self.kept):
            return self._sharing_the_day(self.kept[0].goal, self.kept)
        named = self.standing.visible_goal(goal_id)
        for goal, parts in self._parts.items():
            if named is goal or named in parts:
                return self._deck(goal, sorted(parts, key=lambda part: part is not named))
        raise Refusal(Reason.UNKNOWN_DECK)

    def _deck(self, goal: Goal, parts: Sequence[Goal]) -> Deck:
        return self._sharing_the_day(goal, cards_of(self.standing, parts))

    def _sharing_the_day(self, goal: Goal, cards: Sequence[DeckCard]) -> Deck:
        deck, day = Deck(goal, cards, self.now, self.zone), self.of_the_day
        return replace(deck, new_per_day=day.new_per_day - day.begun + deck.begun)

    def _new_per_day(self) -> int:
        """Enough to have seen each deadline's cards by its eve, after those that come first."""
        rates, new = [0], dict[Goal, int]()
        for days_left, decks in self._deadlines:
            for goal in set(decks).difference(new):
                new[goal] = self._new_this_morning(cards_of(self.standing, [goal]))
            rates.append(ceil(sum(new.values()) / days_left))
        first = min(self._new_this_morning(self.kept), NEW_PER_DAY)
        return max(NEW_PER_DAY, first + max(rates))

    def _new_this_morning(self, cards: Sequence[DeckCard]) -> int:
        deck = Deck(cards[0].goal, cards, self.now, self.zone) if cards else None
        return len(deck.new) + deck.begun if deck else 0

    @cached_property
    def _goals(self) -> list[Goal]:
        return memory_goals(self.standing)

    @cached_property
    def _deadlines(self) -> list[tuple[int, list[Goal]]]:
        """The days left and the decks of each that is still ahead, the nearest first."""
        today = self.standing.today
        return [
            (
                each.days_left(today),
                [g for g in self._goals if g.id in reach.own.atomic],
            )
            for each, reach in self.standing.deadlines
            if today <= each.due_on
        ]

    @cached_property
    def _parts(self) -> dict[Goal, list[Goal]]:
        """A topic that only splits one deck into portions for the coach is shown as that deck."""
        tree, goals = self.standing.course.tree, self.standing.curriculum.goals
        topics = {id_ for goal in self._goals for id_ in tree.parents.get(goal.id, ())[:1]}
        whole = {id_ for id_ in topics if _is_one_deck([goals[e] for e in tree.children[id_]])}
        parts: dict[Goal, list[Goal]] = {}
        for goal in self._goals:
            topic = next((id_ for id_ in tree.parents.get(goal.id, ()) if id_ in whole), goal.id)
            parts.setdefault(goals[topic], []).append(goal)
        return parts


def _is_one_deck(goals: Sequence[Goal]) -> bool:
    is_split = len(goals) > 1 and all(goal.kind is GoalKind.MEMORY for goal in goals)
    return is_split and len({goal.deck_names for goal in goals}) == 1
