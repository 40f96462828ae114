"""Practice schedules cards, and does nothing else (rule 22)."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest

from skillpilot.learning.cards import ratings, recall_moves
from skillpilot.learning.cards.decks import NEW_PER_DAY, Deck, cards_of
from skillpilot.learning.cards.due import due_cards
from skillpilot.learning.cards.schedules import due_from, scheduled
from skillpilot.learning.course.shared import Courses
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import CardState, LearnerState, Rating, Schedule
from tests.support.curricula import deck, goal, landscape, load, memory_goal

NOW = datetime(2025, 5, 5, 10, tzinfo=UTC)
BERLIN = ZoneInfo("Europe/Berlin")
CARDS = [f"c{number}" for number in range(60)]


@pytest.fixture
def standing(tmp_path):
    files = landscape("l", goal("top", "m"), memory_goal("m", "deck.json"))
    curriculum = load(tmp_path, files, deck=deck(*CARDS)).curricula["l"]
    return Standing(Courses(), curriculum, LearnerState(scope=("top",), active_goal_id="m"), NOW)


def at(standing, now, zone):
    return Standing(Courses(zone), standing.curriculum, standing.state, now)


def practised(standing, card_id, rating, now=NOW, zone=UTC):
    version = ratings.version_of(standing.state.cards.get("m", {}).get(card_id))
    rated = ratings.RatedCard(uuid4().hex, "m", card_id, version, rating)
    return standing.after(ratings.rate(at(standing, now, zone), rated), NOW)


def deck_at(standing, now, zone=UTC):
    memory = standing.curriculum.goals["m"]
    return Deck(memory, cards_of(standing, [memory]), now, zone)


def test_a_better_rating_gives_a_longer_interval(standing):
    cards = deck_at(standing, NOW)
    again, hard, good, easy = (s.due_at for s in cards.schedules_after(cards.new[0]).values())
    assert NOW < again < hard < good < easy


def test_intervals_grow_while_a_card_is_known(standing):
    now, intervals = NOW, []
    for _ in range(5):
        standing = practised(standing, "c0", Rating.GOOD, now)
        intervals.append(deck_at(standing, now).next_due_at - now)
        now += intervals[-1]
    assert intervals == sorted(set(intervals))


def test_a_portion_has_the_longest_due_first_and_then_new_cards(standing):
    for card_id, rating in {"c0": Rating.EASY, "c1": Rating.GOOD, "c2": Rating.AGAIN}.items():
        standing = practised(standing, card_id, rating)
    cards = deck_at(standing, NOW + timedelta(hours=1)).portion().cards
    assert [each.card.id for each in cards] == ["c2", "c1", *CARDS[3:NEW_PER_DAY]]


@pytest.mark.parametrize(("passed", "rating"), [(True, Rating.AGAIN), (False, Rating.EASY)])
def test_practice_changes_no_result_of_the_coach(standing, passed, rating):
    events = recall_moves.record_cards(standing, "m", [("c0", passed)])
    tested = standing.after(events, NOW)
    memory = standing.curriculum.goals["m"]
    assert practised(tested, "c0", rating).recall(memory) == tested.recall(memory)


def in_berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN)


def one_day_card(at):
    """As release 1.0.0 stored it: due 24 hours later."""
    at = at.astimezone(UTC)
    return Schedule(2, None, 1.0, 5.0, at + timedelta(days=1), at)


@pytest.mark.parametrize("day", ["2025-05-05", "2025-03-29", "2025-10-25"])
def test_an_interval_of_days_ends_at_local_midnight(day):
    now = in_berlin(f"{day}T23:30")
    due_at = scheduled(None, Rating.EASY, now, BERLIN).due_at
    assert due_at == in_berlin(f"{day}T00:00") + timedelta(days=8)


def test_the_next_morning_counts_as_a_whole_day():
    card = one_day_card(in_berlin("2025-05-05T21:00"))
    evening, morning, full_day = (
        scheduled(card, Rating.GOOD, in_berlin(time), BERLIN).stability
        for time in ("2025-05-05T23:59", "2025-05-06T07:00", "2025-05-06T21:00")
    )
    assert evening < morning == full_day


def test_a_minute_that_runs_past_midnight_is_no_day():
    def stability(time):
        missed = scheduled(None, Rating.AGAIN, in_berlin(time), BERLIN)
        assert missed.due_at == in_berlin(time) + timedelta(minutes=1)
        return scheduled(missed, Rating.GOOD, missed.due_at, BERLIN).stability

    assert stability("2025-05-05T23:59:30") == stability("2025-05-05T12:00")


@pytest.mark.parametrize(
    ("rated", "due"),
    [("2025-05-05T21:00", "2025-05-06T00:00"), ("2025-10-26T00:30", "2025-10-26T23:30")],
)
def test_a_card_of_release_1_0_is_due_from_the_start_of_its_day_but_never_at_once(rated, due):
    assert due_from(one_day_card(in_berlin(rated)), BERLIN) == in_berlin(due)


def test_a_day_has_what_is_due_and_twenty_new_cards(standing):
    for card_id in CARDS[:20]:
        standing = practised(standing, card_id, Rating.EASY if card_id != "c7" else Rating.AGAIN)
    today = deck_at(standing, NOW).portion()
    assert (today.cards, today.practised, today.total, today.returning) == ([], 20, 20, 1)
    assert [each.card.id for each in deck_at(standing, NOW).portion(23).new] == CARDS[20:23]
    tomorrow = deck_at(standing, NOW + timedelta(hours=14)).portion()
    assert [each.card.id for each in tomorrow.cards] == ["c7", *CARDS[20:40]]
    assert (tomorrow.practised, tomorrow.total) == (0, 21)


def test_a_missed_card_returns_ahead_of_a_backlog(standing):
    for card_id in CARDS[:5]:
        standing = practised(standing, card_id, Rating.EASY, NOW - timedelta(days=30))
    standing = practised(standing, "c0", Rating.AGAIN)
    assert deck_at(standing, NOW + timedelta(minutes=9)).portion().next_card().card.id == "c1"
    portion = deck_at(standing, NOW + timedelta(minutes=10)).portion()
    assert (portion.next_card().card.id, portion.next_card("c3").card.id, portion.begun) == (
        "c0",
        "c3",
        0,
    )


def test_the_coachs_tests_follow_the_same_days_and_fill_the_portion(standing):
    evening = in_berlin("2025-05-05T21:00")
    standing = practised(standing, "c0", Rating.GOOD, evening, BERLIN)
    for card_id in ("c0", "c1"):
        events = recall_moves.record_cards(at(standing, evening, BERLIN), "m", [(card_id, True)])
        standing = standing.after(events, NOW)
    assert standing.state.cards["m"]["c0"].schedule.due_at == in_berlin("2025-05-07T00:00")
    portion = deck_at(standing, evening, BERLIN).portion()
    assert (portion.practised, len(portion.new)) == (2, 18)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_passing_over_the_cards_that_come_later_changes_no_figure(standing, zone):
    """An imported card may be due at any hour, and then counts from that day's beginning."""
    random, zone, day = Random(1), ZoneInfo(zone), timedelta(days=1)
    for _ in range(200):
        times = {id_: NOW + random.uniform(-1, 8) * day for id_ in CARDS[: random.randint(1, 6)]}
        cards = {
            id_: CardState(Schedule(random.choice([1, 2]), None, 9, 5, at, NOW - 9 * day))
            for id_, at in times.items()
        }
        seen = Standing(
            Courses(zone), standing.curriculum, replace(standing.state, cards={"m": cards}), NOW
        )
        due, mine = [due_from(e.schedule, zone) for e in cards.values()], deck_at(seen, NOW, zone)
        assert len(mine.due) == len(due_cards(seen)) == sum(at <= NOW for at in due)
        assert mine.next_due_at == min((at for at in due if at > NOW), default=None)
        assert mine.due_tomorrow == [at.astimezone(zone).date() for at in due].count(
            mine.today + day
        )
