"""Export and import."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.cockpit import Cockpit, demo_learner, pass_all_cards
from tests.support.curricula import goal, landscape, write
from tests.support.learner_exports import ADDRESS, EMPTY, MASTERY, THEN, marked


@pytest.fixture(scope="module")
def studied(server):
    """The tests share this learner, so they change the progress of copies only."""
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    pass_all_cards(chat, "math-cards")
    cockpit.rate("math-cards", cockpit.export()["cards"][0]["cardId"], "easy")
    chat.call("activate", goalId="math-zeros")
    return cockpit


def test_an_import_brings_back_everything_marked_as_imported(server, studied):
    copy = Cockpit(server)
    assert copy.get()["phase"] == "choosing_curriculum"
    receipt = copy.call("POST", "import", studied.get("export/v3"))
    assert receipt == {"masteries": 2, "cards": 8, "reviews": 9}
    assert copy.export() == marked(studied.export()) != studied.export()
    assert copy.statuses() == studied.statuses()
    assert copy.get("goal", goalId="math-derivative")["imported"] is True


def test_the_receipt_counts_what_this_server_does_not_know(server, studied):
    export, copy = studied.export(), Cockpit(server).choose("demo")
    export["masteries"][0]["goalId"] += "x"
    export["masteries"] *= 2
    for card, field in zip(export["cards"], ("cardId", "goalId", "landscapeId"), strict=False):
        card[field] += "x"
    receipt = copy.call("POST", "import", export | {"curriculumId": "elsewhere"}, course="own")
    assert (receipt["masteries"], receipt["unknownMasteries"]) == (2, 1)
    assert (receipt["cards"], receipt["unknownCards"]) == (8, 3)
    assert copy.get()["curriculum"]["curriculumId"] == "demo"


def test_an_imported_pass_stays_marked_when_its_card_is_practised(server, studied):
    copy = Cockpit(server)
    copy.call("POST", "import", studied.export())
    copy.rate("math-cards", copy.export()["cards"][0]["cardId"], "good")
    assert all(card["imported"] for card in copy.export()["cards"])


def test_an_export_holds_no_id_and_no_session(server, studied):
    session = server.chat(studied.learner).session
    text = studied.send("GET", "export/v3").text
    handle = studied.get("account")["sessions"][0]["handle"]
    assert not any(secret in text for secret in (studied.learner, session, handle))


def test_an_export_covers_other_curricula_and_goals_that_have_left(start, tmp_path):
    other = landscape("k", goal("k-top", "b"), goal("b"))
    server = start(curricula=write(tmp_path, landscape("l", goal("top", "a"), goal("a")), other))
    cockpit = Cockpit(server).choose("l", "top")
    server.chat(cockpit.learner).master("a")
    server.chat(cockpit.choose("k", "k-top").learner).master("b")
    export = Cockpit(start(curricula=write(tmp_path, other)), cockpit.learner).export()
    assert [each["goalId"] for each in export["masteries"]] == ["b", "a"]
    assert [each["curriculumId"] for each in export["enrollments"]] == ["k", "l"]


def test_an_import_goes_only_where_there_is_no_progress(server, studied):
    before = studied.export()
    assert studied.send("POST", "import", EMPTY | {"masteries": [MASTERY]}).status_code == 409
    assert studied.export() == before
    only_set_up, _ = demo_learner(server)
    assert only_set_up.get("account")["canImport"]
    only_set_up.call("POST", "import", before)
    assert only_set_up.export() == marked(before)


def test_a_time_with_an_offset_keeps_its_instant(server):
    cockpit, local = Cockpit(server), {"masteredAt": "2024-03-01T15:30:00.123456+05:30"}
    cockpit.call("POST", "import", EMPTY | {"masteries": [MASTERY | local]})
    assert cockpit.export()["masteries"][0]["masteredAt"] == THEN


def test_of_two_entries_for_one_thing_the_later_is_kept(server, studied):
    export, copy = studied.export(), Cockpit(server)
    earlier = [each | {"masteredAt": THEN} for each in export["masteries"]]
    doubled = {name: export[name] * 2 for name in ("enrollments", "cards")}
    copy.call("POST", "import", export | doubled | {"masteries": earlier + export["masteries"]})
    assert copy.export() == marked(export)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"formatVersion": "4"}, "formatVersion"),
        ({"curriculumId": "a\0b"}, "curriculumId"),
        ({"masteries": [MASTERY | {"goalId": "a\nb"}]}, "masteries.0.goalId"),
        *(
            ({"masteries": [MASTERY | {"masteredAt": time}]}, "masteries.0.masteredAt")
            for time in (
                "0000-01-01T00:00:00Z",
                "9999-12-31T23:59:59Z",
                "8999-12-31T23:59:59-23:00",
                "2016-12-31T23:59:60Z",
                "2025-02-30T00:00:00Z",
                "2025-01-01T00:00:00",
            )
        ),
    ],
)
def test_a_faulty_export_is_refused_with_the_place_of_the_fault(server, change, field):
    response = Cockpit(server).send("POST", "import", EMPTY | change)
    assert response.status_code == 400
    assert field in response.json()["message"]


@pytest.mark.parametrize("stability", [0, -1, 1e308, 10**400])
def test_a_stability_that_would_break_a_review_is_refused(server, studied, stability):
    export = studied.export()
    export["cards"][0]["schedule"]["stability"] = stability
    refused = Cockpit(server).send("POST", "import", export)
    assert refused.status_code == 400 and "cards.0.schedule.stability" in refused.json()["message"]


def test_ids_too_long_for_a_database_key_are_refused(server, studied):
    export = studied.export()
    export["cards"][0] |= dict.fromkeys(["landscapeId", "goalId", "cardId"], "😀" * 255)
    assert "cards.0" in Cockpit(server).send("POST", "import", export).json()["message"]


@pytest.mark.parametrize("time", ["1000-01-01T00:00:00+00:00", "8999-12-31T23:59:59.999999999Z"])
@pytest.mark.parametrize("stability", [0.001, 1e30])
def test_the_extremes_of_the_format_can_be_shown_reviewed_and_exported(
    server, studied, time, stability
):
    export, copy = studied.export(), Cockpit(server)
    export["masteries"][0]["masteredAt"] = time
    export["enrollments"][0]["scope"].append("\0")
    for number, card in enumerate(export["cards"]):
        state = ["learning", "review", "relearning"][number % 3]
        card["schedule"] |= {"state": state, "step": 100 * (number % 2), "stability": stability}
        card["schedule"] |= {"dueAt": time, "reviewedAt": time}
    copy.call("POST", "import", export)
    assert copy.get("history")["days"][-1]["mastered"] == 2
    assert copy.get("round", goalId="math-cards")["deck"]["new"] == 0
    for number, card in enumerate(export["cards"]):
        copy.rate("math-cards", card["cardId"], ["again", "hard", "good", "easy"][number % 4])
    assert Cockpit(server).call("POST", "import", copy.export())["reviews"] == 17


def test_200_000_reviews_survive_an_import_and_an_export(start):
    first = datetime(2020, 1, 1, tzinfo=UTC)
    times = [f"{first + timedelta(hours=n):%Y-%m-%dT%H:%M:%SZ}" for n in range(100)]
    reviews = [
        {"reviewedAt": t, "rating": "hard", "verified": False, "imported": True} for t in times
    ]
    logs = [ADDRESS | {"cardId": f"c{n}", "reviews": reviews} for n in range(2000)]
    cockpit = Cockpit(start())
    # The slow reference validator stays out: the equality below says more than it could.
    cockpit.server.http.event_hooks["response"].clear()
    response = cockpit.send("POST", "import", content=json.dumps(EMPTY | {"reviewLogs": logs}))
    assert response.json()["reviews"] == 200_000
    assert cockpit.export()["reviewLogs"] == logs
