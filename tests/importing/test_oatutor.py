"""The OATutor collection, in a small model-written imitation and, if it is at hand, in earnest."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot.cli.importing.collections import collection_at
from skillpilot.curriculum.loader import load_catalogue
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.marking import Kind, Verdict, mark, read
from tests.support.curricula import ROOT

REAL = ROOT.parent / "shared" / "imports" / "oatutor" / "content.zip"
PIECES = ["convert_decimals", "fractions", "and_percents"]
LESSONS = [
    {"name": "Lesson 1.1", "topics": "Terms", "learningObjectives": {"a_skill": 1, "later": 1}},
    {"name": "Lesson 1.2", "topics": "Shares", "learningObjectives": dict.fromkeys(PIECES, 1)},
]
PLANS = [
    {"courseName": "Book: Algebra", "courseLicense": "https://l.example/ <CC BY>"},
    {"courseName": "College: Borrowed"},
    {"courseName": "!!Draft"},
]


class Book:
    def __init__(self, folder):
        self.folder, self._skills = folder / "content", {}
        self._write("coursePlans.json", [each | {"lessons": LESSONS} for each in PLANS])

    def problem(self, id_, *steps, skills=("a_skill",), hints=(), **fields):
        own = {"courseName": "Book: Algebra", "oer": "https://b.example/ <Book>"} | fields
        self._write(f"content-pool/{id_}/{id_}.json", own)
        for letter, (title, answer, *more) in zip("abc", steps, strict=False):
            step, name = {"stepTitle": title, "stepAnswer": [answer]}, id_ + letter
            self._write(f"content-pool/{id_}/steps/{name}/{name}.json", step | dict(*more))
            self._write(f"content-pool/{id_}/steps/{name}/tutoring/{name}Way.json", hints)
            self._skills[name] = skills
        self._write("skillModel.json", self._skills)

    def read(self, course="algebra"):
        result = import_files([Upload("c", b"", course=course, folder=collection_at(self.folder))])
        self.catalogue = load_catalogue(result.files)
        [landscape] = self.catalogue.landscapes.values()
        self.titles = [each.title.base for each in landscape.goals.values()]
        self.left_out = [each.key.rpartition(".")[2] for each in result.remarks[:-1]]
        return [each for goal in landscape.goals.values() for each in goal.exercises]

    def _write(self, name, value):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(json.dumps(value))


@pytest.fixture
def book(tmp_path):
    return Book(tmp_path)


def test_goals_have_whole_titles_in_the_order_of_the_book(book):
    book.problem("p10", ("Ten?", "10"))
    book.problem("p2", ("Two?", "2"), skills=["later"])
    book.problem("q1", ("Half?", "0.5"), skills=PIECES)
    first, *_ = exercises = book.read()
    assert book.titles[1:] == [
        *("1.1 Terms", "Later", "A skill"),
        *("1.2 Shares", "Convert decimals, fractions, and percents"),
    ]
    assert [each.id for each in exercises] == ["p2a", "p10a", "q1a"]
    assert first.credit.base == "[Book](https://b.example/), OATutor, [CC BY](https://l.example/)"
    assert book.read("borrowed") != []


def test_texts_pictures_and_variables_are_read(book):
    body = r"Pay $5 or $6.\n##figure1.gif## $$x**2$$ $$___$$ @{n}"
    book.problem("p", ("How many?", "@{n}"), body=body, variabilization={"n": ["17", "18"]})
    (book.folder / "content-pool/p/figures").mkdir()
    (book.folder / "content-pool/p/figures/figure1.gif").write_bytes(b"\x89PNG\r\n")
    [exercise] = book.read()
    [address] = book.catalogue.assets
    assert (exercise.answer.base, address[-4:]) == ("17", ".png")
    assert exercise.prompt.base.split("\n\n")[1:] == [
        f"![Figure]({address})",
        r"\(x^{2}\) \(\square\) 17",
        "How many?",
    ]


@pytest.mark.parametrize(
    ("task", "key", "kind", "answer", "verdict"),
    [
        ("Factor $$x^2-9$$", "$$(x-3)(x+3)$$", "arithmetic", "x²-9", "unfinished"),
        ("Multiply $$2(x+3)$$", "$$2x+6$$", "arithmetic", "(x+3)·2", "unfinished"),
        ("Both numbers?", "8,13", "string", "13; 8", "right"),
        ("The domain?", "(-inf,-4]&[2,inf)", "string", "x ≤ -4 or x ≥ 2", "right"),
        ("The limit?", "DNE", "string", "does not exist", "right"),
        ("A 2.50 kg ball: its weight?", "$$24.5$$", "arithmetic", "24.53", "right"),
        ("A 43.3 m/s ball: how far in 3 s?", "$$130$$", "arithmetic", "129.9", "right"),
        ("How hot, to the nearest tenth?", "$$30$$", "arithmetic", "30.4", "wrong"),
        ("In scientific notation: 37,000", r"$$3.7\times{10}^4$$", "", "3.74·10^4", "wrong"),
    ],
)
def test_a_key_is_marked_as_its_task_means_it(book, task, key, kind, answer, verdict):
    book.problem("p", (task, key, {"answerType": kind}))
    [exercise] = book.read()
    assert mark(answer, exercise.key("en")).verdict == verdict


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (("Simplify $$x^2 x^3$$", "$$x^6$$"), "wrong"),
        (("Solve $$2x=6$$", "$$x=4$$"), "wrong"),
        (("How many cats?", "$$4$$"), "contradicted"),
        (("The quotient?", "1/2x(x+1)"), "key"),
        (("Pick", "c", {"problemType": "MultipleChoice", "choices": ["a", "b"]}), "key"),
        ((r"$$\frac{1$$", "$$9$$"), "formula"),
        (("##figure1.gif##", "$$9$$"), "picture"),
        (("", "$$9$$"), "incomplete"),
    ],
)
def test_a_faulty_step_is_left_out_and_reported(book, step, why):
    book.problem("p", step, hints=[{"text": "What is the answer?", "hintAnswer": ["$$9$$"]}])
    assert (book.read(), book.left_out) == ([], [why])


def test_a_key_that_works_out_outlives_its_wrong_hints(book):
    hints = [{"text": "What is the answer?", "hintAnswer": ["$$9$$"]}]
    book.problem("p", ("Solve $$0.25z=3.25$$", "$$13$$"), hints=hints)
    [exercise] = book.read()
    assert (exercise.hints.base, exercise.solution.base) == ((), "")


def test_neither_a_hint_nor_a_later_step_tells_a_key(book):
    steps = ("A tram covers 84 m in 6 s. Its speed?", "14"), ("How far does it get in 9 s?", "126")
    book.problem("p", *steps, hints=[{"text": "Divide."}, {"text": "The speed is $$14$$."}])
    first, second = book.read()
    assert (first.hints.base, "14" in first.solution.base) == (("Divide.",), True)
    assert ("84 m" in second.prompt.base, "14" in second.prompt.base) == (True, False)


def test_the_command_sums_up_what_many_steps_and_goals_have_in_common(book, tmp_path):
    for number in range(7):
        book.problem(f"p{number}", ("Ten?", "10"), ("Half?", "(1"), skills=[f"skill_{number}"])
    words = ["import", book.folder, "--course", "algebra", "--out", tmp_path / "o", "--lang", "en"]
    output = CliRunner().invoke(app, ["curriculum", *map(str, words)]).stdout
    left_out, _, too_few = (line for line in output.splitlines() if line.startswith("Note:"))
    assert "cannot be marked: 7 (p0b, p1b," in left_out
    assert "7 goals have" in too_few and "Skill 0; Skill 1;" in too_few


def test_the_command_lists_the_courses_and_reads_folder_and_zip_alike(book, tmp_path):
    def run(source, *options):
        words = ["curriculum", "import", source, "--out", tmp_path / "out", "--lang", "en"]
        return CliRunner().invoke(app, [*map(str, words), *options])

    book.problem("p", ("Ten?", "10"))
    archive = shutil.make_archive(tmp_path / "c", "zip", tmp_path, "content")
    assert run(archive).stdout.splitlines()[1:] == ["  Book: Algebra", "  College: Borrowed"]
    assert "No course is called" in run(archive, "--course", "chemistry").stderr
    assert "It has 1 exercise." in run(archive, "--course", "algebra").stdout
    assert "Wrote" not in run(book.folder, "--course", "algebra").stdout
    book.problem("p", ("Ten?", "20/2"))
    assert "Changed: 1 goal" in run(book.folder, "--course", "algebra").stdout
    assert len(list((tmp_path / "out").glob("*.exercises.json"))) == 1


@pytest.mark.skipif(not REAL.exists(), reason="The collection is not at hand.")
@pytest.mark.parametrize(
    ("course", "steps"), [("elementary", 2520), ("physics", 321), ("solid", 354)]
)
def test_a_real_course_imports_with_keys_that_are_right_as_answers(course, steps):
    files = import_files([Upload("content.zip", REAL.read_bytes(), course=course)]).files
    [landscape] = load_catalogue(files).landscapes.values()
    keys = [each.key("en") for goal in landscape.goals.values() for each in goal.exercises]
    assert len(keys) >= 0.95 * steps
    for key in keys:  # As TeX of our own, since a key's very text is right unread.
        answer = read(key.answer).readings[0] if key.kind is Kind.MATH else key.answer
        assert mark(answer, key).verdict is Verdict.RIGHT, key
