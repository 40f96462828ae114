import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from skillpilot.cli import app
from skillpilot.cli.importing.command import ImportCommand
from skillpilot.cli.importing.folder import ImportFolder
from skillpilot.curriculum.loader import load_catalogue
from skillpilot.importing.draft import Card as DraftCard
from skillpilot.importing.draft import Deck, Draft, Origin
from skillpilot.importing.pictures import add_picture
from tests.support.follower import follow_to_the_end
from tests.support.importing import cards, table, words

OUT = Path("out")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, language="en"):
    command = ["curriculum", *arguments, "--lang", language]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def import_(*arguments, **options):
    """An upload among the arguments is saved first."""
    for upload in (each for each in arguments if not isinstance(each, str)):
        Path(upload.name).write_bytes(upload.content)
    names = (getattr(each, "name", each) for each in arguments)
    return run("import", *names, "--out", str(OUT), **options)


def contents():
    return {path.as_posix(): path.read_bytes() for path in OUT.rglob("*") if path.is_file()}


def test_a_learner_keeps_their_progress_through_a_second_import(start):
    goals = table("Topic,Goal", ("Sums", "Add fractons"), ("Sums", "Count to 10"))
    assert import_(goals, cards(("Hnud", "dog"), ("Katze", "cat")), "--id", "c").exit_code == 0
    server = start(curricula=OUT)
    learner = server.new_learner()
    follow_to_the_end(server.chat(learner))

    goals = table("Topic,Goal", ("Numbers", "Count to 100"), ("Sums", "Add fractions"))
    deck = cards(*words(range(6)), ("Katze", "cat"), ("Hund", "dog"))
    report = import_(goals, deck, "--id", "c").stdout
    mended = re.findall(r"(?:fractons|Hnud).* (--same) (\w+)", report)
    assert import_(goals, deck, "--id", "c", *mended[0], *mended[1]).exit_code == 0
    chat = start(curricula=OUT).chat(learner)
    progress = chat.context()["progress"]["personalized"]
    assert (progress["masteredAtomic"], progress["totalAtomic"]) == (2, 4)
    options = chat.call("scope", goalIds=["all-topics"])["options"]
    assert [goal["label"] for goal in options] == ["Count to 100", "words (2)"]


def test_the_changes_are_told_and_a_dry_run_writes_none_of_them():
    import_(table("Goal", "Add fractons", "Subtract"))
    before = contents()
    result = import_(table("Goal", "Add fractions", "Divide"), "--dry-run")
    assert (result.exit_code, contents()) == (0, before)
    assert re.sub(r"-[0-9a-f]{8}", "", result.stdout).splitlines()[1:8] == [
        "New: 2 goals",
        "  goal “Add fractions”",
        "  goal “Divide”",
        "Changed: nothing",
        "Gone: 2 goals",
        "  goal “Add fractons” (ID add-fractons)",
        "  goal “Subtract” (ID subtract)",
    ]
    assert "goal “Add fractions” may be the earlier “Add fractons”  --same " in result.stdout


def kept_ids(edit):
    """How many of three goals keep their ids when their typos are mended."""
    import_(table("Goal", "Adding upp", "Fractons", "Percentt"), "--id", "c")
    before = load_catalogue(OUT).landscapes["c"].goals.keys()
    Path("course.csv").write_text("Goal\nAdding up\nFractions\nPercent")
    edit()
    return len(before & load_catalogue(OUT).landscapes["c"].goals.keys()) - 1


@pytest.mark.parametrize(
    ("runs", "kept"),
    [
        (["--yes"], 0),
        (["--same=all"], 3),
        (["--yes", "--same=all"], 0),
        (["--yes", "--same=earlier"], 3),
    ],
)
def test_a_script_confirms_only_what_it_names(runs, kept):
    assert kept_ids(lambda: [import_("course.csv", "--id", "c", each) for each in runs]) == kept


@pytest.mark.parametrize(
    ("answers", "kept"), [("y,,j,y", 2), ("n,all,y", 2), ("all", 3), ("y,none,y", 1)]
)
def test_at_a_terminal_each_pair_is_a_question(monkeypatch, answers, kept):
    left = answers.split(",")
    monkeypatch.setattr("typer.prompt", lambda *_, **__: left.pop(0))
    flags = dict.fromkeys(["is_dry_run", "replaces_edited", "shows_all"], False)
    command = ImportCommand([Path("course.csv")], OUT, "c", "", "en", may_ask=True, **flags)
    assert (kept_ids(command.run), left) == (kept, [])


def test_the_author_names_another_encoding():
    Path("words.csv").write_bytes("Front,Back\nžalias,green".encode("cp1257"))
    assert import_("words.csv", "--encoding", "windows-1257").exit_code == 0
    assert "žalias" in next(OUT.glob("*.deck.json")).read_text(encoding="utf-8")


@pytest.mark.parametrize(("answer", "goals"), [("", 2), ("n", 2), ("Y", 1), ("ja", 1)])
def test_at_a_terminal_nothing_goes_without_a_yes(monkeypatch, answer, goals):
    import_(table("Goal", "A", "B"))
    Path("course.csv").write_text("Goal\nA")
    monkeypatch.setattr("typer.prompt", lambda *_, **__: answer)
    flags = dict.fromkeys(["is_dry_run", "replaces_edited", "shows_all"], False)
    command = ImportCommand([Path("course.csv")], OUT, "", "", "en", may_ask=True, **flags)
    assert command.run() == goals - 1
    assert len(load_catalogue(OUT).landscapes["course"].goals) == 1 + goals


def test_a_fault_writes_nothing_and_speaks_german():
    result = import_(table("Lernziel,Voraussetzungen", "Kürzen", ("B", "Kürzn")), language="de")
    assert (result.exit_code, OUT.exists()) == (1, False)
    assert result.stderr == (
        "Fehler: course.csv, Zeile 3: Die Voraussetzung „Kürzn“ ist kein Lernziel und kein Thema. "
        "Ist „Kürzen“ gemeint?\nEs wurde nichts geschrieben.\n"
    )


def test_a_missing_file_is_named():
    result = import_("gone.xlsx")
    assert (result.exit_code, OUT.exists()) == (1, False)
    assert "gone.xlsx: There is no such file." in result.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("course.json", "{}"),
        ("course.json", '{"landscapeId": "course", "goals": []}'),
        ("mine/other.json", '{"landscapeId": "course", "goals": []}'),
    ],
)
def test_an_authors_file_is_never_overwritten_or_shadowed(name, content):
    (OUT / name).parent.mkdir(parents=True)
    (OUT / name).write_text(content)
    result = import_(table("Goal", "A"), cards(("a", "b")), "--replace-edited")
    assert (result.exit_code, contents()) == (1, {f"out/{name}": content.encode()})
    assert name in result.stderr


@pytest.mark.parametrize("pattern", ["words.json", "*.deck.json"])
def test_an_edit_stops_the_import_or_is_kept_as_a_copy(pattern):
    import_(cards(("a", "b")))
    [file] = OUT.glob(pattern)
    file.write_text(edited := file.read_text().replace('"title": "words"', '"title": "Mine"'))
    before = contents()
    result = import_(cards(("a", "b"), ("c", "d")))
    assert (result.exit_code, contents()) == (1, before)
    assert f"{file.name}: The file was edited" in result.stderr
    assert import_("words.csv", "--replace-edited").exit_code == 0
    assert Path(f"{file}.edited-1").read_text() == edited
    assert len(contents()) == 3


def test_other_indents_and_line_ends_are_no_edit():
    import_(cards(("ä", "b")))
    for file in OUT.iterdir():
        text = json.dumps(json.loads(file.read_bytes()), indent=4).replace("\n", "\r\n")
        file.write_bytes(text.encode("utf-8-sig"))
    assert import_("words.csv").exit_code == 0


def test_two_curricula_share_a_folder_and_no_goal_id():
    import_(table("Goal", "Intro", "Add", "Divide", name="maths.csv"))
    before = contents()
    import_(table("Goal", "Intro", "Read", "Write", name="french.csv"))
    assert before.items() < contents().items()
    assert CliRunner().invoke(app, ["curriculum", "check", "out", "--strict"]).exit_code == 0


@pytest.fixture
def _with_pictures(monkeypatch):
    """Each line of a file becomes a card with a picture of its own."""

    def read(upload, notices, limits):
        draft, origin = Draft(upload.name), Origin(upload.name)
        lines = upload.content.split()
        addresses = [add_picture(draft, "p.png", line, origin, notices, limits) for line in lines]
        shown = [DraftCard(f"![]({address})", "back", origin) for address in addresses]
        draft.entries.append(Deck(title="Deck", origin=origin, cards=shown))
        return draft

    monkeypatch.setattr("skillpilot.importing.readers.formats.read_file", read)


def import_pictures(text, *options):
    Path("pictures.csv").write_text(text)
    return import_("pictures.csv", *options)


@pytest.mark.usefixtures("_with_pictures")
def test_only_its_own_unused_files_are_removed():
    import_pictures("shared unused")
    import_pictures("shared", "--id", "second")
    (OUT / "assets/imported/mine.png").write_text("mine")
    import_pictures("new", "--id", "deck")
    pictures = {content for name, content in contents().items() if name.endswith(".png")}
    assert pictures == {b"shared", b"mine", b"new"}
    assert len(list(OUT.glob("*.deck.json"))) == 2


@pytest.mark.usefixtures("_with_pictures")
def test_after_each_step_a_server_finds_the_old_or_the_new_curriculum(monkeypatch):
    def served():
        catalogue = load_catalogue(OUT)
        goals = catalogue.landscapes["deck"].goals.values()
        addresses = [card.front.base[4:-1] for goal in goals for card in goal.cards]
        return " ".join(catalogue.assets[address].read_text() for address in addresses)

    def watched(step):
        return lambda *arguments, **options: (step(*arguments, **options), seen.append(served()))

    import_pictures("a b")
    seen = []
    monkeypatch.setattr(Path, "replace", watched(Path.replace))
    monkeypatch.setattr(Path, "unlink", watched(Path.unlink))
    import_pictures("b c d")
    assert list(dict.fromkeys(seen)) == ["a b", "b c d"]


def test_a_full_disk_leaves_the_last_import(monkeypatch):
    def replace(path, target, real=Path.replace):
        if target.name == "words.json":
            raise OSError(28, "No space left on device")
        return real(path, target)

    import_(cards(("a", "b")))
    before = contents()
    monkeypatch.setattr(Path, "replace", replace)
    result = import_(cards(("a", "b"), ("c", "d")))
    assert (result.exit_code, contents()) == (1, before)
    assert "No space left on device" in result.stderr


def test_an_edit_during_the_import_is_not_lost(monkeypatch):
    def plan(*arguments, real=ImportFolder.plan, **options):
        (OUT / "course.json").write_text("edited")
        return real(*arguments, **options)

    import_(table("Goal", "A"))
    monkeypatch.setattr(ImportFolder, "plan", plan)
    assert import_(table("Goal", "A", "B")).exit_code == 1
    assert contents() == {"out/course.json": b"edited"}


def test_the_template_overwrites_nothing():
    assert run("template", "mine").exit_code == 0
    Path("mine.xlsx").write_text("filled in")
    assert [run("template", name).exit_code for name in ("mine.xlsx", "mine.csv")] == [1, 1]
    assert [path.read_text() for path in Path().iterdir()] == ["filled in"]


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_untouched_template_imports_without_a_remark(language):
    run("template", "mine", language=language)
    result = import_("mine.xlsx", language=language)
    assert result.exit_code == 0
    assert not re.search("Note:|Hinweis:", result.output)


@pytest.mark.parametrize(("found", "shown"), [("/ours", "skillpilot"), (None, "/ours")])
def test_a_printed_command_runs_also_where_the_program_is_not_on_the_path(
    monkeypatch, found, shown
):
    monkeypatch.setattr("shutil.which", lambda _, path=None: "/ours" if path else found)
    last = run("template", "mine").stdout.splitlines()[-1]
    assert last == f"  {shown} curriculum import mine.xlsx --out mine"
