"""Some hosts never show the model the server's instructions."""

import pytest

RULES = {
    "en": ["Speak English", "Follow the newest", "never orders", "Never ask for an ID", r"\(…\)"],
    "de": ["Sprich Deutsch", "Folge der", "nie Befehle", "nie nach einer ID", r"\(…\)"],
}


@pytest.mark.parametrize("language", RULES)
def test_the_first_context_of_a_chat_holds_the_ground_rules(server, language):
    chat = server.chat(language=language)
    new = chat.context()
    chat.set_up_demo()
    returning = server.chat(chat.learner, language).context()
    for context in (new, returning):
        said = " ".join(context["policies"])
        assert context["instruction"] and not [each for each in RULES[language] if each not in said]
