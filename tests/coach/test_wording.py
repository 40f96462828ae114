from string import Formatter

import pytest

from skillpilot.coach.texts.wording import WORDINGS, wording_for
from skillpilot.learning.refusal import Reason
from skillpilot.learning.standing import Phase
from skillpilot_generated.mcp_v1.errors import BY_CAUSE


def placeholders(text):
    return {part[1] for part in Formatter().parse(text)} - {None}


def shape(wording):
    return {
        (name, key): placeholders(text)
        for name, texts in wording.sections.items()
        if name != "tool_error"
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


@pytest.mark.parametrize("language", sorted(WORDINGS.keys() - {"en"}))
def test_a_tool_error_is_in_one_language(language):
    translated = WORDINGS[language].sections["tool_error"]
    for kind in BY_CAUSE.values():
        # An error that names its cause takes its message from that cause.
        parts = {"remedy"} if kind.names_its_cause else {"remedy", "message"}
        assert translated[kind.code].keys() == parts
        assert placeholders(translated[kind.code]["remedy"]) == placeholders(kind.remedy)
