"""A list without our headings is a deck, and the author is told how it was read."""

import pytest

from tests.support.sheets import Reading, as_csv, as_ods, as_xlsx, saved, workbook

WORDS = [
    ("ball", "der Ball"),
    ("goal", "das Tor"),
    ("well-being", "Wohl, Glück"),
    ("back", "Rücken"),
]
SAVED = {
    "commas": as_csv,
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "Quizlet": lambda rows: "\n".join(map("\t".join, rows)),
    "Unicode text": lambda rows: as_csv(rows, "utf-16", delimiter="\t"),
    "a margin": lambda rows: as_csv([["", *row, ""] for row in rows], delimiter=";"),
    "xlsx": as_xlsx,
    "ods": as_ods,
    **{
        line: lambda rows, line=line: "\r\n".join(line.format(*row) for row in rows)
        for line in ("{} - {}", "{} – {}", "{} = {}", "{}={}", "{}: {}", "{} -> {}", "| {} | {} |")
    },
    "bullets": lambda rows: "\n".join(f"- {front} - {back}" for front, back in rows),
    "numbers": lambda rows: "\n".join(f"{n}. {a} = {b}" for n, (a, b) in enumerate(rows, 1)),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_every_way_of_saving_a_list_gives_the_same_cards(save):
    reading = Reading(save(WORDS))
    assert (reading.cards, reading.remarks) == (WORDS, [("sheets.list_without_header", 1)])
    reading = Reading(save([("English", "Deutsch"), *WORDS]))
    assert (reading.cards, reading.remarks) == (WORDS, [("sheets.list_header", 1)])


@pytest.mark.parametrize(
    "header",
    [
        "Term;Definition",
        "frage;antwort",
        "Aufgabe;Lösung",
        "Französisch;Deutsch",
        "en;de",
        "english_word;in German",
        "Element;Meaning",
        "Words;Español",
    ],
)
def test_a_header_in_other_words_is_no_card(header):
    reading = Reading(f"Unit 3\n\n{header}\na;b\n{header}\nc;d")
    assert (reading.draft.title, reading.cards) == ("Unit 3", [("a", "b"), ("c", "d")])
    assert reading.remarks == [("sheets.list_header", 3), ("sheets.header_again", 5)]


@pytest.mark.parametrize(
    "row",
    [
        "goal;das Tor",
        "goal;Ziel",
        "question;Frage",
        "English;Englisch",
        "goat;Ziege",
        "topic;Thema",
    ],
)
def test_a_word_beside_its_translation_is_no_header(row):
    for rows in ([row, "a;b"], ["a;b", row]):
        assert Reading("\n".join(rows)).cards == [tuple(each.split(";")) for each in rows]


@pytest.mark.parametrize("row", ["front;back", "Goal;Tor", "Front;Back", "Question;Answer"])
def test_a_word_deep_in_a_list_is_no_heading(row):
    assert len(Reading(f"Up;Down\nLeft;Right\n{row}\nIn;Out").cards) == 4


def test_a_header_is_found_under_rows_of_its_width():
    assert Reading("Class,8b\nRoom,12\nYear,2026\nWeek,Goal\n1,Add").outline == ["Add"]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("expression,reading,meaning\n山,やま,mountain", ("山", "mountain\nreading: やま")),
        ("No.,Type,Word,Definition\n1,noun,a,b", ("a", "b\nNo.: 1\nType: noun")),
        ("Definition,Term\nb,a", ("a", "b")),
        ("English,German,Notes\na,b,\n", ("a", "b")),
        ("go,went,gone", ("go", "went\ngone")),
        ("1,dog,Hund", ("dog", "Hund\n1")),
        ("A,B,Box\na,b,1\nc,d,1\ne,f,2", ("a", "b\nBox: 1")),
    ],
)
def test_no_column_is_dropped_from_a_card(text, card):
    assert Reading(text).cards[0] == card


def test_a_list_may_have_our_other_columns():
    reading = Reading("Topic,Word,Meaning,ID\nPets,dog,Hund,w1\n")
    assert (reading.outline, reading.entries[0].cards[0].key) == (["Pets"], "w1")


@pytest.mark.parametrize(("sign", "back"), [(",", "d, e"), (" - ", "d - e")])
def test_a_further_separator_stays_in_the_card_and_is_reported(sign, back):
    reading = Reading("a|b\nc|d|e\nf|g".replace("|", sign))
    assert reading.cards == [("a", "b"), ("c", back), ("f", "g")]
    assert ("sheets.rejoined", 2) in reading.remarks


@pytest.mark.parametrize("header", ["Front\tBack", "Term\tDefinition", "x\ty"])
def test_an_incomplete_row_is_a_remark(header):
    reading = Reading(f"{header}\nStates\t- solid\n- liquid\n\tlost\nc\td\n")
    assert reading.cards[-2:] == [("States", "- solid"), ("c", "d")]
    assert reading.remarks[-2:] == [("sheets.no_back", 3), ("sheets.no_front", 4)]


@pytest.mark.parametrize(
    "text",
    [
        "Week,Objective\n1,Add",
        "Lernzeil;Dauer\nAddieren;2 h",
        "We met on a rainy day, and nobody came.\nIt was late by then, so we left.",
        "Q: Why?\nA: So\nQ: How?\nA: Thus",
        "Add\nSubtract\nMultiply, divide",
    ],
)
def test_a_plan_or_prose_is_no_deck(text):
    assert Reading(text).faults


def test_a_sheet_without_headings_is_left_out_beside_a_table():
    reading = Reading(saved(workbook(Plan=[["Goal"], ["a"]], Marks=[["first", 2], ["second", 5]])))
    assert (reading.outline, reading.remarks[0]) == (["a"], ("sheets.ignored", None))


@pytest.mark.parametrize("sign", ["\t", ",", ";"])
@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ('Topic|Goal\nA|a\n"|b\n"|c\nB|d', ["A > a", "A > b", "A > c", "B > d"]),
        ('Topic|Goal\nA|a\n"|b\nB|c', ["A > a", "A > b", "B > c"]),
        ('Goal|Topic\na|A\nb|"\nc|"\n', ["A > a", "A > b", "A > c"]),
        ('Topic|Goal\nA|a\n"|b\n\nB|Draw 5"\n', ["A > a", "A > b", 'B > Draw 5"']),
        ('Topic|Subtopic|Goal\nA|B|a\n"|"|b', ["A > B > a", "A > B > b"]),
        ('Topic|Goal|Notes\nA|a|"x\ny"\n"|b\n"|"c, d"|z', ["A > a", "A > b", "A > c, d"]),
    ],
)
def test_a_lone_quotation_mark_swallows_no_rows(text, outline, sign):
    assert Reading(text.replace("|", sign)).outline == outline


def test_a_quoted_cell_may_start_with_a_line_break_or_a_separator():
    reading = Reading('Front,Back,Category\na,"\nb",c\nStadt,",-e"\n",","d\ne"')
    assert (reading.cards, reading.notices) == ([("a", "b"), ("Stadt", ",-e"), (",", "d\ne")], [])


def test_quotation_marks_in_two_rows_of_tabs_are_characters():
    assert Reading('Front\tBack\n"Go\tGeh\ninch\t1"\n').cards == [('"Go', "Geh"), ("inch", '1"')]
    assert Reading('"Hi," he said\t"Hallo"').cards == [('"Hi," he said', '"Hallo"')]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("What is 5 - 3?,2\nWhat is 7 - 1?,6", ("What is 5 - 3?", "2")),
        ("run - laufen; rennen\ngo - gehen; fahren", ("run", "laufen; rennen")),
        ("speed = v = s/t", ("speed", "v = s/t")),
        ("5 - 3 = 2\n7 - 1 = 6", ("5 - 3", "2")),
        ("the dog    der Hund\ncat        Katze", ("the dog", "der Hund")),
        ('| x | y |\n|---|---|\n| a \\| b | "c" |', ("a | b", '"c"')),
    ],
)
def test_the_separator_is_told_from_signs_in_the_text(text, card):
    assert Reading(text).cards[0] == card


@pytest.mark.parametrize(
    "form", ["{} - {}", "- {} - {}", "| Word | Meaning |\n|--|--|\n| {} | {} |"]
)
def test_headings_in_a_list_name_its_decks(form):
    pets, food = form.format("dog", "Hund"), form.format("bread", "Brot")
    reading = Reading(f"# Words\n\n## Pets\n{pets}\n\n## Food\n{food}")
    assert (reading.draft.title, reading.outline) == ("Words", ["Pets", "Food"])
    assert reading.cards == [("dog", "Hund"), ("bread", "Brot")]


SENTENCE = "Count to ten and back"


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("id,title,descriptor\nW.1,Argue,Write arguments", ["Argue"]),
        ("code,description\nW.1,Count", ["Count"]),
        ("Grade,Domain,Standard,Description\n3,Numbers,W.1,Count", ["Numbers > Count"]),
        ("Grade,Strand,Code,Statement\nK,A,W.1,a\n1,A,W.2,b", ["K > A > a", "1 > A > b"]),
        (f"Ref,Wording\nK.W.1,{SENTENCE}", [SENTENCE]),
        (f"Numbers\tK.W.1\t{SENTENCE}", [f"Numbers > {SENTENCE}"]),
    ],
)
def test_codes_and_statements_are_a_course(text, outline):
    reading = Reading(text)
    assert (reading.outline, reading.remarks[0]) == (outline, ("sheets.standards", 1))
    assert reading.entries[0].id.endswith("W.1")


def test_a_long_statement_is_kept_whole():
    statement = " ".join([SENTENCE] * 40)
    [goal] = Reading(f"Code,Statement\nW.1,{statement}").entries
    assert (goal.description, len(goal.title) <= 160) == (statement, True)


@pytest.mark.parametrize("front", ["H2O", "28.6.1914", "Art. 5", "COVID-19"])
def test_a_front_with_digits_is_no_code(front):
    assert Reading(f"{front}\t{SENTENCE}").cards == [(front, SENTENCE)]


def test_a_ditto_mark_that_stays_on_a_card_is_reported():
    assert ("sheets.no_ditto", 3) in Reading('Front;Back\nbig;groß\nlarge;"\n').remarks


@pytest.mark.parametrize("id_", ["1", "w1"])
def test_numbered_sentences_are_no_standards(id_):
    assert Reading(f"ID,Ours,Yours\n{id_},{SENTENCE},b").cards == [(SENTENCE, "b")]


def test_a_code_without_a_statement_is_a_remark():
    reading = Reading("Code,Statement\nW.1,\nW.2,Count")
    assert (reading.outline, reading.remarks[-1]) == (["Count"], ("sheets.no_statement", 2))
