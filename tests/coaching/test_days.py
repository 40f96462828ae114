import pytest

from tests.coaching.days import JOURNEYS


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("journey", JOURNEYS)
def test_chat_and_cockpit_agree_on_the_day(play, journey, language):
    play(journey, language)
