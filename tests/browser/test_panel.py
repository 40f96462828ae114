"""The panel's five jobs, in a host that is built on the official `AppBridge`."""

from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest
import time_machine
from PIL import Image
from playwright.sync_api import expect

from tests.browser.looks import serious_faults
from tests.browser.pages import press, sees
from tests.browser.panel_host import NARROW, Host
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.classroom import Teacher
from tests.support.curricula import flow, goal, group, landscape, memory_goal, write
from tests.support.exams import TASK, Candidate, write_course
from tests.support.exercises import demo_exercises
from tests.support.local import local_chat
from tests.support.panel import ACT, GET, KEY, Panel

BEFORE_CARDS = BEFORE_DEMO_EXAM[:3]
SCRIPT = " f'(x) = 3x²\n<b>so</b> x = 2\n"


@pytest.fixture
def open_host(new_page, other_site, live):
    def opened(chat=None, page=None):
        chat = chat or live.chat()
        if chat.session:
            [listed] = live.rpc("resources/list").json()["result"]["resources"]
            read = live.rpc("resources/read", {"uri": listed["uri"]}).json()["result"]
            html = read["contents"][0]["text"]
        else:
            [listed] = chat.portal.call(chat.client.list_resources).resources
            html = chat.portal.call(chat.client.read_resource, listed.uri).contents[0].text
        return Host(page or new_page(**NARROW), other_site, chat, html)

    return opened


@pytest.fixture
def host(open_host):
    host = open_host()
    host.chat.set_up_demo()
    return host


def tap(panel, *names):
    """By keyboard, since the shield against a double tap would make each click wait."""
    for name in names:
        panel.get_by_role("button", name=name).first.press("Enter")


def answer(panel, text):
    panel.get_by_role("textbox").fill(text)
    panel.get_by_role("textbox").press("Enter")


def key_now(host):
    lesson = Panel(host.chat).get()["lesson"]
    return demo_exercises()[lesson["goal"]["goalId"]][lesson["exercise"]["exerciseId"]].answer("en")


def check_looks(host):
    frame = host.frame.element_handle().content_frame()
    for theme in ("dark", "light"):
        host.page.evaluate("t => setTheme(t)", theme)
        expect(frame.locator("html")).to_have_css("color-scheme", theme)
        assert not serious_faults(frame), theme
    assert frame.evaluate("document.documentElement.scrollWidth") <= 320


def choose_a_goal(host, look):
    panel = host.show()
    sees(panel, "What would you like to learn?")
    look(host)
    while question := Panel(host.chat).get().get("question"):
        options = question["options"]
        wanted = [e for e in options if e.get("endsQuestion") or "derivative" in e["id"]] or options
        count = len(host.writes)
        with_title = panel.get_by_role("heading", name=question["title"])
        expect(with_title).to_be_visible()
        button = panel.get_by_role("button", name=wanted[0]["label"]).first.element_handle()
        button.press("Enter")
        button.wait_for_element_state("hidden")
        assert len(host.writes) == count + 1
    sees(panel, "If the chat stays quiet")
    assert host.chat.context()["activeGoal"]["goalId"] == "math-derivative"


def see_the_goal(host, look):
    context = host.chat.context()
    panel = host.show()
    picture = panel.get_by_role("img", name=context["goalVisualization"]["altText"])
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert picture.evaluate("each => each.decode().then(() => each.naturalWidth)")
    sees(panel, f"0 of {context['progress']['totalAtomic']} goals")
    look(host)


def do_the_exercises(host, look):
    panel = host.show(host.chat.raw("activate", goalId="math-zeros", redirect=True))
    tap(panel, "Do the exercises")
    answer(panel, "987")
    tap(panel, "Hint", "Show solution")
    sees(panel, "Have the coach explain it")
    look(host)
    while Panel(host.chat).get().get("lesson"):
        key = key_now(host)
        tap(panel, "Continue")
        expect(panel.get_by_role("textbox")).to_be_editable()
        answer(panel, key)
        expect(panel.locator("[data-verdict=right]")).to_be_visible()
    tap(panel, "Continue")
    sees(panel, "is mastered and checked")
    look(host)
    assert host.chat.context()["recap"]["mastered"][0]["goalId"] == "math-zeros"


def rate_the_cards(host, look):
    host.chat.master("math-derivative", "math-power-rule")
    panel, count = host.show(), Panel(host.chat).get()["cardsUp"]
    tap(panel, f"Practise {count} cards")
    for done in range(count):
        sees(panel, f"{done} of {count} today")
        host.page.keyboard.press("Space")
        expect(panel.locator(".back")).to_be_focused()
        if not done:
            look(host)
        host.page.keyboard.press("4")
    sees(panel, f"You have practised {count} cards today")
    tap(panel, "Go on with the coach")
    assert host.chat.context()["recap"]["cardsPractisedToday"] == count


def hand_in_the_exam(host, look):
    host.chat.master(*BEFORE_DEMO_EXAM[3:])
    host.show(opened := host.chat.raw("activate", goalId="math-exam")).get_by_role("textbox").fill(
        SCRIPT
    )
    look(host)
    host.heard("state")
    panel = host.show(opened)  # The host has taken the panel down, and renders it again.
    expect(panel.get_by_role("textbox")).to_have_value(SCRIPT)
    tap(panel, "Hand in", "Yes, hand in")
    sees(panel, "Receipt")
    look(host)
    handed_in = host.chat.call("evaluation", goalId="math-exam")["handIn"]
    assert handed_in["learnerAnswer"] == SCRIPT
    assert panel.locator(".receipt code").text_content() in str(handed_in)


JOBS = choose_a_goal, see_the_goal, do_the_exercises, rate_the_cards, hand_in_the_exam


@pytest.mark.parametrize("strips_results", [False, True], ids=["whole", "stripped"])
@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_every_job(open_host, live, tmp_path, transport, strips_results):
    def play(chat):
        host = open_host(chat)
        host.strips_results, host.takes_messages = strips_results, not strips_results
        look = check_looks if transport == "http" and not strips_results else lambda host: None
        for job in JOBS:
            job(host, look)
        if host.takes_messages:
            assert [each.split()[2] for each in host.heard("messages")] == [
                "chosen",
                "practised",
                "finished",
            ]
            assert len(host.heard("context")) == len(host.writes)

    if transport == "http":
        play(live.chat())
    else:
        with local_chat(tmp_path, "--lang", "en") as chat:
            play(chat)


def moments(host):
    """Each job's screen, the taps that write, and what the chat does instead of them."""
    chat = host.chat
    chat.master(*BEFORE_CARDS)
    yield [], ["Tangent"], lambda: chat.call("activate", goalId="math-tangent-line")
    yield ["Do the exercises"], ["Hint"], lambda: chat.call("mastery", goalId="math-tangent-line")
    other = Panel(chat)
    rate = lambda: other.act(other.get("cards")["reference"], "easy")  # noqa: E731
    yield ["Practise", "Show answer"], ["Good"], rate
    chat.master(*BEFORE_DEMO_EXAM[4:])
    chat.call("activate", goalId="math-exam")
    yield ["on paper"], ["Yes, it is"], lambda: chat.call("mastery", goalId="math-exam")


def test_a_host_that_refuses_every_call_loses_no_room(host):
    host.refuses = lambda name: True
    for _, _, go_on in moments(host):
        host.calls.clear()
        host.show()
        host.takes_no_room()
        go_on()


def test_a_host_that_refuses_a_write_says_so_and_the_chat_goes_on(host):
    host.refuses = lambda name: name == ACT
    for opening, saving, go_on in moments(host):
        tap(panel := host.show(), *opening, *saving)
        sees(panel, "Your chat app did not pass this on")
        go_on()


def test_a_panel_far_up_in_the_chat_loads_the_present_state_and_writes_nothing(host):
    for opening, saving, go_on in moments(host):
        tap(panel := host.show(), *opening)
        expect(panel.get_by_role("button", name=saving[0])).to_be_visible()
        go_on()
        tap(panel, *saving)
        sees(panel, "Something has changed in the meantime")
    assert host.writes == []


def test_an_old_result_that_is_rendered_again_shows_the_present_state(host):
    old = host.chat.raw("activate", goalId="math-vectors")
    old["_meta"] = {KEY: Panel(host.chat).get()}
    host.chat.call("mastery", goalId="math-vectors")
    for opening, saving, go_on in moments(host):
        tap(panel := host.show(old), *opening)
        expect(panel.get_by_role("button", name=saving[0])).to_be_visible()
        go_on()


def test_a_double_tap_and_a_lost_reply_rate_one_card_each(host):
    host.chat.master(*BEFORE_CARDS)
    press(panel := host.show(), "Practise", "Show answer")
    panel.get_by_role("button", name="Good").dblclick()
    sees(panel, "1 of")
    host.loses_replies = 1
    press(panel, "Show answer", "Good")
    sees(panel, "Your chat app did not pass this on")
    press(panel, "Good")
    sees(panel, "2 of")
    assert host.writes == ["good"] * 3
    assert host.chat.context()["recap"]["cardsPractisedToday"] == 2


def open_the_exam(host, text):
    host.chat.master(*BEFORE_DEMO_EXAM)
    panel = host.show(host.chat.raw("activate", goalId="math-exam"))
    panel.get_by_role("textbox").fill(text)
    return panel


def test_a_refused_hand_in_names_its_cause_and_leaves_the_field(open_host, server, monkeypatch):
    (host := open_host(server.chat())).chat.set_up_demo()
    panel = open_the_exam(host, "An hour's work")
    with monkeypatch.context() as patch:
        patch.setattr("skillpilot.coach.runtime.exams.MAX_KEPT_ANSWERS", 0)
        tap(panel, "Hand in", "Yes, hand in")
        expect(panel.locator(".notice")).to_contain_text("answers are kept already")
    expect(panel.locator(".notice")).to_be_focused()
    tap(panel, "Hand in", "Yes, hand in")
    sees(panel, "Receipt")
    handed_in = host.chat.call("evaluation", goalId="math-exam")["handIn"]
    assert handed_in["learnerAnswer"] == "An hour's work"


def test_a_draft_can_be_the_next_attempt_if_another_was_marked_meanwhile(host):
    panel, other = open_the_exam(host, "An hour's work"), Panel(host.chat)
    other.act(other.get()["reference"], "on_paper")
    host.chat.call("mastery", goalId="math-exam", outcome="not_yet")
    tap(panel, "Hand in", "Yes, hand in")
    sees(panel, "counts as a retake")
    expect(panel.get_by_role("textbox")).to_have_value("An hour's work")
    assert host.writes == []


def test_a_draft_outlasts_its_session(open_host, server):
    (host := open_host(server.chat())).chat.set_up_demo()
    panel = open_the_exam(host, "An hour's work")
    with time_machine.travel(datetime.now(UTC) + timedelta(days=40)):
        server.forget_tokens()
        host.chat = server.resume(host.chat.session)
        tap(panel, "Hand in", "Yes, hand in")
        sees(panel, "Copy your answer first")
        host.heard("state")
        (again := host.show()).get_by_text("This text was not handed in").press("Enter")
        sees(again, "An hour's work")
    server.forget_tokens()


def test_a_slow_result_replaces_an_exercise_that_nobody_has_begun(host):
    panel = host.show(host.chat.raw("activate", goalId="math", purpose="placement"))
    sees(panel, "Step 1 of")
    host.finish(host.chat.raw("mastery", goalId=host.chat.context()["activeGoal"]["goalId"]))
    sees(panel, "Step 2 of")


def test_a_miss_that_ends_its_step_has_its_solution_after_a_pause(host):
    host.page.clock.install()
    panel = host.show(host.chat.raw("activate", goalId="math", purpose="placement"))
    answer(panel, "987")
    expect(panel.locator("[data-verdict=wrong]")).to_be_visible()
    host.page.clock.fast_forward("02:00")
    tap(panel, "Show solution")
    expect(panel.locator(".solution")).to_be_focused()


def test_a_late_reply_leaves_the_focus_in_the_chat(host):
    tap(panel := host.show(host.chat.raw("activate", goalId="math-zeros")), "Do the exercises")
    expect(panel.get_by_role("textbox")).to_be_focused()
    host.page.evaluate("""() => {
        const [field, send] = [document.body.appendChild(document.createElement("input")), forward];
        window.forward = (...call) => (field.focus(), send(...call));
    }""")
    tap(panel, "Hint")
    expect(panel.locator(".hint")).to_be_visible()
    expect(host.page.locator("input")).to_be_focused()


def test_an_exam_that_the_chat_has_left_is_handed_in_once_the_retake_is_told(host):
    panel = open_the_exam(host, "An hour's work")
    host.chat.call("activate", goalId="math-vectors", redirect=True)
    tap(panel, "Hand in", "Yes, hand in")
    sees(panel, "counts as a retake")
    assert host.writes == []
    tap(panel, "Hand in", "Yes, hand in")
    sees(panel, "Receipt")
    assert "(goal math-exam) was handed in" in host.chat.context()["instruction"]


def test_an_exam_that_is_held_back_meanwhile_names_its_date(open_host, start, tmp_path):
    server = start(curricula=write_course(tmp_path))
    class_ = Teacher(server).open_class(curriculum_id="l")
    (otter := Candidate(server, class_.join("Otter").learner)).open()
    (panel := open_host(otter.chat).show()).get_by_role("textbox").fill("An hour's work")
    terms = {"needsReceipt": False, "opensOn": class_.in_days(5), "timeZone": "UTC"}
    class_.call("PUT", "exams", {"goalId": "e"} | terms)
    tap(panel, "Hand in", "Yes, hand in")
    sees(panel, "The class holds this exam back until")
    expect(panel.get_by_role("textbox")).to_have_value("An hour's work")
    held = Panel(otter.chat).raw(GET, show="exam", about="e")
    assert held["isError"] and TASK not in str(held)


def test_without_view_state_the_tab_keeps_a_draft_for_its_own_chat(host, live):
    host.sandbox = "allow-scripts allow-same-origin"
    open_the_exam(host, "Mine")
    for chat, draft in ((host.chat, "Mine"), (live.chat(host.chat.learner), "")):
        host.heard("state")
        host.page.evaluate("heard.state = null")
        host.chat = chat
        expect(host.show().get_by_role("textbox")).to_have_value(draft)


def test_a_placement_runs_to_its_end_without_the_model(host):
    panel = host.show(host.chat.raw("activate", goalId="math", purpose="placement"))
    for step in range(1, 16):
        sees(panel, f"Step {step} of")
        tap(panel, "I don't know")
        expect(panel.locator(".solution")).to_be_visible()
        tap(panel, "Continue")
        if "lesson" not in Panel(host.chat).get():
            break
    sees(panel, "The best place to begin “Mathematics”")


def test_an_exercise_outlasts_a_long_pause(host):
    host.page.clock.install()
    tap(panel := host.show(host.chat.raw("activate", goalId="math-zeros")), "Do the exercises")
    key = key_now(host)
    answer(panel, "987")
    expect(panel.locator("[data-verdict=wrong]")).to_be_visible()
    host.page.clock.fast_forward("30:00")
    host.calls.clear()
    answer(panel, key)
    expect(panel.locator("[data-verdict=right]")).to_be_visible()
    assert host.calls[0][1].get("about"), "It has loaded the state first."


def course_with_a_card(folder, pictures):
    front = " ".join(f"![{name.split('.')[0]}](/assets/{name})" for name in pictures)
    course = landscape("course", goal("top", "cards"), memory_goal("cards", "deck.json"))
    write(folder, course, deck={"cards": [{"id": "one", "front": front, "back": "Blue"}]})
    (folder / "assets").mkdir()
    for name, content in pictures.items():
        (folder / "assets" / name).write_bytes(content)
    return folder


def colour_in_the_middle(element):
    shot = Image.open(BytesIO(element.screenshot())).convert("RGB")
    return shot.getpixel((shot.width // 2, shot.height // 2))


@pytest.mark.parametrize("images", ["data:", "'none'"])
def test_a_cards_pictures_show_and_run_no_script(browser, open_host, start, tmp_path, images):
    Image.new("RGB", (200, 100), "#00f").save(photo := BytesIO(), "PNG")
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" viewBox="0 0 2 1">'
        '<rect width="2" height="1" fill="#00f"/>'
        '<script>document.querySelector("rect").remove()</script></svg>'
    )
    files = {"photo.png": photo.getvalue(), "drawing.svg": drawing.encode(), "torn.png": b"?"}
    server = start(curricula=course_with_a_card(tmp_path, files))
    (chat := server.chat()).call("curriculum", curriculumId="course")
    chat.call("scope", goalIds=["top"])
    with browser.new_page(**NARROW) as page:  # Here the policy is meant to be violated.
        host = open_host(chat, page)
        host.images = images
        tap(panel := host.show(), "Practise")
        for name in ("photo", "drawing"):
            picture = panel.locator(f"[{'alt' if images == 'data:' else 'aria-label'}={name}]")
            assert any(colour_in_the_middle(picture) == (0, 0, 255) for _ in range(50)), name
        sees(panel, "torn")


def test_a_choice_that_leads_to_nothing_turns_to_the_coach(open_host, start, tmp_path):
    faulty = flow(group("level", 1, 1, "unknown"))
    write(
        tmp_path, landscape("course", goal("top", "one"), goal("one"), personalizationFlow=faulty)
    )
    host = open_host(start(curricula=tmp_path).chat())
    (panel := host.show()).locator(".choice").press("Enter")
    sees(panel, "If the chat stays quiet")
    assert len(host.heard("messages")) == 1


def test_with_nothing_to_offer_or_no_session_it_takes_no_room(open_host, start, live):
    reader = start(openai_coach_v1_writes_enabled=False).chat()
    for host in (open_host(reader), open_host(live.resume("none"))):
        host.show()
        host.takes_no_room()


def test_the_local_panel_needs_no_notification(open_host, tmp_path):
    with local_chat(tmp_path, "--lang", "de") as chat:
        panel = open_host(chat).show(notifies=False)
        sees(panel, "Was möchtest du lernen?")
        expect(panel.locator("html")).to_have_attribute("lang", "de")


def test_where_panels_share_an_origin_an_older_one_gives_way(host):
    host.sandbox = "allow-scripts allow-same-origin"
    sees(older := host.show(), "What would you like to learn next?")
    sees(host.show(host.chat.raw("activate", goalId="math-zeros")), "Do the exercises")
    tap(older, "Show SkillPilot here")
    sees(older, "Do the exercises")
