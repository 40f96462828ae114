import base64
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillpilot.importing.limits import DEFAULT_LIMITS, MIB
from skillpilot.importing.notices import Refused
from tests.importing.anki.packages import (
    CLOZE,
    PICTURE,
    Note,
    Result,
    database,
    members,
    message,
    package,
    refusal,
    worded_keys,
    zipped,
    zstd,
)

GOOD = Note(("good", "gut"))
SMALL = replace(DEFAULT_LIMITS, unpacked_bytes=MIB, picture_bytes=1000, cards=50)
in_both_layouts = pytest.mark.parametrize("is_current", [True, False])


@in_both_layouts
def test_subdecks_keep_their_levels_and_descriptions_in_natural_order(is_current):
    notes = [Note(("a", "b"), deck=deck) for deck in ("A::Unit 10", "A::Unit 2::x", "A::Unit 2")]
    descriptions = {"A": "For <b>year 7</b>", "Empty": "Unused"}
    draft = Result(package(*notes, descriptions=descriptions, is_current=is_current)).draft
    assert [(type(e).__name__, *e.path, e.title, e.description) for e in draft.entries] == [
        ("Topic", "A", "For **year 7**"),
        ("Deck", "A", "Unit 2", ""),
        ("Deck", "A", "Unit 2", "x", ""),
        ("Deck", "A", "Unit 10", ""),
    ]
    assert draft.title == "A"


def test_a_card_in_a_filtered_deck_goes_home():
    sql = "UPDATE cards SET odid = 1 WHERE nid = 2"
    result = Result(package(GOOD, Note(("a", "b"), deck="Cram"), sql=sql))
    assert [(deck.title, len(deck.cards)) for deck in result.decks] == [("Words", 2)]


@in_both_layouts
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a b.png", "a%20b.png"),
        ("a%20b.png", "a%20b.png"),
        ("a&b.PNG", "a&amp;b.PNG"),
        ("gru\u0308n.png", "grün.png"),
        ("../../outside.png", "../../outside.png"),
        ("other.png", f"data:image/png;base64,{base64.b64encode(PICTURE).decode()}"),
    ],
)
def test_a_picture_is_found_and_gets_a_name_of_ours(name, source, is_current):
    note = Note((f'<img src="{source}">', "b"))
    result = Result(package(note, media={name: PICTURE}, is_current=is_current))
    [(address, content)] = result.draft.pictures.items()
    assert (content, result.sides, result.remarks) == (PICTURE, [(f"![]({address})", "b")], [])
    assert address.removeprefix("/assets/imported/").removesuffix(".png").isalnum()


def test_media_is_unpacked_only_as_far_as_needed():
    media = {"large.png": bytes(5 * MIB), "song.mp3": bytes(5 * MIB)}
    note = Note(('a<img src="large.png">', "b[sound:song.mp3]"))
    assert Result(package(note, media=media), SMALL).remarks == ["files.picture_size", "sound"]


@pytest.mark.parametrize(
    ("sql", "cards", "remarks"),
    [
        ("UPDATE cards SET queue = -1", 2, ["suspended"]),
        ("DELETE FROM notes WHERE id = 2", 1, ["no_note"]),
        ("DELETE FROM decks", 2, []),
        ("UPDATE notes SET mid = 'x' WHERE id = 2", 1, ["card.no_template"]),
        ("UPDATE notes SET flds = NULL WHERE id = 2", 1, ["card.empty_front"]),
        ("UPDATE notes SET flds = x'ff1f62', tags = 1.5", 2, []),
    ],
)
def test_an_untidy_collection_is_read(sql, cards, remarks):
    result = Result(package(GOOD, GOOD, sql=sql))
    assert (len(result.cards), result.remarks) == (cards, remarks)


def test_two_notes_with_one_guid_do_not_share_a_key():
    note = Note(("a", "b"), guid="x")
    assert [card.key for card in Result(package(note, note)).cards] == ["anki:x:0", ""]


@pytest.mark.parametrize(
    "sql",
    [
        "DROP TABLE notes",
        "ALTER TABLE cards DROP COLUMN ord",
        "DROP TABLE cards; CREATE VIEW cards AS WITH RECURSIVE c(nid, ord, did, odid, queue) AS"
        " (SELECT 1, 0, 1, 0, 0 UNION ALL SELECT * FROM c) SELECT * FROM c WHERE nid = 2",
        "ALTER TABLE notes DROP COLUMN tags; ALTER TABLE notes ADD tags AS (hex(zeroblob(9999)))",
        "UPDATE col SET models = '[1]'",
        """UPDATE col SET models = '{"1": {"flds": 3}}'""",
        f"UPDATE col SET decks = '{'[' * 5000}'",
        "DELETE FROM col",
    ],
    ids=lambda sql: sql[:40],
)
def test_a_database_that_anki_did_not_write_is_refused(sql):
    assert refusal(package(GOOD, sql=sql, is_current=False)) == "files.damaged"


@pytest.mark.parametrize(
    ("member", "content", "key"),
    [
        ("meta", message((1, 4)), "too_new"),
        ("meta", b"\xff", "files.damaged"),
        ("collection.anki21b", None, "files.damaged"),
        ("collection.anki21b", b"", "files.damaged"),
        ("collection.anki21b", b"no zstd", "files.damaged"),
        ("collection.anki21b", zstd.compress(bytes(5 * MIB)), "files.damaged"),
        ("media", zstd.compress(b"\xff"), "files.damaged"),
    ],
    ids=range(7),
)
def test_a_faulty_package_is_refused_and_its_decoy_is_never_read(member, content, key):
    files = members([Note(('a<img src="a.png">', "b"))]) | {member: content}
    assert refusal(zipped({n: c for n, c in files.items() if c is not None}), SMALL) == key


@in_both_layouts
def test_the_limits_hold(is_current):
    def refused(*notes):
        return refusal(package(*notes, is_current=is_current), SMALL)

    assert refused(Note(("a", "b" * 2 * MIB))) == "files.unpacks_too_large"
    assert refused(*[GOOD] * 51) == "too_many_cards"
    gaps = "".join(f"{{{{c{n}::{'a' * 500}}}}}" for n in range(1, 51))
    assert refused(Note((gaps, ""), CLOZE, list(range(50)))) == "too_much_text"


def test_a_file_without_cards_is_refused():
    assert refusal(package()) == "nothing"
    assert refusal(zipped({"collection.anki": b"a"})) == "no_package"


NOTES = [GOOD, Note(('{{c1::a}}<img src="a.png">', "b"), CLOZE)]
WHOLE = package(*NOTES, media={"a.png": PICTURE})
DATABASES = [database(NOTES, is_current=is_current) for is_current in (True, False)]


def damaged(content):
    """Most of a small database is zeros, in which a change does nothing."""
    places = st.sampled_from([n for n, byte in enumerate(content) if byte or n < 120])
    changes = st.dictionaries(places, st.integers(0, 255), min_size=1, max_size=4)

    def changed(changes, length):
        result = bytearray(content)
        for place, byte in changes.items():
            result[place] = byte
        return bytes(result[:length])

    return st.builds(changed, changes, st.none() | st.none() | places)


@settings(max_examples=150, deadline=None)
@given(
    damaged(WHOLE)
    | st.one_of(*map(damaged, DATABASES)).map(lambda db: zipped({"collection.anki21": db}))
)
def test_damage_gives_cards_or_a_message(content):
    try:
        assert Result(content).cards
    except Refused as refused:
        assert worded_keys(refused.notices)
