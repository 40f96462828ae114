"""Practice schedules cards, and does nothing else (rule 22)."""

from datetime import UTC, datetime, timedelta

import pytest

from skillpilot.learning import moves
from skillpilot.learning.courses import Courses
from skillpilot.learning.decks import BATCH_SIZE, deck_of
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import LearnerState, Rating
from tests.support.curricula import deck, goal, landscape, load, memory_goal

NOW = datetime(2025, 5, 5, 10, tzinfo=UTC)
CARDS = [f"c{number}" for number in range(60)]


@pytest.fixture
def standing(tmp_path):
    files = landscape("l", goal("top", "m"), memory_goal("m", "deck.json"))
    curriculum = load(tmp_path, files, deck=deck(*CARDS)).curricula["l"]
    return Standing(Courses(), curriculum, LearnerState(scope=("top",), active_goal_id="m"), NOW)


def practised(standing, card_id, rating, now=NOW):
    return standing.after(moves.practise(standing, "m", card_id, rating, now), NOW)


def deck_at(standing, now):
    return deck_of(standing, standing.curriculum.goals["m"], now)


def test_a_better_rating_gives_a_longer_interval(standing):
    cards = deck_at(standing, NOW)
    again, hard, good, easy = cards.intervals(cards.new[0]).values()
    assert timedelta(0) < again < hard < good < easy


def test_intervals_grow_while_a_card_is_known(standing):
    now, intervals = NOW, []
    for _ in range(5):
        standing = practised(standing, "c0", Rating.GOOD, now)
        intervals.append(deck_at(standing, now).next_due_at - now)
        now += intervals[-1]
    assert intervals == sorted(set(intervals))


def test_a_batch_has_the_longest_due_first_and_then_new_cards(standing):
    for card_id, rating in {"c0": Rating.EASY, "c1": Rating.GOOD, "c2": Rating.AGAIN}.items():
        standing = practised(standing, card_id, rating)
    batch = deck_at(standing, NOW + timedelta(hours=1)).batch
    assert [card.id for card in batch] == ["c2", "c1", *CARDS[3 : BATCH_SIZE + 1]]


@pytest.mark.parametrize(("passed", "rating"), [(True, Rating.AGAIN), (False, Rating.EASY)])
def test_practice_changes_no_result_of_the_coach(standing, passed, rating):
    events = moves.record_card(standing, "m", "c0", passed=passed, now=NOW, zone=UTC)
    tested = standing.after(events, NOW)
    memory = standing.curriculum.goals["m"]
    assert practised(tested, "c0", rating).recall(memory) == tested.recall(memory)
