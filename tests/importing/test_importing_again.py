"""What is surely the same, or confirmed to be, keeps its id. Nothing else does."""

import json
from dataclasses import replace

import pytest

from skillpilot.importing.draft import Kind
from skillpilot.importing.pairs import pair_key
from tests.support.importing import Course, cards, item, package, table, words

GOALS = "Topic,Goal,Description"
SKILLS = "Vocabulary", "Grammar", "Reading"


def then(first, *uploads, **options):
    return Course(*uploads, after=first, curriculum_id=first.landscape.id, **options)


def confirming(first, *uploads):
    keys = [pair.key for pair in then(first, *uploads).imported.doubts]
    return then(first, *uploads, confirmed=keys)


def doubts(course):
    return [(pair.was, pair.now) for pair in course.imported.doubts]


def lessons(course):
    """The ids under which a mastery is stored."""
    return {goal.id for goal in course.goals if not goal.contains}


def units(*numbers, header="Topic,Goal"):
    rows = [(f"Unit {n}", skill) for n in numbers for skill in SKILLS]
    return numbered(rows) if header.endswith("ID") else table(header, *rows)


def numbered(rows, header="Topic,Goal,ID", pattern="{}"):
    return table(header, *((*row, pattern.format(n)) for n, row in enumerate(rows, start=1)))


def test_the_same_files_change_nothing():
    uploads = table(GOALS, ("T", "A")), cards(*words(range(30)))
    again = Course(*uploads, after=(first := Course(*uploads)))
    assert (again.imported.files, again.changes) == (first.imported.files, [])


@pytest.mark.parametrize("header", ["Topic,Goal", "Topic,Goal,ID"])
@pytest.mark.parametrize("staying", [(), (2,)])
def test_a_new_unit_with_the_same_goal_titles_is_new(header, staying):
    first = Course(units(1, *staying, header=header))
    again = then(first, units(*staying, 3, header=header))
    assert not lessons(first) & set(again["Unit 3"].contains)
    assert all(again[f"Unit {n}"].contains == first[f"Unit {n}"].contains for n in staying)
    assert doubts(again) == [("Unit 1", "Unit 3")]
    assert again.imported.doubts[0].goals == 3
    confirmed = confirming(first, units(*staying, 3, header=header))
    assert (confirmed["Unit 3"].contains, doubts(confirmed)) == (first["Unit 1"].contains, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("T", "Alkane benennen"), ("T", "Alkene benennen")),
        (("T", "Add fractons"), ("T", "Add fractions")),
        (("T", "Add fractons"), ("U", "Add fractions")),
        (("T", "Add"), ("T", "Work out sums")),
        (("T", "Add", "Find a sum."), ("U", "Work out sums", "Find a sum.")),
        (("T", "Greetings", "Say hello."), ("U", "Greetings", "Say hello.")),
    ],
)
def test_a_goal_that_is_only_alike_keeps_its_id_if_that_is_confirmed(before, after):
    rest = ("T", "Other"), ("U", "Another")
    first, upload = Course(table(GOALS, before, *rest)), table(GOALS, *rest, after)
    again = then(first, upload)
    assert again.ids[after[1]] not in first.ids.values()
    assert doubts(again) == [(" > ".join(before[:2]), " > ".join(after[:2]))]
    assert confirming(first, upload).ids[after[1]] == first.ids[before[1]]


def test_order_spacing_case_and_a_new_description_leave_no_doubt():
    first = Course(table(GOALS, ("T", "Add up", "Old"), ("U", "B")))
    again = then(first, table(GOALS, ("U", "B", "New"), ("t", "add  up", "Quite different")))
    assert (lessons(again), doubts(again)) == (lessons(first), [])


def test_a_typo_in_a_renamed_topic_is_a_pair_of_its_own():
    first = Course(table(GOALS, *(("Sums", title) for title in ("A", "B", "Fractons"))))
    upload = table(GOALS, *(("Numbers", title) for title in ("A", "B", "Fractions")))
    topic, typo = then(first, upload).imported.doubts
    assert (topic.now, typo.now) == ("Numbers", "Numbers > Fractions")
    again = then(first, upload, confirmed=[topic.key])
    assert lessons(again) & lessons(first) == {first.ids["A"], first.ids["B"]}


def test_renumbered_units_do_not_inherit_from_their_namesakes():
    def course(*tenses):
        return table(GOALS, *((f"Unit {n}", g) for n, t in enumerate(tenses) for g in ("Words", t)))

    first = Course(course("Past", "Future"))
    again = then(first, course("Future", "Passive"))
    assert not lessons(again) & lessons(first)
    assert doubts(again)[0] == ("Unit 1", "Unit 0")


def test_descriptions_show_that_units_were_renumbered():
    first = Course(table(GOALS, ("U1", "Words", "Family"), ("U2", "Words", "Food")))
    again = then(first, table(GOALS, ("U1", "Words", "Food"), ("U2", "Words", "Travel")))
    assert not lessons(again) & lessons(first)
    assert ("U2 > Words", "U1 > Words") in doubts(again)


def test_an_exam_with_another_task_is_not_passed_already():
    def exam(task):
        return table("Exam,Task,Solution,Points", ("Test", task, "See the book.", "5"))

    first = Course(exam("Add 2 and 3."))
    assert lessons(then(first, exam("Add  2 and 3."))) == lessons(first)
    assert not lessons(then(first, exam("Name the planets."))) & lessons(first)
    assert lessons(confirming(first, exam("Name the planets."))) == lessons(first)


def test_any_pair_can_be_confirmed_by_its_titles():
    first = Course(table(GOALS, ("T", "A"), ("T", "B"), ("T", "C")))
    keys = [pair_key(first.ids["B"], Kind.GOAL, ["U", "Y"]), "nonsense"]
    again = then(first, table(GOALS, ("U", "X"), ("U", "Y")), confirmed=keys)
    assert lessons(again) & lessons(first) == {again.ids["Y"]} == {first.ids["B"]}
    assert [remark.split(":")[0] for remark in again.remarks] == ["“nonsense” confirms nothing"]


def test_pairs_can_be_confirmed_in_a_later_import():
    first = Course(units(1), table("Goal", "Fractons"), cards(("Hnud", "dog"), *words(range(3))))
    uploads = units(3), table("Goal", "Fractions"), cards(("Hund", "dog"), *words(range(3)))
    later = then(unconfirmed := then(first, *uploads), *uploads)
    assert later.imported.files == unconfirmed.imported.files
    assert [pair.is_earlier for pair in later.imported.doubts] == [True] * 3
    confirmed = confirming(later, *uploads)
    assert (lessons(confirmed), doubts(confirmed)) == (lessons(first), [])
    assert confirmed.remarks[0].startswith("3 earlier pairs are confirmed.")
    assert confirmed.cards["Hund", "dog"] == first.cards["Hnud", "dog"]
    assert then(confirmed, *uploads).imported.files == confirmed.imported.files


def test_a_confirmed_id_stays_with_its_goal_when_the_old_title_returns():
    first = Course(table("Goal", "Alkanes", "Other"))
    without = then(confirming(first, table("Goal", "Alkenes", "Other")), table("Goal", "Other"))
    assert then(without, table("Goal", "Alkanes")).ids["Alkanes"] != first.ids["Alkanes"]
    assert then(without, table("Goal", "Alkenes")).ids["Alkenes"] == first.ids["Alkanes"]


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


def test_a_topic_whose_goals_all_have_ids_can_be_renamed():
    first = Course(table("Topic,Goal,ID", ("Sums", "Add", "adding")))
    again = then(first, table("Topic,Goal,ID", ("Numbers", "Add up", "adding")))
    assert (list(again.ids.values()), doubts(again)) == (list(first.ids.values()), [])


def test_a_standards_identifier_holds_whatever_it_looks_like():
    first = Course(package([item("1", fullStatement="Add")]))
    assert then(first, package([item("1", fullStatement="Work out sums")])).goals[0].id == "1"


@pytest.mark.parametrize(
    "pattern", ["{}", "G{}", "2.{}", "row-00{}", "2024000{}", "G2024000{}", "g-0000000{}"]
)
@pytest.mark.parametrize("titles", ["NAB", "B", "BA", "XY"])
def test_ids_that_count_the_rows_pass_no_progress_on(titles, pattern):
    first = Course(numbered("AB", "Goal,ID", pattern))
    again = then(first, numbered(titles, "Goal,ID", pattern))
    inherited = {title: id_ for title, id_ in again.ids.items() if id_ in first.ids.values()}
    assert inherited == {title: first.ids[title] for title in titles if title in "AB"}


def test_named_ids_that_have_slipped_a_row_pass_no_progress_on():
    first = Course(table("Goal,ID", ("A", "first"), ("B", "second")))
    assert then(first, table("Goal,ID", ("B", "first"))).ids["B"] != "first"


def as_version_1(course, **record):
    """Release 1.1.0 remembered less of what was gone."""
    top = course.document["goals"][0]["extendedData"]["provenance"]
    top["skillpilotImport"] = {"version": 1, "checksum": "", **record}
    files = {**course.imported.files}
    files[list(files)[-1]] = json.dumps(course.document).encode()
    course.imported = replace(course.imported, files=files)
    return course


@pytest.mark.parametrize(("id_", "saved"), [("2", None), ("words", None), ("2", as_version_1)])
def test_the_id_of_a_removed_goal_brings_another_goal_nothing(id_, saved):
    first = Course(table("Goal,ID", ("A", "1"), ("B", id_)))
    without = then(first, table("Goal,ID", ("A", "1")))
    again = then(saved(without) if saved else without, table("Goal,ID", ("A", "1"), ("C", id_)))
    assert again.ids["C"] not in first.ids.values()


def test_an_id_that_is_forgotten_brings_another_goal_nothing(monkeypatch):
    monkeypatch.setattr("skillpilot.importing.matching.identities._MAX_GONE", 1)
    first = Course(numbered("ABC", "Goal,ID"))
    again = then(then(first, numbered("A", "Goal,ID")), numbered("AXY", "Goal,ID"))
    assert lessons(again) & lessons(first) == {"1"}


def test_what_release_1_1_removed_finds_its_id_again():
    derived = Course(table("Goal", "Fractions")).ids["Fractions"]
    without = as_version_1(Course(table("Goal", "A")), gone=["old"], inherited={derived: "old"})
    assert then(without, table("Goal", "A", "Fractions")).ids["Fractions"] == "old"


def test_mended_cards_keep_their_ids_and_parts_if_that_is_confirmed():
    mended = {
        ("der Hnud", "the dog"): ("der Hund", "the dog"),
        ("die Katze", "the dog"): ("die Katze", "the cat"),
        ("bank", "Ufr"): ("bank", "Ufer"),
        ("bank", "Geldinstitut"): ("bank", "Geldinstitut"),
        ("Schmeterling", "buterfly"): ("Schmetterling", "butterfly"),
    }
    first = Course(cards(*mended, *words(range(40))))
    upload = cards(*reversed([*mended.values(), *words(range(40))]))
    unconfirmed = then(first, upload)
    assert len(set(first.cards.values()) - set(unconfirmed.cards.values())) == 4
    assert ("der Hnud → the dog", "der Hund → the dog") in doubts(unconfirmed)
    again = confirming(first, upload)
    assert again.cards == {mended.get(card, card): ids for card, ids in first.cards.items()}
    assert [state for state, *_ in again.changes] == ["changed"] * 4


@pytest.mark.parametrize("name", ["french.csv", "spanish.csv"])
@pytest.mark.parametrize("header", ["Front,Back", "Front,Back,ID"])
def test_a_spanish_deck_is_not_mastered_after_a_french_one(header, name):
    def deck(*backs, name):
        rows = list(zip(("dog", "cat", "taxi"), backs, strict=True))
        upload = numbered(rows, header) if header.endswith("ID") else cards(*rows)
        return replace(upload, name=name)

    first = Course(deck("chien", "chat", "taxi", name="french.csv"))
    spanish = deck("perro", "gato", "taxi", name=name)
    again = then(first, spanish)
    assert again.cards["dog", "perro"][0] not in first.parts
    assert again.cards["cat", "gato"][0] not in first.parts
    assert ("dog → chien", "dog → perro") in doubts(again)
    assert confirming(first, spanish).parts == first.parts


def test_a_part_that_is_gone_leaves_its_id_to_no_other_cards():
    course, parts = None, set()
    for back in ("chien", "perro", "cane"):
        course = Course(numbered([("dog", back)], "Front,Back,ID"), after=course)
        parts |= course.parts.keys()
    assert len(parts) == 3


def test_a_card_that_returns_shares_its_id_with_no_other():
    course = None
    for fronts in ("a", "b", "c", "ac"):
        course = Course(numbered([(front, "x") for front in fronts], "Front,Back,ID"), after=course)
    assert len({card_id for _, card_id in course.cards.values()}) == 2


def test_two_cards_with_one_digest_are_not_the_same():
    first = Course(cards(("w1967", "a1967")))
    assert then(first, cards(("w18491", "b18491"))).parts.keys().isdisjoint(first.parts)


def test_another_card_inherits_nothing():
    first = Course(cards(("bank", "Ufer"), ("bank", "Geld"), ("2 + 2", "4"), ("cat", "Katze")))
    now = ("bank", "Böschung"), ("bank", "Geld"), ("2 * 2", "4"), ("cap", "Kappe")
    again = Course(cards(*now), after=first)
    assert set(again.cards.values()) & set(first.cards.values()) == {first.cards["bank", "Geld"]}


def test_a_growing_deck_keeps_its_parts_and_adds_no_card_to_one():
    course = Course(cards(*words(range(12))))
    for size, parts in [(14, [12, 2]), (20, [12, 2, 6]), (64, [12, 2, 6, 15, 15, 14])]:
        before, course = course, Course(cards(*words(reversed(range(size)))), after=course)
        assert list(course.parts.values()) == parts
        assert before.cards.items() <= course.cards.items()
        assert {(state, kind) for state, kind, _ in course.changes} == {("new", "card")}


def test_a_deck_with_other_cards_is_not_mastered_already():
    first = Course(cards(*words(range(3))))
    assert not set(Course(cards(*words(range(3, 6))), after=first).parts) & set(first.parts)


def test_what_was_left_out_of_one_import_finds_its_ids_again():
    rest = table("Goal", "Stays")
    first = Course(rest, table(GOALS, ("T", "Fractons")), cards(("Hnud", "dog"), *words(range(9))))
    uploads = rest, table(GOALS, ("T", "Fractions")), cards(("Hund", "dog"), *words(range(30)))
    mended = confirming(first, *uploads)
    without = then(then(mended, rest), rest)
    assert then(without, *uploads).imported.files == mended.imported.files


@pytest.mark.parametrize("titles", [("", ""), ("French", ""), ("French", "Spanish")])
def test_another_curriculum_with_the_same_goals_replaces_one_only_if_confirmed(titles):
    french, spanish = (table("Goal", *SKILLS, name=f"{name}.csv") for name in ("french", "spanish"))
    first = Course(french, title=titles[0])
    again = Course(spanish, after=first, title=titles[1])
    [pair] = again.imported.doubts
    assert (again.landscape.id, pair.was.lower(), pair.now.lower()) == (
        "spanish",
        "french",
        "spanish",
    )
    confirmed = Course(spanish, after=first, title=titles[1], confirmed=[pair.key])
    assert (confirmed.landscape.id, confirmed.ids, len(confirmed.remarks)) == (
        "french",
        first.ids,
        1,
    )


@pytest.mark.parametrize("options", [{"title": "Mine"}, {"curriculum_id": "mine"}])
def test_the_same_file_needs_its_title_or_id_only_once(options):
    first = Course(units(1, 2), **options)
    assert Course(units(1, 2, 3), after=first).landscape.id == "mine"


def test_a_renamed_file_is_the_same_curriculum_and_other_material_is_not():
    first = Course(cards(*words(range(5))), title="Unit 1")
    renamed = Course(cards(*words(range(6)), name="words (1).csv"), after=first)
    assert (renamed.landscape.id, renamed.landscape.title.base) == ("unit-1", "Unit 1")
    assert first.cards.items() < renamed.cards.items()
    other = Course(table("Goal", "Add", name="maths.csv"), after=first)
    assert other.landscape.id == "maths"
    assert other.remarks[0].startswith("This is a new curriculum, beside unit-1.")


def test_ids_that_count_in_letters_pass_no_progress_on():
    first = Course(table("ID,Goal", ("II.a", "Alkanes"), ("VIII", "Acids"), ("IX", "Salts")))
    again = then(first, table("ID,Goal", ("II.a", "Alkenes"), ("VIII", "Bases"), ("IX", "Salts")))
    assert {*first.ids.values()} & {*again.ids.values()} == {first.ids["Salts"]}


@pytest.mark.parametrize("id_", ["", "7"])
@pytest.mark.parametrize("front", ["&amp; 1", "x<sup>2</sup>", "[3](b)"])
def test_a_card_that_release_1_1_stored_as_typed_keeps_its_id(front, id_, monkeypatch):
    upload = table("Front,Back,ID", (front, "b", id_))
    with monkeypatch.context() as earlier:
        earlier.setattr(
            "skillpilot.importing.readers.sheets.tables.as_typed", lambda text, *_: text
        )
        first = Course(upload)
    again = then(first, upload)
    assert again.cards.keys() != first.cards.keys()
    assert [*again.cards.values()] == [*first.cards.values()]


def test_the_report_shows_a_card_as_learners_see_it():
    first = Course(cards(("__init__", "a"), ("b", "c")))
    assert ("new", "card", "__init__") in first.changes
    again = then(first, cards(("__new__", "a"), ("b", "c")))
    assert doubts(again) == [("__init__ → a", "__new__ → a")]
