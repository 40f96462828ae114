"""The pages under `/docs`."""

import json
from html import unescape

import pytest
from selectolax.lexbor import LexborHTMLParser

from codegen.openapi import operations_of
from skillpilot_generated.wire import document, document_names
from tests.support.contracts import quick_validator


def page_at(server, path):
    return LexborHTMLParser(server.http.get(path).raise_for_status().text)


def messages_of(published):
    """The schemas of each operation's or tool's request and result, by its anchor."""
    for tool in published.get("tools", ()):
        yield tool["name"], [tool[key] for key in ("inputSchema", "outputSchema") if key in tool]
    for _, _, operation in operations_of({"paths": {}} | published):
        result = operation["responses"]["200"]
        if "$ref" in result:
            result = published["components"]["responses"][result["$ref"].rpartition("/")[2]]
        contents = [each.get("content", {}) for each in (operation.get("requestBody", {}), result)]
        schemas = [
            each["application/json"]["schema"] for each in contents if "application/json" in each
        ]
        yield (
            operation["operationId"],
            [each | {"components": published["components"]} for each in schemas],
        )


@pytest.mark.parametrize("name", document_names())
def test_every_example_fits_its_schema_and_every_link_leads_somewhere(server, name):
    page = page_at(server, f"/docs/{name}")
    for anchor, schemas in messages_of(document(name)):
        for example, schema in zip(page.css(f"#{anchor} pre"), schemas, strict=True):
            quick_validator(schema).validate(json.loads(unescape(example.text())))
    from_the_list = page_at(server, "/docs").css(f'a[href^="/docs/{name}#"]')
    links = {
        each.attrs["href"].partition("#")[2] for each in page.css('a[href^="#"]') + from_the_list
    }
    assert links <= {each.id for each in page.css("[id]")}
    assert not page.css("script, [src], link:not([href^='/static/'])")


def test_an_operation_stands_under_its_tag_with_parameters_fields_and_errors(server):
    page = page_at(server, "/docs/cockpit-v2")
    order = [each.id for each in page.css("h2, section")]
    before = order[: order.index("rateCard")]
    assert [each for each in before if each.startswith("tag-")][-1] == "tag-cards"
    text = " ".join(page.css_first("#rateCard").text().split())
    for words in (
        "POST /api/ui/me/round",
        "newCards string, in the query",
        "rating string, required",
        "One of: again, hard, good, easy",
        '"rating": "again"',
        "409 Problem",
    ):
        assert words in text
