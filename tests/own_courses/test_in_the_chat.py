"""Writing, reading back and revising a course, and keeping cards (rules 6 and 37)."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from skillpilot.coach.chat.own_courses import OwnCourses
from skillpilot.coach.material import converter
from skillpilot_generated.mcp_v1.policy import POLICY
from tests.support.material import sheet
from tests.support.own_courses import CHEMISTRY, Owner, cards, goal, topic

WRITING = POLICY["en"]["writing_course"][-1]
SUM = {"prompt": "What is 12 + 30?", "answer": "42"}


class Author(Owner):
    def __init__(self, server, outline=CHEMISTRY):
        self.chat = server.chat()
        super().__init__(server, self.chat.learner)
        self.id = self.chat.call("curriculum", outline=outline)["curriculum"]["curriculumId"]

    def revise(self, *topics):
        return self.chat.call("curriculum", curriculumId=self.id, outline={"topics": topics})

    def outline(self, **query):
        return self.chat.call("navigation", target="outline", **query)["outline"]

    def exercises(self):
        files = self.export()["ownCourses"][0]["files"]
        [text] = (each["text"] for each in files if "exercises" in each["name"])
        return {each["prompt"]: each["answer"] for each in json.loads(text)["exercises"]}


@pytest.fixture
def author(server):
    author = Author(server)
    author.chat.master(author.ids()["Orbitals"])
    return author


def test_a_wish_reaches_its_first_lesson_in_three_calls_and_a_new_chat_resumes_it(server):
    chat = server.chat()
    first = chat.context()
    assert WRITING in first["policies"] and "select none" in first["instruction"]
    saved = chat.call("curriculum", outline=CHEMISTRY)
    assert saved["requiredAction"] == "setActiveGoal"
    chat.call("activate", goalId=saved["options"][0]["id"])
    resumed = server.chat(chat.learner).context()
    assert (resumed["activeGoal"]["title"], WRITING in resumed["policies"]) == ("Orbitals", False)


def test_it_is_marked_as_model_written(author):
    listed = author.chat.call("navigation", target="curriculum")
    assert "Written by a model" in listed["options"][0]["description"]
    assert WRITING in listed["policies"]
    author.mend(author.id, "Orbitals", "Shells").raise_for_status()
    author.revise(topic("More", "Isomers"))
    assert author.courses()[0]["isModelWritten"]
    assert author.get()["curriculum"]["description"].count("language model") == 1


def test_a_repeat_makes_no_second_course_and_undoes_no_revision(author):
    author.revise(topic("More", "Isomers"))
    author.chat.call("curriculum", outline=json.dumps(CHEMISTRY))
    assert (len(author.courses()), "Isomers" in author.ids()) == (1, True)


@pytest.mark.parametrize(
    ("topics", "words"),
    [
        ([topic("T", "Alkanes", goal("B", requires=["Alkane"]))], ["“B”", "mean “Alkanes”"]),
        ([topic("T", goal("B", requires=["Zzz"]))], ["“B”", "exact title"]),
        ([topic("T", goal("A", requires=["B"]), goal("B", requires=["A"]))], ["circle", "“A”"]),
        ([topic("T", "A", "a")], ["“a”", "its own title"]),
        ([topic("T", "A"), topic("T", "B")], ["Two topics"]),
        ([topic("T", " ")], ["blank"]),
        ([topic(" ", "A")], ["blank"]),
        ([topic("T")], ["at least one"]),
        ([topic("T", cards=cards("Hund="))], ["“Hund”", "no back"]),
        ([topic("T", goal("A", description=r"\(\frac{1\)"))], ["A: ", "typeset"]),
        ([topic("T", goal("A", exercises=[SUM | {"answer": ""}]))], ["“A”", "answer"]),
    ],
)
def test_a_fault_names_its_goal_and_nothing_is_saved(server, topics, words):
    chat = server.chat()
    text = chat.refused("INVALID_INPUT", "curriculum", outline={"title": "C", "topics": topics})
    assert all(each in text for each in words) and " row" not in text, text
    assert Owner(server, chat.learner).courses() == []


@pytest.mark.parametrize(
    "arguments",
    [{}, {"cards": cards("a=b"), "curriculumId": "demo"}, {"outline": {"topics": []}}],
)
def test_a_call_that_says_nothing_or_two_things_is_refused(server, arguments):
    server.chat().refused("INVALID_INPUT", "curriculum", **arguments)


def test_sending_back_what_was_read_changes_nothing(author):
    before = author.entries(author.id)
    assert author.outline()["topics"] == [
        {"title": each["title"], "goals": each["goals"]} for each in CHEMISTRY["topics"]
    ]
    author.revise(*author.outline()["topics"])
    assert (author.entries(author.id), author.mastered()) == (before, {"Orbitals"})


def test_an_uploaded_course_with_inner_topics_can_be_revised(server):
    author = Author(server)
    files = sheet("Maths > Sums,Add,,", "Maths,Count,,", ",Read,,")
    author.id = author.upload(files, title="School")
    author.chat.call("curriculum", curriculumId=author.id)
    before = author.entries(author.id)
    author.revise(*author.outline()["topics"])
    assert author.entries(author.id) == before
    author.revise(topic("Maths > Sums", "Add", "Subtract"))
    assert author.entries(author.id)["Subtract"]["depth"] == 2


def test_a_revision_leaves_the_lesson_and_other_topics_as_they_are(author):
    author.chat.call("activate", goalId=author.ids()["Resonance"])
    context = author.revise(topic("Reactions", goal("Addition", requires=["Orbitals"])))
    assert context["activeGoal"]["title"] == "Resonance"
    assert "removed: Substitution" in context["instruction"]
    assert {"OH", "Addition"} <= author.entries(author.id).keys()


@pytest.mark.parametrize(
    ("topics", "mastered"),
    [
        ([topic("Bonds", goal("Shells", was="Orbitals"), "Resonance")], {"Shells"}),
        ([topic("Bonds", goal("Shells", was="Orbitals"), "Orbitals")], {"Shells"}),
        ([topic("Bonds", "Orbital", "Resonance")], set()),
        ([topic("Bonding", "Orbitals", "Resonance", was="Bonds")], {"Orbitals"}),
        ([topic("Atoms", goal("Orbitals", was="Orbitals"))], {"Orbitals"}),
        (
            [topic("Bonds", goal("Resonance", was="Orbitals"), goal("Orbitals", was="Resonance"))],
            {"Resonance"},
        ),
    ],
)
def test_progress_follows_was_and_nothing_else(author, topics, mastered):
    for _ in range(2):
        author.revise(*topics)
        assert author.mastered() == mastered
    titles = [each["title"] for each in author.goals() if each["kind"] == "tutor"]
    assert len(titles) == len(set(titles))


def test_a_forgotten_was_can_be_sent_later_and_a_stale_one_does_no_harm(author):
    author.revise(topic("Bonds", "Shells"))
    renaming = topic("Bonds", goal("Shells", was="Orbitals"), "Orbitals II")
    author.revise(renaming)
    assert author.mastered() == {"Shells"}
    author.revise(topic("Bonds", "Shells", "Orbitals"))
    author.revise(topic("Bonds", goal("Shells", was="Orbitals"), "Orbitals"))
    assert author.mastered() == {"Shells"}
    outline = {"topics": [topic("Bonds", goal("X", was="Never"))]}
    author.chat.refused("INVALID_INPUT", "curriculum", curriculumId=author.id, outline=outline)


def test_exercises_are_kept_when_left_out_and_never_read_back(author):
    author.revise(topic("Sums", goal("Add", exercises=[SUM | {"answer": "41"}])))
    other = {"prompt": "Which is even?", "answer": "two", "choices": ["one", "two"]}
    author.revise(topic("Sums", goal("Add", exercises=[SUM, other])))
    author.revise(topic("Sums", goal("Add up", was="Add")))
    assert author.exercises() == {SUM["prompt"]: "42", other["prompt"]: "two"}
    assert not {"42", "hydroxy"} & set(json.dumps(author.outline()).split('"'))


def test_a_long_course_is_read_back_topic_by_topic(server):
    long = [topic(f"T{n}", goal(f"G{n}", teachingNotes="word " * 3000)) for n in range(4)]
    author = Author(server, {"title": "Long", "topics": long})
    assert ["goals" in each for each in author.outline()["topics"]] == [True, True, False, False]
    assert author.outline(query="t3")["topics"][0]["goals"][0]["title"] == "G3"


def test_search_deadlines_and_placement_work_on_it(author):
    chat, due = author.chat, (datetime.now(UTC).date() + timedelta(days=21)).isoformat()
    assert chat.call("navigation", target="goal", query="resonance")["matches"]
    assert chat.call("scope", goalIds=["all-topics"], dueDate=due)["deadlines"]
    placing = chat.call("activate", goalId="all-topics", purpose="placement")
    assert placing["activeGoal"]["purpose"] == "placement"


def test_kept_cards_leave_the_lesson_alone_and_come_once(server):
    chat = server.chat()
    chat.set_up_demo()
    chat.call("activate", goalId="math-zeros")
    for sent, new in [("a=1 b=2 a=1", 2), ("a=1 b=2 a=1", 0), ("b=two c=3", 1)]:
        context = chat.call("curriculum", cards=cards(*sent.split()))
        assert f"deck: {new} of" in context["instruction"]
        assert context["instruction"].count("daily round") <= 1
        assert context["activeGoal"]["goalId"] == "math-zeros"
    assert [each["cards"] for each in Owner(server, chat.learner).courses()] == [3]


def test_parallel_calls_all_arrive(author):
    def send(number):
        author.revise(topic(f"T{number}", f"G{number}"))
        author.chat.call("curriculum", cards=cards(f"front {number}=back"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))
    assert {f"G{number}" for number in range(4)} <= author.ids().keys()
    assert [each["cards"] for each in author.courses()] == [1, 4]


def test_a_revision_that_is_rolled_back_is_never_taught(author, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(OwnCourses, "settle_in", lambda *_, **__: 1 / 0)
        outline = {"topics": [topic("Lost", "Lost goal")]}
        author.chat.refused("INTERNAL_ERROR", "curriculum", curriculumId=author.id, outline=outline)
    assert "Lost goal" not in author.ids()


def test_only_a_large_course_gets_a_process(server, monkeypatch):
    isolated, convert = [], converter.convert
    monkeypatch.setattr(converter, "convert", lambda *a: isolated.append(a) or convert(*a))
    author = Author(server)
    for part in range(2):
        assert not isolated
        notes = {"teachingNotes": "word " * 6000}
        author.revise(topic(f"T{part}", *(goal(f"G{part}{n}", **notes) for n in range(4))))
    assert isolated


def test_switched_off_nothing_offers_or_takes_a_course(start):
    chat = start(materials_per_learner=0).chat()
    context = chat.context()
    assert WRITING not in context["policies"] and "write" not in context["instruction"]
    chat.refused("STATE_CONFLICT", "curriculum", outline=CHEMISTRY)
    chat.refused("STATE_CONFLICT", "curriculum", cards=cards("a=b"))


def test_a_full_shelf_still_takes_cards(start):
    author = Author(start(materials_per_learner=1))
    author.chat.refused("STATE_CONFLICT", "curriculum", outline=CHEMISTRY | {"title": "Other"})
    author.chat.call("curriculum", cards=cards("a=b"))


def test_a_learner_and_an_address_have_rates(start):
    limits = {"rate_limit_course_changes": "1/hour", "rate_limit_imported_mb": "1/day"}
    server = start(rate_limit_enabled=True, **limits)
    Author(server).chat.refused("SERVICE_UNAVAILABLE", "curriculum", cards=cards("a=b"))
    notes = {"teachingNotes": "word " * 6000}
    large = {"title": "L", "topics": [topic("T", *(goal(f"G{n}", **notes) for n in range(6)))]}
    results = [server.chat().raw("curriculum", outline=large) for _ in range(6)]
    assert [bool(each.get("isError")) for each in results] == [False] * 5 + [True]


def test_kept_cards_lead_the_round_of_any_curriculum_and_of_an_heir(server, author):
    author.chat.call("curriculum", cards=cards("Ameise=ant"))
    author.chat.call("curriculum", cards=cards("Biene=bee"))
    assert "Ameise" in author.get("round")["card"]["frontHtml"]
    author.chat.set_up_demo()
    card = author.get("round")["card"]
    author.rate(card["goalId"], card["cardId"], "easy")
    heir = Owner(server)
    heir.call("POST", "import", author.export())
    for each in (author, heir):
        assert "Biene" in each.get("round")["card"]["frontHtml"]
