"""Rules 10, 20 and 24: exams, decks, pictures and links."""

import unicodedata

import pytest

from tests.curriculum.findings import found, only
from tests.support.curricula import deck, exam_goal, goal, landscape, load, memory_goal, write

TAGGED = deck("1", "2", "3", tags={"1": ["select:a", "x"], "2": ["y"], "3": ["select:b", "y"]})
PICTURE = "/assets/goal-visualizations/bär.svg"
STEPS = [{"points": 4}]


def load_goal(folder, source, **files):
    catalogue = load(folder, landscape("L", goal("top", "g"), source), **files)
    return catalogue.landscapes["L"].goals["g"], catalogue


@pytest.mark.parametrize(
    ("tags", "card_ids"),
    [
        (["select:b", "select:a"], "13"),
        (["select:a", "y"], "1"),
        (["y"], "23"),
        (["other"], "123"),
        ([], "123"),
        (["select:A"], ""),
    ],
)
def test_tags_select_cards_in_deck_order(tmp_path, tags, card_ids):
    loaded, catalogue = load_goal(tmp_path, memory_goal("g", "d.json", tags=tags), d=TAGGED)
    assert [card.id for card in loaded.cards] == list(card_ids)
    assert found(catalogue) == ([] if card_ids else [("no-cards", "00.json/goals/1")])


@pytest.mark.parametrize("source", ["/data/d.json", "decks\\d.json", " d.json "])
def test_only_a_decks_file_name_counts(tmp_path, source):
    assert len(load_goal(tmp_path, memory_goal("g", source), d=TAGGED)[0].cards) == 3


@pytest.mark.parametrize("source", ["gone.json", "https://example.org/d.json", ""])
def test_a_missing_deck_leaves_the_goal_without_cards(tmp_path, source):
    loaded, catalogue = load_goal(tmp_path, memory_goal("g", source), d=TAGGED)
    assert (loaded.cards, only(catalogue, "missing-deck").goal_title) == ((), "Title of g")


def test_the_first_deck_with_a_name_wins(tmp_path):
    write(tmp_path / "later", d=deck("other"))
    loaded, catalogue = load_goal(tmp_path, memory_goal("g", "d.json"), d=TAGGED)
    assert (len(loaded.cards), found(catalogue)) == (3, [("duplicate-file", "later/d.json")])


def test_the_base_deck_decides_the_cards_and_ids_find_their_translations(tmp_path):
    source = goal("g", extendedData={"vocabularySource": "d.json", "vocabularySourceEn": "e.json"})
    base = deck("1", "2", "3")
    base["cards"][2]["frontEn"] = "beside"
    english = {"cards": [{"id": id_, "front": "apart", "back": "b"} for id_ in (9, 2)]}
    cards = load_goal(tmp_path, source, d=base, e=english)[0].cards
    assert [card.front("en") for card in cards] == ["1?", "apart", "beside"]
    assert [card.front("de") for card in cards] == ["1?", "2?", "3?"]


def test_faulty_cards_are_reported_and_numbers_are_text(tmp_path):
    good = {"id": 0, "front": 0.5, "back": 0}
    cards = [good, good | {"id": "0"}, good | {"id": None}, good | {"id": 1, "back": " "}]
    loaded, catalogue = load_goal(tmp_path, memory_goal("g", "d.json"), d={"cards": cards})
    assert [(c.id, c.front.base, c.back.base) for c in loaded.cards] == [("0", "0.5", "0")]
    assert found(catalogue) == [
        ("duplicate-id", "d.json/cards/1"),
        ("incomplete-card", "d.json/cards/2"),
        ("incomplete-card", "d.json/cards/3"),
    ]


@pytest.mark.parametrize(
    ("change", "gap"),
    [
        ({"reviewStatus": "draft"}, 'reviewStatus is "draft"'),
        ({"taskContent": " "}, "no task"),
        ({"solutionContent": None}, "no solution"),
        ({"scoring": {"maxPoints": 0, "passingPoints": 1, "steps": STEPS}}, "maxPoints"),
        ({"scoring": {"maxPoints": 4, "steps": STEPS}}, "passingPoints"),
        ({"scoring": {"maxPoints": 4, "passingPoints": 1}}, "no scoring step"),
        ({"taskContent": "Eine materialgestützte J10-Übungsaufgabe, 1."}, "placeholder"),
        ({"taskContent": "Eine integrative  Sek I Abschlussaufgabe"}, "placeholder"),
        ({"taskContent": "Die Übungsaufgabe verbindet alles."}, "placeholder"),
        ({"taskContent": "Rechne.", "solutionContent": "Die Lösung zeigt es."}, "placeholder"),
    ],
)
def test_an_exam_that_is_not_ready_says_why(tmp_path, change, gap):
    loaded, catalogue = load_goal(tmp_path, exam_goal("g", examData=change))
    assert (loaded.exam, found(catalogue)) == (
        None,
        [("exam-not-ready", "00.json/goals/1/examData")],
    )
    assert gap in catalogue.findings[0].message


@pytest.mark.parametrize(
    "change",
    [
        {"reviewStatus": " Released "},
        {"reviewStatus": ""},
        {"taskContent": "Die Übungsaufgabe verbindet: a) rechne."},
        {"taskContent": "Rechne 12 aus.", "solutionContent": "Die Lösung zeigt es."},
    ],
)
def test_an_exam_is_ready(tmp_path, change):
    assert load_goal(tmp_path, exam_goal("g", examData=change))[0].exam.max_points == 4


@pytest.mark.parametrize(
    ("source", "field"),
    [
        (exam_goal("g", contains=["a"]), "examData"),
        (memory_goal("g", "d.json", contains=["a"]), "extendedData"),
        (exam_goal("g", extendedData={"vocabularySource": "d.json"}), "extendedData"),
        (goal("g", nodeKind="exma"), "nodeKind"),
    ],
)
def test_material_that_a_goal_cannot_use_is_reported(tmp_path, source, field):
    catalogue = load(tmp_path, landscape("L", goal("top", "g", "a"), source, goal("a")))
    assert found(catalogue) == [("ignored-field", f"00.json/goals/1/{field}")]


def test_applicability_takes_single_values_and_overrides(tmp_path):
    overrides = {"applicabilityOverrides": {"year": ["12"], "state": "North"}}
    loaded, _ = load_goal(tmp_path, goal("g", applicability={"year": 11}, extendedData=overrides))
    assert loaded.applicability == {"year": {"11", "12"}, "state": {"north"}}


def load_picture(tmp_path, **change):
    folder = tmp_path / "curricula"
    pictures = folder / "assets" / "goal-visualizations"
    pictures.mkdir(parents=True)
    for path in [pictures / unicodedata.normalize("NFD", "bär.svg"), tmp_path / "outside.svg"]:
        path.write_text("<svg/>")
    (pictures / "page.html").write_text("")
    (pictures / "link.svg").symlink_to(tmp_path / "outside.svg")
    link = {"type": "goal-visualization", "resourceType": "image", "skillpilotId": "g"}
    return load_goal(folder, goal("g", resourceLinks=[link | {"url": PICTURE} | change]))


def test_a_valid_picture_counts_and_only_images_inside_assets_are_published(tmp_path):
    loaded, catalogue = load_picture(tmp_path)
    assert (loaded.picture.url, list(catalogue.assets)) == (PICTURE, [PICTURE])


@pytest.mark.parametrize(
    "change",
    [
        {"resourceType": "video"},
        {"skillpilotId": "other"},
        {"url": "https://example.org/a.svg"},
        {"url": f"{PICTURE}?v=1"},
        *(
            {"url": f"/assets/goal-visualizations/{name}"}
            for name in ["gone.svg", "page.html", "link.svg", "../goal-visualizations/bär.svg"]
        ),
    ],
)
def test_an_invalid_picture_changes_nothing_else(tmp_path, change):
    loaded, catalogue = load_picture(tmp_path, **change)
    assert (loaded.picture, loaded.resources) == (None, ())
    assert found(catalogue) == [("missing-picture", "00.json/goals/1/resourceLinks/0")]


def test_links_are_kept_once_and_only_if_they_can_be_opened(tmp_path):
    web = {"url": "https://example.org/a"}
    links = [web, web, {"type": "license", "url": "https://example.org/l"}, {"url": "notes.pdf"}]
    loaded, catalogue = load_goal(tmp_path, goal("g", resourceLinks=links))
    assert [each.url for each in loaded.resources] == [web["url"]]
    assert found(catalogue) == [("unusable-link", "00.json/goals/1/resourceLinks/3")]
