"""Where the learner left off."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from skillpilot.learning.progress.setbacks import setbacks
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Attempt, CardState, Schedule


class Recap(NamedTuple):
    """It names only visible goals, the latest first."""

    last_lesson: date | None
    mastered: list[str]
    not_yet: list[str]
    missed_cards: dict[str, int]
    """By memory goal, those that were missed in a test and not passed since."""
    last_exam: Attempt | None
    practised_cards: int
    """Today's, if the learner has rated any today."""


def recap_of(standing: Standing) -> Recap:
    state, shows = standing.state, standing.course.shows
    attempts = [each for each in reversed(state.attempts) if shows(each.goal_id)]
    missed = {
        id_: sum(_is_missed(cards.get(card.id)) for card in standing.curriculum.goals[id_].cards)
        for id_, cards in state.cards.items()
        if shows(id_) and id_ not in standing.mastered
    }
    return Recap(
        last_lesson=max(_days_in_a_chat(standing), default=None),
        mastered=[id_ for _, id_ in state.recent if shows(id_)],
        not_yet=[
            id_ for id_, each in setbacks(standing).items() if shows(id_) and not each.is_review
        ],
        missed_cards={id_: count for id_, count in sorted(missed.items()) if count},
        last_exam=next((each for each in attempts if each.is_exam), None),
        practised_cards=_practised_today(standing),
    )


def _practised_today(standing: Standing) -> int:
    def is_todays(schedule: Schedule) -> bool:
        return standing.day_of(schedule.reviewed_at) == standing.today

    last, decks = standing.state.last_rating, standing.state.cards.values()
    if not (last and is_todays(last.after)):
        return 0
    return sum(is_todays(card.schedule) for deck in decks for card in deck.values())


def _is_missed(card: CardState | None) -> bool:
    return bool(card and card.blocked_until and not card.verified_at)


def _days_in_a_chat(standing: Standing) -> Iterator[date]:
    state = standing.state
    yield from (standing.day_of(at) for at, _ in state.recent)
    yield from (each.day for each in state.attempts)
    cards = [card for deck in state.cards.values() for card in deck.values()]
    if passed := max(filter(None, (card.verified_at for card in cards)), default=None):
        yield standing.day_of(passed)
    if midnight := max(filter(None, (card.blocked_until for card in cards)), default=None):
        yield standing.day_of(midnight) - timedelta(days=1)
