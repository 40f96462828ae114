"""Formulas, pictures and titles that a learner would not see as they were meant."""

import json

import pytest

from skillpilot.authoring.for_teachers import TEXTS, remarks_for
from skillpilot.config.languages import texts_in
from skillpilot.curriculum.diagnostics import Fault
from tests.authoring.checking import around, check, codes
from tests.curriculum.findings import found, only
from tests.support.curricula import exam_goal, goal, landscape, memory_goal


def typed(text):
    """The report on a description that stands in the file exactly like this."""
    source = json.dumps(around(goal("a", description="HOLE"))).replace("HOLE", text)
    return check({"l.json": source, "assets/leaf.png": b"", "assets/my tree.png": b""})


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        (r"$5 \times 3$", r"\times"),
        (r"$\frac{1}{2}$", r"\frac"),
        (r"$\frac12 \times \frac13$", r"\frac \times"),
        (r"$\beta$ and $\rho$", r"\beta \rho"),
        (r"$\\left(x\right)$", r"\right"),
        (r"$\\sqrt{2} \neq 1$", r"\neq"),
        (r"$a \ne b$", r"\ne"),
        (r"The sign $\ne$", r"\ne"),
        (r"$\nu$", r"\nu"),
        (r"$$E = h\nu$$", r"\nu"),
        (r"$$\nu = c / l$$", r"\nu"),
        (r"$$\n\nabla f\n$$", r"\nabla"),
        (r"$x \notin A$", r"\notin"),
        (r"$x \to 0$", r"\to"),
        (r"\\(\tan x\\)", r"\tan"),
        (r"$\bogus{x}$", r"\bogus"),
        (r"\frac{1}{2} without dollars", r"\frac"),
        (r"5 \times 3 without dollars", r"\times"),
        (r"$\\begin{pmatrix} 1 \\ 2 \\end{pmatrix}$", "\\\\"),
        (r"$5 \\\\times 3$", r"\times"),
    ],
)
def test_tex_that_json_has_misread_is_named(text, commands):
    report = typed(text)
    slips = [each for each in report.findings if each.fault is Fault.BROKEN_TEX_ESCAPE]
    assert [each.subject for each in slips] == commands.split()
    assert {each.pointer for each in slips} == {"/goals/1/description"}
    assert "refused-formula" not in codes(report)


def test_a_slip_hides_no_other_fault_of_its_formula():
    assert set(codes(typed(r"$5 \times \\nope$"))) == {"broken-tex-escape", "refused-formula"}


@pytest.mark.parametrize(
    "text",
    [
        r"$5 \\times 3 = \\frac{30}{2}$",
        r"One line\nequals another,\nu and v\note\r\nrho\nnabla",
        r"Find $x$.\ne) Find $y$.\nu) Find $z$.",
        r"It costs $5\nor $6,\ne.g. $7.",
        r"Price in $\ne.g. 5 $",
        r"$$\nu = 3\n$$",
        r"$$\ne^x\n$$",
        r"$$\ni = 1\n$$",
        r"$$x = 1\nu = 2$$",
        r"$$a +\ne + b$$",
        r"$$\\begin{aligned}\nu &= 1 \\\\\ne &= 2\n\\end{aligned}$$",
        r"$$\\begin{pmatrix} 1 \\\\tan \\end{pmatrix}$$",
        r"$$\r\n\tx = 1\r\n$$",
        r"name\text\nan\to",
        r"```\nif x:\n\ttimeout = 1\n```",
        r"End of a page\fNext page",
        r"`$\\nonsense$` and `![](assets/none.png)`",
        r"![](assets/leaf.png) ![a](/assets/leaf.png) ![](./assets/my%20tree.png)",
        r"![](https://example.org/leaf.png)",
    ],
)
def test_sound_texts_and_real_line_breaks_raise_no_alarm(text):
    assert codes(typed(text)) == []


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (r"$\\frac{1}{2$", "refused-formula", r'"\frac{1}{2"'),
        (r"$\\tiems$", "refused-formula", "Unknown command"),
        (r"$5 % \\cdot x$", "refused-formula", r'Write "\%"'),
        ("|a" * 255 + r"\n" + "|-" * 255 + r"\na" * 255, "refused-text", "rows of a table"),
        ("- " * 30 + r"a\nb", "refused-text", "nested too deeply"),
        pytest.param("a" * 50_001, "refused-text", "50,000 characters", id="long"),
        ("![](assets/root.png)", "missing-picture", "no such file"),
        ("![](assets/leaf.png) ![](assets/root.png)", "missing-picture", "root.png"),
        ("IMAGE_PATH: assets/root.png", "missing-picture", "no such file"),
        (r"![a][b]\n\n[b]: assets/root.png", "missing-picture", "no such file"),
        ("![](assets/Leaf.jpg)", "missing-picture", 'Did you mean "assets/leaf.png"?'),
        ("![](leaf.png)", "missing-picture", 'Did you mean "assets/leaf.png"?'),
        ("![](img/root.png)", "missing-picture", "below assets/"),
        ("![](assets/root.tiff)", "missing-picture", ".png"),
        ("![](assets/my tree.png)", "missing-picture", "%20"),
        ("<img src='assets/leaf.png'>", "missing-picture", "shown as text"),
        (r"$\sqrt{2}$", "unreadable-file", r"write \\sqrt for \sqrt"),
        (r"$\underline{2}$", "unreadable-file", r"write \\underline for \underline"),
    ],
)
def test_what_cannot_be_shown_is_named_with_its_cause(text, code, words):
    [finding] = typed(text).findings
    assert finding.fault.code == code
    assert words in finding.message


def test_every_kind_of_text_is_checked():
    slip = "$5 \times 3$"
    scoring = {"maxPoints": 1, "passingPoints": 1, "steps": [{"points": 1, "description": slip}]}
    goals = (
        goal("a", title=slip, teachingNotes={"Hints": [slip]}),
        exam_goal("b", examData={"taskContent": slip, "solutionContent": slip, "scoring": scoring}),
        memory_goal("c", "d.json"),
    )
    cards = [{"id": 1, "front": slip, "frontEn": slip, "back": slip, "backEn": "x"}]
    report = check({"l.json": around(*goals), "d.json": {"cards": cards}})
    assert [place for code, place in found(report) if code == "broken-tex-escape"] == [
        "d.json/cards/0/front",
        "d.json/cards/0/frontEn",
        "d.json/cards/0/back",
        "l.json/goals/1/title",
        "l.json/goals/1/teachingNotes",
        "l.json/goals/2/examData/taskContent",
        "l.json/goals/2/examData/solutionContent",
        "l.json/goals/2/examData/scoring/steps/0/description",
    ]


@pytest.mark.parametrize("title", ["", " \t", "\u200b", None])
def test_an_empty_title_is_reported(title):
    source = around(goal("a", title=title), title=title)
    field = "" if title is None else "/title"
    assert found(check({"l.json": source})) == [
        ("empty-title", "l.json"),
        ("empty-title", f"l.json/goals/1{field}"),
    ]


def test_a_subject_stands_in_for_a_title_and_an_id_for_an_absent_label():
    source = landscape("L", goal("a", tags=["root", "x", "y"]), title="", subject="Sums")
    source["filters"] = [{"id": "x"}, {"id": "y", "label": ""}]
    assert only(check({"l.json": source}), "empty-title").pointer == "/filters/1/label"


@pytest.mark.parametrize(("language", "words"), [("de", "Die Formel „"), ("fr", "The formula “")])
def test_a_teacher_gets_the_findings_in_their_language(language, words):
    goals = [goal(n, description=f"$\\no{{{n}}}$") for n in range(25)]
    source = around(*goals, exam_goal("e", requires=[0]))
    *formulas, more = remarks_for(check({"l.json": source}), language)
    assert (len(formulas), formulas[3].goal_title) == (20, "Title of 3")
    assert formulas[3].message.startswith(words + "\\no{3}")
    assert more.message.endswith(": 5.")


def test_both_languages_have_the_same_remarks_and_each_is_for_a_code():
    german, english = (texts_in(TEXTS, each)["findings"].keys() for each in ("de", "en"))
    assert german == english
    assert english - {fault.code for fault in Fault} == {"other", "more", "many-too-few-exercises"}


def test_a_very_long_link_that_is_no_address_is_reported():
    link = {"type": "article", "title": "A", "url": f"https://{'a' * 1_000_000} b"}
    assert codes(check({"l.json": around(goal("a", resourceLinks=[link]))})) == ["unusable-link"]
