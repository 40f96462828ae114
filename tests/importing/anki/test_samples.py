import pytest

from tests.importing.anki.packages import Result
from tests.support.curricula import SHARED

SAMPLES = SHARED / "imports" / "anki"
NAMES = ("current.apkg", "legacy.apkg", "notes.txt")
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason=f"The folder {SAMPLES} is missing.")


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_gives_the_cards_that_anki_shows(name):
    result = Result((SAMPLES / name).read_bytes())
    has_picture = name.endswith(".apkg")
    picture = "".join(f"\n![]({address})" for address in result.draft.pictures)
    assert [len(deck.cards) for deck in result.decks] == [5, 5]
    assert len(result.draft.pictures) == has_picture
    assert result.remarks == (["sound"] if has_picture else ["sound", "missing_picture"])
    bold, forward, reverse, pictured, _, first_gap, second_gap, _, price, formula = result.sides
    assert bold[1].startswith("**la casa**\n")
    assert forward == reverse[::-1]
    assert pictured[0].endswith(f"?{picture}")
    assert "**[...]**" in first_gap[0] and "**soy**" in first_gap[1]
    assert "**[estar]**" in second_gap[0] and "**estoy**" in second_gap[1]
    assert " $5, " in price[0]
    assert formula[0].endswith(r"\(x^2 < 4\)")


@pytest.mark.parametrize(
    ("name", "front", "back"),
    [
        ("anki-columns.txt", "le pain", "bread"),
        ("colour.apkg", " **dem** ", "dative"),
        ("css-hidden.apkg", "山", "mountain\nやま"),
        ("indent.apkg", "Print", "if x:\n    print(x)\nstop()"),
        ("latex-prose.apkg", "a _group_ need", "with **one** operation"),
        ("latex-raw.apkg", "Two", r"\(\beta\) decay"),
        ("macros.apkg", r"Simplify \(|-3|\)", r"\(|-3|=3\)"),
        ("picture-space.apkg", "![](/assets/", "a leaf"),
        ("tex-refused.apkg", "Mean", r"\(\left< x \right>\)"),
    ],
)
def test_a_hard_case_gives_the_card_that_anki_shows(name, front, back):
    result = Result((SAMPLES.parent / "cases" / name).read_bytes())
    question, answer = result.sides[0]
    assert front in question and back in answer and "mountain" not in question
    assert result.remarks == (["column"] if name.endswith(".txt") else [])
