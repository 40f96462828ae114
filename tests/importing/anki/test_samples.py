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
