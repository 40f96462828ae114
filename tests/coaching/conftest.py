import pytest

from tests.coaching.scene import stage

pytest.register_assert_rewrite(
    "tests.coaching.journeys", "tests.coaching.days", "tests.coaching.card_journeys"
)


@pytest.fixture(scope="module")
def play(tmp_path_factory, new_storage):
    with stage(tmp_path_factory.mktemp("curricula"), new_storage) as play:
        yield play
