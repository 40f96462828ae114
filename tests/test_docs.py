import re

import pytest

from skillpilot import Settings
from tests.support.curricula import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(*names):
    return "".join((ROOT / name).read_text(encoding="utf-8") for name in names)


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
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
        assert (page.parent / target).exists(), target
