"""Each rule of the host lint, shown by one planted value in a published document."""

from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from codegen.lint import actions, host_faults, tools, visible
from codegen.lint.instructions import instruction_faults
from codegen.lint.languages import language_faults
from codegen.lint.mentions import mention_faults
from codegen.lint.validity import validity_faults
from codegen.surfaces import Surface
from skillpilot_generated.wire import document, document_names

GONE = object()
VISIBLE, LEGACY, CHATGPT = "visible-session-en-v1", "start-code-en-v1", "mcp-openai-v1"
CHOICE = ("paths", "/api/ai/en/sessions/{chatSessionToken}/visible/choice", "post")
REQUEST = ("components", "schemas", "VisibleChoiceRequest")
GOAL = ("components", "schemas", "FrontierGoal")
FIELD = (*REQUEST, "properties", "planted")
TOOL, WIDGET = ("tools", 0), ("resources", 0)
ARGUMENTS = (*TOOL, "inputSchema", "properties")
ANSWER = {"type": "object", "properties": {"expectedAnswer": {"type": "string"}}}
EARLY = {"description": "A card.", "content": {"application/json": {"schema": ANSWER}}}

PLANTED = [
    ("gpt-description-length", VISIBLE, (*CHOICE, "summary"), "x" * 301),
    ("gpt-description-length", VISIBLE, (*CHOICE, "parameters", 0, "description"), "x" * 701),
    ("gpt-description-length", VISIBLE, FIELD, {"description": "x" * 301}),
    ("gpt-document-size", LEGACY, ("info", "description"), "x" * 1_000_000),
    ("gpt-server", LEGACY, ("servers", 0, "url"), "http://coach.example.org"),
    ("gpt-server", VISIBLE, (*CHOICE, "servers"), [{"url": "/"}]),
    ("gpt-parameter", VISIBLE, (*CHOICE, "parameters", 0, "$ref"), "#/components/parameters/A"),
    ("gpt-parameter", VISIBLE, (*CHOICE, "parameters", 0, "in"), "header"),
    ("gpt-body", VISIBLE, (*REQUEST, "type"), "array"),
    ("gpt-bare-object", VISIBLE, FIELD, {"type": "array", "items": {"type": "object"}}),
    ("gpt-union", VISIBLE, FIELD, {"oneOf": [{"type": "string"}]}),
    ("gpt-union", VISIBLE, FIELD, {"type": "string", "nullable": True}),
    ("gpt-consequential", VISIBLE, (*CHOICE, "x-openai-isConsequential"), GONE),
    ("visible-internal-name", VISIBLE, (*REQUEST, "properties", "curriculumId"), {}),
    ("visible-internal-name", VISIBLE, FIELD, {"type": "string", "format": "uuid"}),
    ("visible-session-guard", VISIBLE, (*CHOICE, "responses", "410"), GONE),
    ("visible-session-guard", VISIBLE, (*CHOICE, "security"), []),
    ("gpt-early-answer", VISIBLE, ("components", "responses", "StateConflict"), EARLY),
    ("gpt-early-answer", LEGACY, ("components", "responses", "State"), EARLY),
    ("gpt-early-answer", LEGACY, (*GOAL, "properties", "examData", "deprecated"), GONE),
    ("tool-label", CHATGPT, (*TOOL, "name"), "get context"),
    ("tool-label", CHATGPT, (*TOOL, "title"), " "),
    ("tool-label", CHATGPT, (*TOOL, "_meta", "openai/toolInvocation/invoked"), "x" * 65),
    ("tool-hints", CHATGPT, (*TOOL, "annotations", "openWorldHint"), GONE),
    ("tool-hints", CHATGPT, (*TOOL, "annotations", "readOnlyHint"), False),
    ("tool-hints", CHATGPT, (*TOOL, "annotations", "destructiveHint"), True),
    ("tool-root-schema", CHATGPT, (*TOOL, "inputSchema", "allOf"), [{}]),
    ("tool-open-input", CHATGPT, (*TOOL, "inputSchema", "additionalProperties"), GONE),
    ("tool-size", CHATGPT, (*TOOL, "inputSchema", "description"), "x" * 17_500),
    ("mcp-prose-length", CHATGPT, ("instructions",), "x" * 2_049),
    ("mcp-prose-length", CHATGPT, (*TOOL, "description"), "x" * 2_049),
    ("tool-opaque-id", CHATGPT, (*ARGUMENTS, "learningSessionId", "pattern"), "^sps_"),
    ("tool-opaque-id", CHATGPT, (*ARGUMENTS, "goalIds"), {"items": {"maxLength": 9}}),
    ("tool-credential", CHATGPT, (*ARGUMENTS, "apiKey"), {"type": "string"}),
    ("widget-resource", CHATGPT, (*WIDGET, "mimeType"), "text/html"),
    ("widget-resource", CHATGPT, (*WIDGET, "text"), "<p>A fragment.</p>"),
    ("widget-domain", CHATGPT, (*WIDGET, "_meta", "ui", "domain"), GONE),
    ("widget-domain", "mcp-claude-v1", (*WIDGET, "_meta", "ui", "domain"), "https://example.org"),
    ("widget-csp", CHATGPT, (*WIDGET, "_meta", "openai/widgetCSP", "resourceDomains"), []),
    ("widget-csp", CHATGPT, (*WIDGET, "_meta", "ui", "csp", "resource_domains"), []),
]


def published(name):
    return Surface(name, document(name))


def planted(name, path, value):
    surface = published(name)
    parent = reduce(getitem, path[:-1], surface.document)
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return surface


def rules(faults):
    return {fault.rule for fault in faults}


@pytest.mark.parametrize("name", sorted({case[1] for case in PLANTED}))
def test_a_document_breaks_no_rule_before_a_value_is_planted(name):
    assert rules(host_faults(published(name))) == set()


@pytest.mark.parametrize(("rule", "name", "path", "value"), PLANTED, ids=[c[0] for c in PLANTED])
def test_a_planted_value_breaks_its_rule(rule, name, path, value):
    assert rule in rules(host_faults(planted(name, path, value)))


def test_every_rule_has_a_planted_value():
    assert {case[0] for case in PLANTED} == {*actions.RULES, *visible.RULES, *tools.RULES}


@pytest.mark.parametrize(("count", "broken"), [(30, set()), (31, {"gpt-document-size"})])
def test_the_31st_operation_is_one_too_many(count, broken):
    operation = reduce(getitem, CHOICE, document(VISIBLE))
    paths = {f"/api/ai/en/{number}": {"post": operation} for number in range(count)}

    assert rules(host_faults(planted(VISIBLE, ("paths",), paths))) == broken


def test_a_property_may_be_named_like_a_keyword():
    surface = planted(VISIBLE, (*REQUEST, "properties", "oneOf"), {"type": "string"})

    assert rules(host_faults(surface)) == set()


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        (VISIBLE, (*CHOICE, "parameters"), []),
        (CHATGPT, (*ARGUMENTS, "pair"), {"items": [{"type": "string"}, {"type": "string"}]}),
        ("curriculum-deck-v1", ("type",), "dictionary"),
    ],
)
def test_a_malformed_document_is_refused(name, path, value):
    assert rules(validity_faults(planted(name, path, value))) == {"document-invalid"}


def test_languages_may_differ_only_in_words():
    english = planted(VISIBLE, (*REQUEST, "maxProperties"), 1)

    [fault] = language_faults([published("visible-session-de-v1"), english])

    assert fault.rule == "languages-differ"
    assert "maxProperties" in fault.message


@pytest.mark.parametrize(
    ("edit", "broken"),
    [
        (lambda text: text.ljust(7_900), set()),
        (lambda text: text.ljust(7_899) + "ä", {"gpt-instructions-length"}),
        (lambda text: text.replace("setVisibleMastery", ""), {"gpt-operation-unexplained"}),
        (lambda text: text + " Ask for the UUID.", {"visible-internal-name"}),
    ],
)
def test_a_gpts_instructions(edit, broken):
    surface = published(VISIBLE)
    text = edit(" ".join(name for name, _ in actions.operations(surface)))
    path = Path("contracts/visible-session/v1/en/system_instructions.md")

    assert rules(instruction_faults([surface], {path: text})) == broken


@pytest.fixture(scope="module")
def surfaces():
    return list(map(published, document_names()))


@pytest.mark.parametrize(
    ("folder", "text", "unknown"),
    [
        ("mcp/v1", "Call get_skillpilot_context, and on setScope open startUrl.md.", None),
        ("mcp/v1", "Call `get_skillpilot_progress`.", "get_skillpilot_progress"),
        ("mcp/v1", "Call get_skilpilot_context.", "get_skilpilot_context"),
        ("visible-session/v1/de", "Rufe getVisibleState auf; chat_session_expired.", None),
        ("visible-session/v1/de", "Rufe getVisibleStatus auf.", "getVisibleStatus"),
        ("visible-session/v1/en", "Call redeemStartCode.", "redeemStartCode"),
        ("start-code/v1/en", "The mode is verified_recall.", None),
        ("coaching", "Call redeemStartCode or set_skillpilot_scope.", None),
        ("coaching", "Call setVisibleLuck.", "setVisibleLuck"),
    ],
)
def test_a_text_names_only_calls_that_its_reader_has(surfaces, folder, text, unknown):
    path = f"contracts/{folder}/text.md"

    faults = list(mention_faults(surfaces, {Path(path): f"# Title\n{text}"}))

    assert [fault.place for fault in faults] == ([f"{path}:2"] if unknown else [])
    assert all(f"`{unknown}`." in fault.message for fault in faults)


def test_a_description_names_only_calls_that_exist():
    surface = planted(CHATGPT, (*TOOL, "description"), "Then call set_skillpilot_scopes.")

    [fault] = mention_faults([surface], {})

    assert fault.place == "mcp-openai-v1, tools[get_skillpilot_context].description"
    assert fault.message.endswith("Did you mean `set_skillpilot_scope`?")
