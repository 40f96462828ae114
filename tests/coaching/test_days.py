import pytest

from tests.coaching.days import JOURNEYS
from tests.coaching.scene import stage


@pytest.fixture(scope="module")
def play(tmp_path_factory, new_storage):
    with stage(tmp_path_factory.mktemp("curricula"), new_storage) as play:
        yield play


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("journey", JOURNEYS)
def test_chat_and_cockpit_agree_on_the_day(play, journey, language):
    play(journey, language)
