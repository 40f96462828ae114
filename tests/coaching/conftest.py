import pytest

pytest.register_assert_rewrite(
    "tests.coaching.journeys", "tests.coaching.days", "tests.coaching.card_journeys"
)
