import json
import zipfile

import pytest

from skillpilot.marking import Key, Kind, Preview, Reason, check, mark, read, rounding
from tests.support.curricula import REAL_CURRICULA

TEXTBOOKS = REAL_CURRICULA.parent / "imports" / "oatutor" / "content.zip"


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        (Key(" "), "empty"),
        (Key("2 +"), "syntax"),
        (Key("1/0"), "syntax"),
        (Key("3", accept=("three",)), "words"),
        (Key("1,000"), "ambiguous"),
        (Key("1/2x"), "ambiguous"),
        (Key("c", Kind.CHOICE, choices=("a", "b")), "not_a_choice"),
        (Key("three", Kind.TEXT), None),
    ],
)
def test_a_faulty_key_is_reported(key, reason):
    assert check(key) == reason


def test_a_faulty_key_never_costs_the_learner():
    assert mark("3", Key("2 +")).reason == Reason.FAULTY_KEY


@pytest.mark.parametrize(
    ("answer", "prompt", "tolerance"),
    [
        ("23.4", "", 0.05),
        ("x = -1.41", "", 0.005),
        ("33.3 %", "", 0.05),
        ("9.81 m/s^2", "", 0.005),
        (r"1.7\times{10}^7", "", 500_000),
        ("1.4", "Runde auf eine Nachkommastelle.", 0.05),
        ("12", "How far is it, to the nearest mile?", 0.5),
        ("2.5", "", None),
        ("0.375", "", None),
        ("120", "", None),
        ("1/3", "", None),
        ("1.25x", "", None),
        ("18.4", "Round 18.379 to the nearest tenth.", None),
        ("104000", "Round 103,978 to the nearest hundred", None),
        ("3.38", "Add $1.25 + 2.13$", None),
        ("-3.57", "$$n-0.63=-4.2$$", None),
    ],
)
def test_a_rounded_key_gets_half_a_unit_of_its_last_digit(answer, prompt, tolerance):
    assert rounding(Key(answer, prompt=prompt)) == pytest.approx(tolerance)


def test_the_preview_needs_no_key():
    assert read("1/2x²") == Preview((r"\frac{1}{2}x^{2}",))
    assert read("1,000") == Preview(("1", "1000"), Reason.AMBIGUOUS)
    assert read("(x+1") == Preview((), Reason.BRACKETS)


@pytest.mark.skipif(not TEXTBOOKS.exists(), reason="needs the OATutor collection")
def test_the_keys_of_real_textbooks_are_read():
    with zipfile.ZipFile(TEXTBOOKS) as archive:
        names = [n for n in archive.namelist() if n.endswith(".json") and "/steps/" in n]
        steps = [json.loads(archive.read(name)) for name in names if "/tutoring/" not in name]
    typed = [s for s in steps if (s["problemType"], s["answerType"]) == ("TextBox", "arithmetic")]
    keys = [Key(step["stepAnswer"][0], prompt=step["stepTitle"]) for step in typed]
    readable = [key for key in keys if not check(key)]
    assert len(readable) >= 0.97 * len(keys) > 0
