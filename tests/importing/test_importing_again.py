"""What is the same keeps its id, and nothing else does."""

import pytest

from tests.support.importing import Course, cards, faults, table, words

GOALS = "Topic,Goal,Description"


def test_the_same_files_change_nothing():
    uploads = table(GOALS, ("T", "A")), cards(*words(range(30)))
    again = Course(*uploads, after=(first := Course(*uploads)))
    assert (again.imported.files, again.changes) == (first.imported.files, [])


def test_rows_move_and_topics_are_renamed():
    first = Course(table(GOALS, ("T", "Intro"), ("T", "A"), ("U", "Intro"), ("U", "B"), ("V", "C")))
    rows = [("Two", "B"), ("Two", "Intro"), ("One", "C"), ("One", "A"), ("One", "Intro")]
    again = Course(table(GOALS, *rows), after=first)
    assert again["One"].contains == (first.ids["C"], *first["T"].contains[::-1])
    assert again["Two"].contains == first["U"].contains[::-1]
    assert again.changes == [
        ("changed", "topic", "Two"),
        ("changed", "topic", "One"),
        ("changed", "goal", "C"),
        ("gone", "topic", "V"),
    ]


def keeps_its_id(before, after):
    first = Course(table(GOALS, ("T", "Other"), before))
    again = Course(table(GOALS, after, ("T", "Other")), after=first)
    return again.ids[after[1]] == first.ids[before[1]]


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("Add fractons", "Add fractions"),
        ("Ad fractoins", "Add fractions"),
        ("Fnd teh mean", "Find the mean"),
        ("Brueche kurzen", "Brüche kürzen"),
        ("rüche kürzen", "Brüche kürzen"),
        ("photo synthesis.", "Photosynthesis"),
        ("Lesson 12: Adjektives", "Lesson 12 – Adjectives"),
    ],
)
def test_a_mended_typo_keeps_the_id(typed, mended):
    assert keeps_its_id(("T", typed), ("T", mended))
    assert keeps_its_id(("T", typed), ("Elsewhere", mended))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Brüche addieren", "Brüche dividieren"),
        ("Multiply fractions", "Multiply functions"),
        ("Count to 100", "Count to 1000"),
        ("Round to 1.5", "Round to 15"),
        ("Causes of World War I", "Causes of World War II"),
        ("Sources of vitamin A", "Sources of vitamin C"),
        ("Differentiate sin", "Differentiate sinh"),
        ("The structure of DNA", "The structure of RNA"),
        ("Mitosis", "Meiosis"),
        ("Symmetric keys", "Asymmetric keys"),
        ("Regular verbs", "Irregular verbs"),
        ("Work out a - b", "Work out a * b"),
        ("Solve x² = 4", "Solve x³ = 4"),
        ("分数的加法运算", "分数的减法运算"),
    ],
)
def test_another_goal_inherits_nothing(one, other):
    assert not keeps_its_id(("T", one, "Practise it."), ("T", other, "Practise it."))


def test_another_description_tells_lookalikes_and_namesakes_apart():
    single, double = "Chains with single bonds only", "They have a double bond"
    assert not keeps_its_id(("T", "Alkanes", single), ("T", "Alkenes", double))
    assert not keeps_its_id(("T", "Basics", single), ("U", "Basics", double))
    assert keeps_its_id(("T", "Basics", single), ("T", "Basics", double))


def test_a_lookalike_beside_the_goal_is_new():
    first = Course(table("Goal", "Alkanes"))
    again = Course(table("Goal", "Alkenes", "Alkanes"), after=first)
    assert again.changes == [("new", "goal", "Alkenes")]


def test_an_id_keeps_a_reworded_goal_and_parts_two_that_look_alike():
    first = Course(table("Goal", "Add", "Alkanes", "Same"))
    rows = ("Work out sums", first.ids["Add"]), ("Alkenes", "new"), ("Same", "added later")
    again = Course(table("Goal,ID", *rows), after=first)
    assert list(again.ids.values()) == [first.ids["Add"], "new", first.ids["Same"]]
    reworded = Course(table("Goal,ID", ("Quite another title", "added later")), after=again)
    assert list(reworded.ids.values()) == [first.ids["Same"]]


def test_a_reworded_goal_gets_its_id_back_in_a_later_import():
    first = Course(table("Goal", "Add", "Other"))
    course = Course(table("Goal", "Work out sums", "Other"), after=first)
    assert course.ids["Work out sums"] != first.ids["Add"]
    for _ in range(2):
        course = Course(
            table("Goal,ID", ("Work out sums", first.ids["Add"]), "Other"), after=course
        )
        assert list(course.ids.values()) == list(first.ids.values())
    assert course.changes == []


@pytest.mark.parametrize("titles", ["NAB", "B", "BA"])
def test_ids_that_count_the_rows_pass_no_progress_on(titles):
    def numbered(titles):
        return table("Goal,ID", *((title, str(n)) for n, title in enumerate(titles, start=1)))

    first = Course(numbered("AB"))
    assert "row 2: The ID “1” belonged to “A”" in faults(numbered(titles), after=first)[0]
    emptied = Course(table("Goal", *titles), after=first)
    assert emptied.ids["B"] == "2"


def test_cards_keep_their_ids_and_parts_when_moved_or_mended():
    mended = {
        ("der Hnud", "the dog"): ("der Hund", "the dog"),
        ("die Katze", "the dog"): ("die Katze", "the cat"),
        ("bank", "Ufr"): ("bank", "Ufer"),
        ("bank", "Geldinstitut"): ("bank", "Geldinstitut"),
        ("Schmeterling", "buterfly"): ("Schmetterling", "butterfly"),
    }
    first = Course(cards(*mended, *words(range(40))))
    again = Course(cards(*reversed([*mended.values(), *words(range(40))])), after=first)
    assert again.cards == {mended.get(card, card): ids for card, ids in first.cards.items()}
    assert [state for state, *_ in again.changes] == ["changed"] * 4


def test_another_card_inherits_nothing():
    first = Course(cards(("bank", "Ufer"), ("bank", "Geld"), ("2 + 2", "4"), ("cat", "Katze")))
    now = ("bank", "Böschung"), ("bank", "Geld"), ("2 * 2", "4"), ("cap", "Kappe")
    again = Course(cards(*now), after=first)
    assert set(again.cards.values()) & set(first.cards.values()) == {first.cards["bank", "Geld"]}


def test_a_growing_deck_keeps_its_parts():
    course = Course(cards(*words(range(12))))
    for size, parts in [(14, [14]), (20, [14, 6]), (21, [14, 7]), (65, [14, 7, 15, 15, 14])]:
        before, course = course, Course(cards(*words(reversed(range(size)))), after=course)
        assert list(course.parts.values()) == parts
        assert before.cards.items() <= course.cards.items()
        assert {(state, kind) for state, kind, _ in course.changes} == {("new", "card")}


def test_a_deck_with_other_cards_is_not_mastered_already():
    first = Course(cards(*words(range(3))))
    assert not set(Course(cards(*words(range(3, 6))), after=first).parts) & set(first.parts)


def test_what_was_left_out_of_one_import_finds_its_ids_again():
    rest = table("Goal", "Stays")
    first = Course(rest, table("Goal", "Fractons"), cards(("Hnud", "dog"), *words(range(9))))
    uploads = rest, table("Goal", "Fractions"), cards(("Hund", "dog"), *words(range(30)))
    mended = Course(*uploads, after=first)
    without = Course(rest, after=Course(rest, after=mended))
    assert Course(*uploads, after=without).imported.files == mended.imported.files


def test_a_renamed_file_is_the_same_curriculum_and_other_material_is_not():
    first = Course(cards(*words(range(5))), title="Unit 1")
    renamed = Course(cards(*words(range(6)), name="words (1).csv"), after=first)
    assert (renamed.landscape.id, renamed.landscape.title.base) == ("unit-1", "Unit 1")
    assert first.cards.items() < renamed.cards.items()
    other = Course(table("Goal", "Add", name="maths.csv"), after=first)
    assert other.landscape.id == "maths"
    assert other.remarks[0].startswith("This is a new curriculum, beside unit-1.")
