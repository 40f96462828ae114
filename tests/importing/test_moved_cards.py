"""A card's results follow it to another goal, and no other card gets them (rules 6 and 20)."""

import pytest

from skillpilot.importing.draft import Upload
from tests.importing.anki.packages import Note, package
from tests.support import curricula
from tests.support.classroom import Teacher
from tests.support.cockpit import pass_all_cards
from tests.support.curricula import deck, goal, landscape, memory_goal
from tests.support.importing import Course, table
from tests.support.material import convert_in_this_process, publish, replace, sheet
from tests.support.own_courses import Owner, cards, topic


def rows(decks):
    return [(name, front, f"{front}!") for name, fronts in decks.items() for front in fronts]


def plain(**decks):
    return table("Deck,Front,Back", *rows(decks))


def numbered(**decks):
    return table("Deck,Front,Back,ID", *((*row, n) for n, row in enumerate(rows(decks))))


def anki(back="", **decks):
    notes = (Note((f, b + back), deck=name, guid=f"guid-{f}") for name, f, b in rows(decks))
    return Upload("words.apkg", package(*notes))


def imports(*uploads):
    courses = [None]
    for upload in uploads:
        courses.append(Course(upload, after=courses[-1], curriculum_id="c"))
    return courses[1:]


def heirs(first, last):
    """For each front of the first import, the front that has its results in the last."""
    fronts = {place: front for (front, _), place in last.cards.items()}
    moved = last.curriculum.moved_cards.out_of
    return {
        front: fronts.get(moved("c", part, [id_]).get(id_, (part, id_)))
        for (front, _), (part, id_) in first.cards.items()
    }


EDITS = {
    "moved": [{"A": "ab", "B": "defc"}],
    "split": [{"X": "a", "Y": "b", "Z": "c", "B": "def"}],
    "merged": [{"B": "abcdef"}],
    "moved twice": [{"A": "ab", "B": "defc"}, {"A": "ab", "B": "def", "C": "c"}],
    "moved back": [{"A": "ab", "B": "defc"}, {"A": "abc", "B": "def"}],
}


@pytest.mark.parametrize("form", [plain, numbered, anki])
@pytest.mark.parametrize("edit", EDITS)
def test_each_card_keeps_its_own_results(form, edit):
    courses = imports(form(A="abc", B="def"), *(form(**decks) for decks in EDITS[edit]))
    for earlier in courses[:-1]:
        assert heirs(earlier, courses[-1]) == {front: front for front in "abcdef"}
    assert {state for state, kind, _ in courses[-1].changes if kind == "card"} == {"changed"}
    assert not [pair for pair in courses[-1].imported.doubts if pair.kind == "card"]


@pytest.mark.parametrize("returned", [{"A": "abc", "B": "d"}, {"A": "ab", "B": "dc"}])
def test_a_card_that_was_away_finds_its_results(returned):
    steps = [{"A": "ab", "B": "d", "C": "c"}, {"A": "abc", "B": "d"}, {"A": "ab", "B": "d"}]
    *earlier, _, last = imports(*(plain(**decks) for decks in (*steps, returned)))
    assert [heirs(each, last)["c"] for each in earlier] == ["c", "c"]


def test_an_anki_note_may_be_edited_as_it_moves():
    first, last = imports(anki(A="abc", B="def"), anki("?", A="ab", B="defc"))
    assert heirs(first, last)["c"] == "c"


def test_a_card_in_the_row_of_one_that_has_moved_inherits_nothing():
    steps = [{"A": "abc", "B": "d"}, {"A": "ab", "B": "dc"}, {"A": "abz", "B": "d"}]
    first, _, last = imports(*(numbered(**decks) for decks in steps))
    assert heirs(first, last)["c"] is None


def test_a_pupil_and_the_teacher_see_the_results_in_the_new_deck(server, monkeypatch):
    def words(**decks):
        return sheet(*map(",".join, rows(decks)), header="Deck,Front,Back")

    def decks():
        return {each["title"]: each for each in pupil.goals() if each["kind"] == "memory"}

    convert_in_this_process(monkeypatch)
    teacher = Teacher(server)
    id_ = publish(teacher, words(A="abc"), title="Words")
    taught = teacher.open_class(curriculum_id=id_)
    pupil = taught.join("Otter")
    chat = server.chat(pupil.learner)
    pass_all_cards(chat, decks()["A"]["goalId"])

    replace(teacher, id_, words(A="ab", B="c"))
    moved = decks()["B"]
    assert moved["status"] == "mastered"
    assert pupil.get("goal", goalId=moved["goalId"])["masteredAt"]
    assert taught.get("progress")["pupils"][0]["total"]["shown"] == 2

    pupil.call("POST", "mastery/undo", {"goalId": moved["goalId"]})
    assert pupil.statuses()[moved["goalId"]] != "mastered"
    assert taught.get("progress")["pupils"][0]["total"]["shown"] == 1
    pupil.call("PUT", "scope", {"goalIds": [moved["goalId"]]})
    pass_all_cards(chat, moved["goalId"])
    stored = [each["goalId"] for each in pupil.export()["cards"]]
    assert (len(stored), stored.count(moved["goalId"])) == (3, 1)


def test_a_card_that_a_chat_moves_keeps_its_results_also_in_an_export(server, monkeypatch):
    convert_in_this_process(monkeypatch)
    chat = server.chat()
    owner, other = Owner(server, chat.learner), Owner(server)
    outline = {"title": "Words", "topics": [topic("A", cards=cards("a=1", "b=2"))]}
    id_ = chat.call("curriculum", outline=outline)["curriculum"]["curriculumId"]
    pass_all_cards(chat, next(it["goalId"] for it in owner.goals() if it["kind"] == "memory"))
    owner.remove(id_, "b").raise_for_status()
    topics = [topic("B", cards=cards("b=2"))]
    chat.call("curriculum", curriculumId=id_, outline={"topics": topics})
    assert "unknownCards" not in other.call("POST", "import", owner.get("export/v3"))
    for each in (owner, other):
        assert [it["status"] for it in each.goals() if it["kind"] == "memory"] == ["mastered"] * 2


def test_in_written_files_a_card_is_followed_within_its_deck_or_if_it_says_so(tmp_path):
    other = deck("2", "3", "9")
    other["cards"][2]["formerly"] = [{"goalId": "old", "cardId": "4"}]
    goals = (
        goal("top", "old", "split", "other"),
        memory_goal("old", "first.json", tags=["select:old"]),
        memory_goal("split", "first.json", tags=["select:split"]),
        memory_goal("other", "other.json"),
    )
    first = deck("1", "2", tags={"1": ["select:old"], "2": ["select:split"]})
    catalogue = curricula.load(tmp_path, landscape("c", *goals), first=first, other=other)
    moved = catalogue.curricula["c"].moved_cards
    assert moved.out_of("c", "old", "1234") == {"2": ("split", "2"), "4": ("other", "9")}
    assert moved.out_of("another", "old", "1234") == {}
