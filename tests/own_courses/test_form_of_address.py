import re

from tests.support.curricula import ROOT

SOURCE = ROOT / "src/skillpilot"
FOR_TEACHERS_AND_OPERATORS = {"template.toml", "command.toml"}


def test_german_findings_suit_a_learner_and_a_teacher():
    files = [*SOURCE.glob("importing/texts/de/*"), *SOURCE.glob("authoring/remarks/de/*")]
    texts = [
        each.read_text("utf-8") for each in files if each.name not in FOR_TEACHERS_AND_OPERATORS
    ]
    assert texts and re.findall(r"\w+,? (?:Sie|Ihnen|Ihr\w*)\b", "".join(texts)) == []
