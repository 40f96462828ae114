"""A curriculum's due cards, whichever decks they are in (rule 21)."""

from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

from skillpilot.curriculum.model import Card, Goal
from skillpilot.learning.cards.recall import is_blocked
from skillpilot.learning.cards.schedules import EARLINESS, due_from
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState

_EVER = datetime.max.replace(tzinfo=UTC)


class SeenCard(NamedTuple):
    goal: Goal
    card: Card
    state: CardState


def seen_cards(standing: Standing, due_before: datetime = _EVER) -> list[SeenCard]:
    """The cards of the visible decks that have been practised or tested."""
    visible = standing.course.atomic if standing.personalization.is_complete else frozenset()
    goals = standing.curriculum.goals
    return [
        SeenCard(goals[id_], card, state)
        for id_, states in sorted(standing.state.cards.items())
        if id_ in visible
        for card in goals[id_].cards
        if (state := states.get(card.id)) and state.schedule.due_at <= due_before
    ]


def due_cards(standing: Standing) -> list[SeenCard]:
    """Those that the coach can ask now, the longest due first."""
    near = seen_cards(standing, standing.now + EARLINESS)
    askable = (each for each in near if not is_blocked(each.state, standing.now))
    timed = [(due_from(each.state.schedule, standing.zone), each) for each in askable]
    return [each for time, each in sorted(timed, key=lambda pair: pair[0]) if time <= standing.now]


def by_name(standing: Standing) -> dict[str, SeenCard]:
    """The seen cards by their ids. An id that two decks use is qualified by the goal's."""
    seen = seen_cards(standing)
    uses = Counter(each.card.id for each in seen)
    return {e.card.id if uses[e.card.id] == 1 else f"{e.goal.id}/{e.card.id}": e for e in seen}
