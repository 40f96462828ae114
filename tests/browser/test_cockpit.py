"""The map, the course and the flashcards."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.pages import (
    come_back,
    dialog,
    go_to,
    log_in,
    open_goal,
    press,
    sees,
)
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import (
    deck,
    exam_goal,
    goal,
    landscape,
    memory_goal,
    write,
)
from tests.support.server import Process

SCRIPT = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
EQUATIONS = r"$$\begin{aligned}a+b&=c\\\cancel{d}&=e+f+g\end{aligned}$$"


@pytest.fixture(scope="module")
def odd(new_storage, tmp_path_factory):
    """Two curricula without a flow, one of them with markup in every text."""
    folder = tmp_path_factory.mktemp("curricula")
    (folder / "assets").mkdir()
    (folder / "assets" / "figure.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"/>'
    )
    task = {"taskContent": f"1. Read ![A figure](/assets/figure.svg) and add ${'x+' * 40}x$."}
    goals = [
        goal("top", "a/b?#", "m", "e", "hard", title=SCRIPT),
        goal("a/b?#", title=SCRIPT, description=f"{SCRIPT} $\\text{{{SCRIPT}}}$"),
        memory_goal("m", "deck.json"),
        exam_goal("e", examData=task),
        goal("hard", tags=["LK"], description=EQUATIONS),
    ]
    goals[2]["tags"] = ["GK"]
    marked_up = landscape("l", *goals, title=SCRIPT, filters=["GK", "LK"])
    write(folder, marked_up, landscape("k", goal("k-top", "b"), goal("b")), deck=deck(SCRIPT))
    with Process(**new_storage(), curricula=folder) as server:
        yield server


def test_a_locked_goal_leads_to_what_it_waits_for_and_opens_with_the_chat(page, live):
    cockpit, chat = demo_learner(live)
    log_in(page, cockpit)
    press(page, "Goals", "Differentiation", "Equations of tangents")
    sees(dialog(page), "Master these first")
    press(dialog(page), "Power, constant multiple")
    sees(dialog(page), "The derivative: from secant to tangent")
    chat.master("math-derivative")
    come_back(page)
    press(page, "Make it my current goal")
    expect(dialog(page).locator(".status")).to_have_text("Current goal")
    assert chat.context()["activeGoal"]["goalId"] == "math-power-rule"


def test_a_wrong_mastery_is_undone(page, live):
    cockpit, chat = demo_learner(live)
    chat.master("math-zeros")
    log_in(page, cockpit)
    go_to(page, "Goals")
    press(page, "Mastered", "Zeros of polynomials", "Undo mastery", "Open it again")
    sees(page, "Learn this goal")
    assert cockpit.statuses()["math-zeros"] == "available"


def test_the_coachs_link_opens_its_goal_after_login(page, live):
    cockpit, chat = demo_learner(live)
    url = chat.call("activate", goalId="math-derivative")["activeGoal"]["cockpitUrl"]
    log_in(page, cockpit, url.removeprefix(live.address))
    expect(dialog(page).locator("math mfrac")).to_be_visible()
    expect(dialog(page).locator("img")).to_have_js_property("complete", True)


def test_a_link_into_another_curriculum_asks_before_it_switches(page, odd):
    cockpit = Cockpit(odd).choose("k", "k-top")
    log_in(page, cockpit, "/?l=l&goal=e")
    sees(page, "Switch the curriculum?")
    assert cockpit.get()["curriculum"]["curriculumId"] == "k"
    dialog(page).get_by_role("button", name="Switch").click()
    expect(page.get_by_alt_text("A figure")).to_have_js_property("naturalWidth", 90)
    assert "Secret" not in page.content()


def test_a_formula_wider_than_a_phone_scrolls_within_its_text(new_page, odd):
    page = new_page(viewport={"width": 360, "height": 740})
    log_in(page, Cockpit(odd).choose("l", "top"), "/?l=l&goal=e")
    expect(page.locator(".task .prose")).to_have_attribute("tabindex", "0")
    check_screen(page)


def test_equations_are_aligned_and_a_cancelled_term_is_struck_out(page, odd):
    log_in(page, Cockpit(odd).choose("l", "top"), "/?l=l&goal=hard")
    expect(page.locator("menclose")).not_to_have_css("background-image", "none")
    first, second = page.locator("mo", has_text="=").all()
    assert first.bounding_box()["x"] == pytest.approx(second.bounding_box()["x"], abs=1)


def test_markup_in_a_curriculum_stays_text(new_page, odd):
    page = new_page(bypass_csp=True)  # The page must be safe before the policy has to step in.
    log_in(page, Cockpit(odd).choose("l", "top"))
    expect(page.locator(".hero")).to_contain_text(SCRIPT)
    go_to(page, "Goals")
    press(page.locator(".tree"), SCRIPT)
    expect(dialog(page).get_by_role("heading")).to_have_text(SCRIPT)
    expect(dialog(page).locator(".prose")).to_contain_text(SCRIPT)
    assert page.locator("body script, img[src=x]").count() == 0
    page.keyboard.press("Escape")
    go_to(page, "Cards")
    press(page, "Practise cards", "Show answer")
    sees(page, f"{SCRIPT}!")
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_view_is_accessible_and_fits_the_screen(new_page, live, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    cockpit, chat = demo_learner(live)
    chat.master("math-derivative")
    page.goto(live.address)
    sees(page, "Get started")
    check_screen(page, [scheme])
    log_in(page, cockpit)
    check_screen(page, [scheme])
    for clicks, text in [
        (["Goals", "Differentiation"], "Zeros of polynomials"),
        (["Exam: flood"], "A stream rises"),
        (["Close", "Cards"], "Passed with the coach"),
        (["Practise cards", "Show answer"], "Again"),
        (["Finish", "Course"], "Your choices"),
        (["Account"], "Running chats"),
        (["Save or show my key"], "Keep your key safe"),
    ]:
        press(page, *clicks)
        sees(page, text)
        check_screen(page, [scheme])


def test_a_dialog_gives_the_focus_back_to_its_goal(page, live):
    log_in(page, demo_learner(live)[0])
    open_goal(page, "Vectors in space")
    press(page, "Make it my current goal")
    expect(dialog(page).locator(".status")).to_have_text("Current goal")
    page.keyboard.press("Escape")
    expect(page.locator("[data-key=goal-math-vectors]")).to_be_focused()
