"""A file that is not Unicode is read in an encoding that its author sees and can change."""

import pytest

from skillpilot.importing.readers.decoding import ENCODINGS
from tests.support.sheets import Reading, as_csv


def saved(words, encoding):
    return as_csv([["Front", "Back"], *([word, "x"] for word in words)], encoding, delimiter=";")


def fronts(reading):
    return [front for front, _ in reading.cards]


@pytest.mark.parametrize(
    ("encoding", "name", "words"),
    [
        ("cp1252", "Windows-1252", ["Größen", "Längen messen"]),
        ("mac-roman", "Macintosh", ["Größen", "Längen messen", "Flächen, Räume"]),
        ("cp850", "MS-DOS 850", ["Größen", "Längen messen", "Flächen, Räume"]),
        ("cp1250", "Windows-1250", ["miłość", "książka", "dziękuję"]),
        ("cp1250", "Windows-1250", ["člověk", "řeka", "děkuji"]),
        ("cp1254", "Windows-1254", ["ışık", "dağ", "teşekkürler", "kapı"]),
        ("cp1251", "Windows-1251", ["Читать", "Писать письмо"]),
        ("cp1253", "Windows-1253", ["Διαβάζω", "Γράφω ένα γράμμα"]),
        ("cp932", "Shift JIS", ["ありがとう", "山"]),
    ],
)
def test_an_old_encoding_is_named_with_words_that_depend_on_it(encoding, name, words):
    reading = Reading(saved(words, encoding))
    assert fronts(reading) == words
    [remark] = reading.texts["en"]
    assert f"read as {name}." in remark
    assert words[0] in remark


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_named_encoding_is_taken(encoding):
    letter = next(it for it in "éğżжλשبõ山" if it.encode(encoding, "ignore"))
    reading = Reading(saved([letter], encoding), encoding=encoding)
    assert (fronts(reading), reading.remarks) == ([letter], [("files.encoding", None)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_unicode_file_stays_so_beside_one_whose_encoding_is_named(encoding):
    reading = Reading(saved(["żółty"], encoding), encoding="Windows-1250")
    assert (fronts(reading), reading.notices) == (["żółty"], [])


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("polish", ("files.unknown_encoding", None)),
        ("punycode", ("files.unknown_encoding", None)),
        ("\0", ("files.unknown_encoding", None)),
        ("utf-8", ("files.unfit_encoding", 3)),
        ("cp1252", ("files.unfit_encoding", 3)),
    ],
)
def test_an_unknown_or_unfit_encoding_is_a_fault(name, fault):
    assert Reading(saved(["a", "chuť"], "cp1250"), encoding=name).faults == [fault]
