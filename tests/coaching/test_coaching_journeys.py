import pytest

from tests.coaching.journeys import JOURNEYS, ON_REAL_CURRICULA
from tests.coaching.scene import stage
from tests.support.curricula import needs_shared


@pytest.fixture(scope="module")
def play(tmp_path_factory, new_storage):
    with stage(tmp_path_factory.mktemp("curricula"), new_storage) as play:
        yield play


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    "journey", [*JOURNEYS, *(pytest.param(each, marks=needs_shared) for each in ON_REAL_CURRICULA)]
)
def test_the_coach_answers(play, journey, language):
    play(journey, language)
