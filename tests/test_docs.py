import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from skillpilot import Settings
from skillpilot_generated.wire import document
from tests.support.curricula import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MARKDOWN = MarkdownIt("js-default").use(anchors_plugin, max_level=6)


def text_of(*names):
    return "".join((ROOT / name).read_text(encoding="utf-8") for name in names)


def tokens_of(page):
    blocks = MARKDOWN.parse(page.read_text(encoding="utf-8"))
    return [*blocks, *(token for block in blocks for token in block.children or ())]


def links_of(page):
    links = (token.attrGet("href") or token.attrGet("src") for token in tokens_of(page))
    return [unquote(link) for link in links if link and not urlsplit(link).scheme]


def anchors_of(page):
    return {token.attrGet("id") for token in tokens_of(page) if token.type == "heading_open"}


def test_every_setting_is_documented_and_every_rate_with_its_default():
    text = text_of("docs/configuration.md", "docs/operations.md")
    for name, field in Settings.model_fields.items():
        short = re.sub(
            "^(openai_coach_v1|claude_coach_v1|open_coach_v1|rate_limit)_", "", name
        ).upper()
        assert re.search(rf"`(\w*RATE_LIMIT_)?{short}[`=]", text), name
        if re.fullmatch(r"\d+/\w+", str(field.default)):
            assert re.search(rf"`{short}`[^|]*\| `{field.default}`", text), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_listed_and_its_links_lead_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in text_of("README.md")
    for link in links_of(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


def test_a_documented_default_is_the_real_one():
    rows = re.findall(r"^\| `([A-Z_]+)` \| `([^`<]+)` \|", text_of("docs/configuration.md"), re.M)
    stated = {name.lower(): value for name, value in rows if name.lower() in Settings.model_fields}
    assert stated
    for name, value in stated.items():
        assert value.lower() == str(Settings.model_fields[name].default).lower(), name


def test_the_cockpit_contract_has_every_route_that_the_manual_names():
    paths = document("cockpit-v2")["paths"]
    routes = re.findall(r"`(GET|POST|PUT|DELETE) (/api/ui\S*)`", text_of(*PAGES))
    assert routes
    for method, path in routes:
        assert method.lower() in paths.get(path, {}), (method, path)


def test_the_contracts_have_every_operation_and_field_that_the_api_page_names():
    contracts = str([document(name) for name in ("cockpit-v2", "classroom-v1", "mcp-open-v1")])
    names = re.findall(r"`([a-z]+[A-Z]\w+)`", text_of("docs/api.md"))
    assert names
    assert [name for name in names if repr(name) not in contracts] == []


def test_the_api_page_says_which_tools_write():
    tools = {tool["name"]: tool["annotations"] for tool in document("mcp-open-v1")["tools"]}
    rows = re.findall(r"^\| `(\w+_skillpilot_\w+)` \| (Yes)?", text_of("docs/api.md"), re.M)
    assert rows
    for name, writes in rows:
        assert tools[name]["readOnlyHint"] != bool(writes), name
