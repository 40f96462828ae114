import pytest

from tests.importing.anki.packages import ANSWER, CLOZE, PICTURE, Kind, Note, Result, package

LATER = "{{A}} <span class=later>{{B}}</span>"


def card(css, question="{{A}}", answer=ANSWER + "{{B}}", fields=("one", "two"), **options):
    result = Result(
        package(Note(fields, Kind(((question, answer),), ("A", "B"), css=css)), **options)
    )
    return *result.sides[0], *result.remarks


@pytest.mark.parametrize("is_current", [True, False])
@pytest.mark.parametrize(
    "css",
    [
        ".later {display: NONE}",
        "/* } */ .x, .card1 span.later {visibility: hidden} .later:hover {visibility: visible}",
        "#qa .later {display: none} .later {display: inline}",
        ".later {display: none !important} #qa .later {display: inline}",
        "@media screen {.later {opacity: 0}}",
        ".card {--ink: #fff; background: white; .later {color: var(--ink)}}",
        ".later {color: transparent}",
        ".later {filter: blur(5px)}",
        ".later {font-size: 0}",
        ".later {max-height: 0; overflow: hidden}",
        "p:unknown {color: red} .later {position: absolute; left: -9999px}",
        '@import url("_my.css");',
    ],
)
def test_what_the_style_sheet_hides_is_not_on_the_front(css, is_current):
    media = {"_my.css": b'@import "_more.css";', "_more.css": b".later {display: none}"}
    assert card(css, LATER, media=media, is_current=is_current) == ("one", "two")


@pytest.mark.parametrize(
    "css",
    [
        ".later {display: none} .later {display: inline}",
        ".mobile .later, .nightMode .later, .card2 .later, .later:empty {display: none}",
        "@media print {.later {display: none}} @media (max-width: 9em) {.later {display: none}}",
        ".card {visibility: hidden} #qa, .later {visibility: visible}",
        ".later {opacity: 0; animation: appear 1s forwards}",
        ".later {opacity: 0.5; font-size: 0.8em} .later::after {display: none}",
        ".card {background: white} .later {color: white; background: linear-gradient(red, blue)}",
    ],
)
def test_what_the_style_sheet_shows_stays(css):
    assert card(css, LATER) == ("one two", "two")


@pytest.mark.parametrize(
    ("css", "question", "answer", "expected"),
    [
        ("", "<style>.later {display: none}</style>" + LATER, "{{B}}", ("one", "two")),
        ("span {display: none}", LATER, "{{A}}<br>{{B}}", ("one", "two")),
        ("span {display: none}", "<pre>{{A}}<span>{{B}}</pre>", "{{B}}", ("```\none\n```", "two")),
        (
            ".later {display: none}",
            "<table><tr><td>{{A}}<td>a<tr><td>b<td>c<tr class=later><td>{{B}}</table>",
            "{{B}}",
            ("| one | a |\n| --- | --- |\n| b | c |", "two"),
        ),
        (
            ".later {display: none} .back .later {display: block}",
            LATER,
            "<div class=back>{{FrontSide}}</div>",
            ("one", "two"),
        ),
        (".later {filter: blur(4px)}", LATER, "{{FrontSide}}", ("one", "one two")),
        ("i {display: none}", "{{A}}", "{{B}}<i>more</i>", ("one", "two", "hidden")),
        ("p {display: none}", "{{A}}", "Is: <p>{{B}}", ("one", "Is:\n\ntwo", "uncovered")),
        (
            "p {visibility: hidden}",
            "Say <p>{{A}}<script>show()</script>",
            "{{B}}",
            ("Say\n\none", "two", "type_script", "uncovered"),
        ),
        ("@import '_gone.css';", "<p>{{A}}", "{{B}}", ("one", "two", "style_sheet")),
        (".later::before {content: 'or '}", LATER, "{{B}}", ("one or two", "two")),
        (".later {display: block}", LATER, "{{B}}", ("one\ntwo", "two")),
        (".later {color: #c00}", LATER, "<p class=later>{{B}}", ("one **two**", "two")),
        (".later {font-style: italic}", LATER, "{{B}}", ("one _two_", "two")),
    ],
)
def test_styles_decide_what_a_side_shows(css, question, answer, expected):
    assert card(css, question, answer) == expected


@pytest.mark.parametrize("css", ["", Kind().css])
@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('a <span style="color: white">b</span>', ("Say a", "Say a b\n\ntwo", "faint")),
        ('a <font color="#fefefe">b</font>', ("Say a", "Say a b\n\ntwo", "faint")),
        ("<font color=white>a b</font>", ("Say a b", "two", "faint")),
        ("<p bgcolor=#444><font color=white>a</font> b", ("Say\n\na b", "two")),
        ('a <i style="color: white; background: #000 none">b</i>', ("Say a _b_", "two")),
    ],
)
def test_white_on_white_is_on_the_front_only_if_nothing_else_is(css, html, expected):
    assert card(css, "Say {{A}}", fields=(html, "two")) == expected


def test_a_note_type_for_dark_colours_keeps_its_text():
    assert card(".card {color: white} .later {color: red}", LATER) == ("one **two**", "two")


def test_a_picture_that_gives_the_answer_away_is_not_on_the_front():
    css, fields = (
        'img[src*="-blur"] + img {display: none}',
        ('<img src="a-blur.png"><img src="a.png">', "b"),
    )
    front, _ = card(css, fields=fields, media={"a-blur.png": PICTURE, "a.png": PICTURE * 2})
    assert front.count("![") == 1


def test_the_style_sheet_can_hide_the_other_gaps():
    kind = Kind(
        CLOZE.templates, CLOZE.fields, True, css=".cloze-inactive {color: red; background: red}"
    )
    result = Result(package(Note(("{{c1::a}} is {{c2::b}}", ""), kind)))
    assert result.sides == [("**[...]** is", "**a** is b")]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('a <span style="color: rgb(255, 0, 0);">b</span>', ["a **b**"]),
        ('a<font color="#0000ff">b</font>', ["a**b**"]),
        ('a <span style="background-color: yellow">b</span>', ["a **b**"]),
        ('a<div style="color: hsl(120 100% 25%)">b</div>', ["a\n**b**"]),
        ("<b>a <font color=red>b</font></b>", ["**a** **_b_**"]),
        ("<font color=red>a</font> <font color=blue>b</font> c", ["**a b** c", "colours"]),
        ("<code>a <font color=red>b</font></code>", ["`a b`", "colours"]),
        ("<font color=red>a b</font>", ["a b"]),
        ('a <span style="color: #222; background: var(--field-bg)">b</span>', ["a b"]),
        ('a <span style="color: #999">b</span>', ["a _b_"]),
        ("<font color=gray>a b</font>", ["a b"]),
        ("if a:<div>&nbsp; &nbsp; b*c</div>d", ["```\nif a:\n    b*c\nd\n```"]),
        ('<div style="white-space: pre">if a:\n\tb</div>', ["```\nif a:\n    b\n```"]),
        ("<code>a<br>&nbsp;b</code>", ["```\na\n b\n```"]),
        ("if a:<br>&nbsp;&nbsp;<b>b</b>", ["if a:\n&nbsp;&nbsp;**b**"]),
        ("a<br>&nbsp;b<br>    c", ["a\nb\nc"]),
        ("&nbsp; &nbsp;a", ["a"]),
    ],
)
def test_colour_becomes_emphasis_and_indentation_stays(html, expected):
    front, _, *remarks = card(Kind().css, fields=(html, "two"))
    assert [front, *remarks] == expected


@pytest.mark.parametrize(
    ("css", "html"),
    [
        ("p " + "div " * 20, "<div>" * 50),
        ("p" + " ~ i" * 6, "<i></i>" * 500),
        ("div:has(" * 8 + "p" + ")" * 8, "<div>" * 50),
        ("a, b {& & " * 40, "<i>"),
    ],
    ids=range(4),
)
def test_a_selector_that_would_take_for_ever_is_not_tried(css, html):
    note = Note((html + "a", "b"), Kind(css=css + "{display: none}"))
    assert Result(package(Note(("c", "d")), note)).remarks == ["card.too_intricate"]


def test_a_script_does_not_uncover_the_answer_of_a_listening_card():
    kind = Kind((("{{Front}}<p hidden>{{Back}}<script>go()</script>", "{{Back}}"),))
    result = Result(package(Note(("c", "d")), Note(("[sound:a.mp3]", "two"), kind)))
    assert result.sides == [("c", "d")]


def test_a_link_to_a_picture_does_not_name_the_answer():
    front, *_ = card("", fields=('<img src="https://example.org/a.png" alt="two">', "two"))
    assert front == "![](https://example.org/a.png)"
