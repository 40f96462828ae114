import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.anki.packages import (
    ANSWER,
    CLOZE,
    PICTURE,
    REVERSED,
    Kind,
    Note,
    Result,
    package,
)

GOOD = Note(("good", "gut"))


def custom(question, answer, *fields):
    return Note(fields, Kind(((question, answer),), ("A", "B", "C")), deck="Words::Verbs")


def test_a_reversed_note_gives_two_cards_with_keys_of_their_own():
    result = Result(package(Note(("dog", "Hund"), REVERSED, [0, 1], guid="x")))
    assert result.sides == [("dog", "Hund"), ("Hund", "dog")]
    assert [card.key for card in result.cards] == ["anki:x:0", "anki:x:1"]


@pytest.mark.parametrize(
    ("question", "answer", "fields", "sides"),
    [
        ("{{A}}{{#C}} ({{C}}){{/C}}", "{{B}}", ("a", "b", "c"), ("a (c)", "b")),
        ("{{A}}{{#C}} ({{C}}){{/C}}", "{{B}}", ("a", "b", "<br> "), ("a", "b")),
        ("{{^C}}{{#B}}{{ A }}{{/B}}{{/C}}", "{{B}}", ("a", "b", ""), ("a", "b")),
        ("{{A}}", "{{A}}<hr id=answer>{{B}}", ("a", "b", ""), ("a", "b")),
        ("{{A}}", ANSWER + "{{B}}", ("a", "a<br>b", ""), ("a", "a\nb")),
        ("{{A}}", "{{B}}", ("taxi", "taxi", ""), ("taxi", "taxi")),
        ("{{A}}{{type:B}}", "{{A}}<hr id=answer>{{type:B}}", ("a", "a", ""), ("a", "a")),
        ("{{A}}{{type:B}}", ANSWER, ("a", "b", ""), ("a", "b")),
        ("{{A}}{{hint:C}}", ANSWER + "{{B}}", ("a", "b", "c"), ("a", "b\n\nc")),
        ("{{text:A}}", "{{edit:B}}", ("<b>a</b>", "b", ""), ("a", "b")),
        ("{{kanji:A}}", "{{furigana:A}} {{kana:A}}", ("日[ひ]", "", ""), ("日", "日(ひ) ひ")),
        ("{{Subdeck}}: {{A}}", "{{Deck}} {{Tags}}", ("a",), ("Verbs: a", "Words::Verbs verb")),
        ("{{=<% %>=}}<%A%>", "<!-- {{Gone}} -->{{B}}", ("a", "b", ""), ("a", "b")),
        ("{{text:A}}", "{{B}}", ("<style>p {}</style>a<!-- > c -->", "b", ""), ("a", "b")),
        ("{{A}}{{^CardFlag}}?{{/CardFlag}}", "{{B}}", ("a", "b", ""), ("a", "b")),
        ("{{A}}", "{{B}}", ("{{B}}", "b", ""), ("{{B}}", "b")),
    ],
)
def test_templates_are_filled_in(question, answer, fields, sides):
    result = Result(package(custom(question, answer, *fields)))
    assert (result.sides, result.remarks) == ([sides], [])


@pytest.mark.parametrize(
    ("text", "number", "front", "back"),
    [
        ("{{c1::a}} {{c2::b::verb}}", 2, "a **[verb]**", "a **b**"),
        ("{{c1::a}} b {{c1::c}}", 1, "**[...]** b **[...]**", "**a** b **c**"),
        ("{{c1::a {{c2::b}}}} c", 1, "**[...]** c", "**a b** c"),
        ("{{c1::a {{c2::b}}}} c", 2, "a **[...]** c", "a **b** c"),
        ("{{c1,3::a}} {{c2::b}}", 3, "**[...]** b", "**a** b"),
        ("habl{{c12::o}}", 12, "habl[...]", "habl**o**"),
        ("{{c1::a}}(b) {{c2::c", 1, "**[...]**(b) {{c2::c", "**a**(b) {{c2::c"),
        (r"\(x = {{c1::2^{3} }}\)", 1, r"\(x = [...]\)", r"\(x = 2^{3}\)"),
    ],
)
def test_cloze_deletions(text, number, front, back):
    assert Result(package(Note((text, ""), CLOZE, [number - 1]))).sides == [(front, back)]


@pytest.mark.parametrize(
    ("note", "remarks"),
    [
        (Note(("<br>", "b")), ["card.empty_front"]),
        (custom("Say: {{A}}", "{{B}}", "", "b"), ["card.empty_front"]),
        (Note(("a", "")), ["card.empty_back"]),
        (custom("{{A}}", "{{A}}<hr id=answer>{{B}}", "a", ""), ["card.empty_back"]),
        (Note(("a", "[sound:a.mp4]")), ["video", "card.empty_back"]),
        (custom("Listen: {{A}}", "{{B}}", "[sound:a.mp3]", "b"), ["sound", "card.only_media"]),
        (custom("{{tts en_US:A}}", "{{B}}", "a", "b"), ["speech", "card.only_media"]),
        (Note(('<img src="gone.png">', "b")), ["missing_picture", "card.only_media"]),
        (Note(("{{c1::a}}", ""), CLOZE, [1]), ["card.no_gap"]),
        (Note(("{{c1::image-occlusion:rect:left=.1}}", ""), CLOZE), ["card.occlusion"]),
        (Note(("a", "b"), cards=[7]), ["card.no_template"]),
        (Note(("a", "b"), cards=[]), ["no_cards"]),
        (custom("{{Gone}}", "{{B}}", "a", "b"), ["card.broken_template"]),
        (custom("{{#A}}{{A}}", "{{B}}", "a", "b"), ["card.broken_template"]),
        (Note(("a", "b" * 40_000)), ["card.too_long"]),
        (Note(("a", "<div>" * 100_000)), ["card.too_intricate"]),
        (Note(("a", "<ul><li>" * 500)), ["card.too_intricate"]),
    ],
)
def test_a_card_that_is_left_out_is_reported(note, remarks):
    result = Result(package(GOOD, note))
    assert (result.sides, result.remarks) == ([("good", "gut")], remarks)


@pytest.mark.parametrize(
    ("extra", "remark"),
    [
        ("[sound:a.mp3]", "sound"),
        ('<audio><source src="a.ogg"></audio>', "sound"),
        ('<video src="a.mp4"></video>', "video"),
        ("[anki:tts lang=en]a[/anki:tts]", "speech"),
        ("<script>go()</script>", "script"),
        ('<iframe src="https://example.org"></iframe>', "embedded"),
        ('<img src="a.tiff">', "files.picture_kind"),
    ],
)
def test_what_a_note_loses_is_reported_once(extra, remark):
    result = Result(package(Note((f"a{extra}", "b"), REVERSED, [0, 1]), media={"a.tiff": b"II"}))
    assert (result.sides, result.remarks) == ([("a", "b"), ("b", "a")], [remark])
    assert result.notices[0].origin.item.startswith("a")


def test_the_scripts_of_a_note_type_are_reported_once():
    note = custom("{{A}}<script>if (a) {{b}}</script>", "{{B}}", "a", "b")
    result = Result(package(note, note))
    assert (result.sides, result.remarks) == ([("a", "b")] * 2, ["type_script"])


@pytest.mark.parametrize(("third", "front"), [("c", "ac"), ("", "a")])
def test_a_condition_may_close_inside_a_script(third, front):
    note = custom("{{A}}{{#C}}{{C}}<script>go(); {{/C}}</script>", "{{B}}", "a", "b", third)
    assert Result(package(note)).sides == [(front, "b")]


@pytest.mark.parametrize(
    ("source", "name"), [(" a.png",) * 2, ("%20a.png", " a.png"), ("a.png ", "a.png")]
)
def test_a_space_may_stand_around_the_name_of_a_picture(source, name):
    result = Result(package(Note((f'<img src="{source}">', "b")), media={name: PICTURE}))
    assert (list(result.draft.pictures.values()), result.remarks) == ([PICTURE], [])


def test_a_picture_of_a_card_that_is_left_out_is_not_kept():
    note = Note(('<img src="a.png">', ""))
    assert Result(package(GOOD, note, media={"a.png": PICTURE})).draft.pictures == {}


PIECES = [
    *("{{A}}", "{{B}}", "{{#A}}", "{{/A}}", "{{^B}}", "{{/B}}", "{{cloze:A}}", "{{type:B}}"),
    *("{{furigana:A}}", "{{hint:B}}", "{{FrontSide}}", "{{c1::", "{{c2::", "::", "}}", "{{"),
    *("<b>", "</b>", "<table>", "<td>", "<tr>", "<ul>", "<li>", "<pre>", "<code>", "<sup>", "<!--"),
    *("<img src=", "<a href=http://a>", "<frameset>", "<svg>", "<", ">", '"', "&#0;", "&#xFDD1;"),
    *("\\(", "\\)", "[$]", "[/$]", "[latex]", "[/latex]", "[sound:", "]", "\0", "\ufdd10\ufdd1"),
]
ANYTHING = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)


@settings(max_examples=120, deadline=None)
@given(
    st.tuples(st.just("{{cloze:A}}{{B}}") | ANYTHING, st.just("{{A}}") | ANYTHING),
    st.tuples(ANYTHING, ANYTHING),
    st.lists(st.integers(-1, 2), min_size=1, max_size=3),
    st.booleans(),
)
def test_every_card_is_imported_or_reported(template, fields, cards, is_cloze):
    result = Result(package(GOOD, Note(fields, Kind((template,), ("A", "B"), is_cloze), cards)))
    left_out = [key for key in result.remarks if key.startswith("card.")]
    assert len(result.cards) + len(left_out) == 1 + len(cards)
    for side in (side for sides in result.sides for side in sides):
        assert side.strip()
        assert not any("\ufdd0" <= character <= "\ufdef" for character in side)
