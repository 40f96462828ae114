from string import Formatter

import pytest

from skillpilot.coach.wording import WORDINGS, wording_for
from skillpilot.learning.refusal import Reason
from skillpilot.learning.standing import Phase


def shape(wording):
    def of(text):
        return (
            len(text)
            if isinstance(text, list)
            else {part[1] for part in Formatter().parse(text)} - {None}
        )

    return {
        (name, key): of(text)
        for name, texts in wording.sections.items()
        for key, text in texts.items()
    }


def test_every_language_has_the_same_keys_and_placeholders():
    assert set(WORDINGS) == {"de", "en"}
    assert shape(WORDINGS["de"]) == shape(WORDINGS["en"])


def test_every_phase_and_refusal_has_its_words():
    sections = WORDINGS["en"].sections
    assert set(Phase) <= set(sections["summary"]) & set(sections["instruction"])
    assert set(Reason) == set(sections["refusal"])


@pytest.mark.parametrize(
    ("preference", "language"),
    [("DE-at", "de"), ("fr-FR, de;q=0.8, en;q=0.5", "de"), ("den", "en"), (None, "en")],
)
def test_the_first_known_language_is_taken(preference, language):
    assert wording_for(preference).language == language
