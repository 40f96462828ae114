"""Imports into a folder, and reports what changes."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import typer

from skillpilot.authoring.check import Report, check_folder, check_reading
from skillpilot.authoring.for_teachers import remarks_for
from skillpilot.cli.importing import doubts
from skillpilot.cli.importing.collections import collection_at, courses_in
from skillpilot.cli.importing.folder import ImportFolder
from skillpilot.curriculum.loader import read_curricula
from skillpilot.importing.draft import Kind, Origin, Upload
from skillpilot.importing.importer import Imported, import_files
from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.notices import Notice, Notices, Refused, Value, one_line, say
from skillpilot.importing.readers.formats import check_amount
from skillpilot.importing.readers.sheets import template
from skillpilot.importing.written.changes import Change, State
from skillpilot.importing.written.exercises import count_exercises
from skillpilot.local.commands import for_shell, program_to_type

_ALL, _EARLIER = "all", "earlier"
_SHOWN_CHANGES = 10
_LONGEST_TITLE = 100


def write_template(file: Path, language: str) -> int:
    """Returns the exit code."""
    notices = Notices()
    file = file if file.suffix or file.is_dir() else file.with_suffix(".xlsx")
    if file.suffix.lower() != ".xlsx":
        notices.fault("command.template_suffix", Origin(str(file)))
    elif file.exists():
        notices.fault("command.template_exists", Origin(str(file)))
    else:
        try:
            content = template(language)
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("xb") as new:
                new.write(content)
        except OSError as error:
            notices.fault("command.unwritable", Origin(str(file)), cause=error.strerror or "")
    if notices.has_faults:
        return _refuse(notices, language)
    print(say("command.template_written", language, file=str(file)))
    print(_command("curriculum", "import", file, "--out", file.with_suffix("")))
    return 0


@dataclass(frozen=True)
class ImportCommand:
    files: Sequence[Path]
    out: Path
    curriculum_id: str
    title: str
    language: str
    is_dry_run: bool
    may_ask: bool
    replaces_edited: bool
    shows_all: bool
    same: Sequence[str] = ()
    encoding: str = ""
    course: str = ""

    def run(self) -> int:
        """Returns the exit code."""
        try:
            uploads = self._uploads()
            if self._lists_courses(uploads):
                return 0
            done, report, curriculum_id = self._import(uploads)
        except Refused as refusal:
            return _refuse(refusal.notices, self.language)
        except BrokenPipeError:
            # The report comes before the writing, and its reader has left.
            return _refuse([], self.language)
        except OSError as error:
            notices, origin = Notices(), Origin(str(self.out))
            notices.fault("command.unwritable", origin, cause=error.strerror or "")
            return _refuse(notices, self.language)
        for line in (*done, *self._verdict(report, curriculum_id)):
            print(line)
        if not report.passes(strict=False):
            return 1
        print(*([self._say("dry_run")] if self.is_dry_run else self._next_steps()), sep="\n")
        return 0

    def _next_steps(self) -> Iterator[str]:
        yield self._say("next")
        for words in (("connect", "claude-desktop"), ("serve",)):
            yield _command(*words, "--curricula", self.out, "--reload")

    def _details(self) -> Iterator[str]:
        yield f"{self._say('details')} {_command('curriculum', 'check', self.out).strip()}"

    def _lists_courses(self, uploads: list[Upload]) -> bool:
        if courses := courses_in(uploads, self.course):
            print(say("oatutor.courses", self.language))
            print(*(f"  {one_line(name)}" for name in courses), sep="\n")
        return bool(courses)

    def _import(self, uploads: list[Upload]) -> tuple[list[str], Report, str]:
        """Returns the lines that say what was written, the check's report and the id."""
        if self.out.exists() and not self.out.is_dir():
            raise Notices().refusal("command.no_folder", Origin(str(self.out)))
        folder = ImportFolder(self.out)
        imported = self._settled(uploads, self.curriculum_id, folder.previous, folder.goal_ids)
        uploads.clear()
        plan = folder.plan(imported, replaces_edited=self.replaces_edited)
        self._show(imported)
        if self.is_dry_run:
            return [], check_reading(read_curricula(imported.files)), imported.curriculum_id
        self._ask_about_removals(imported)
        if folder.has_changed():
            raise Notices().refusal("command.changed_meanwhile", Origin(str(self.out)))
        done = [self._say("copy", file=str(copy)) for copy in folder.carry_out(plan)]
        if plan.writes:
            done.append(self._say("written", count=len(plan.writes), folder=str(self.out)))
        curriculum_id = imported.curriculum_id
        del folder, imported, plan  # Frees their memory, since the check needs as much again.
        return done, check_folder(self.out), curriculum_id

    def _show(self, imported: Imported) -> None:
        for remark in imported.remarks:
            print(self._say("remark"), remark.text(self.language))
        pairs = doubts.report(imported.doubts, self.language, self.shows_all)
        for line in (*self._changes(imported), *pairs):
            print(line, flush=True)

    def _ask_about_removals(self, imported: Imported) -> None:
        if self.may_ask and any(change.state is State.GONE for change in imported.changes):
            answer = typer.prompt(self._say("ask"), default="", show_default=False)
            if answer.strip().lower() not in ("y", "yes", "j", "ja"):
                raise Refused([])

    def _settled(
        self,
        uploads: list[Upload],
        curriculum_id: str,
        previous: Mapping[str, bytes],
        reserved_ids: Mapping[str, set[str]],
    ) -> Imported:
        """Imports again after each confirmation, since that can bring up further pairs."""
        confirmed = {key.strip().lower() for key in self.same}
        seen: set[str] = set()
        while True:
            imported = import_files(
                uploads,
                curriculum_id=curriculum_id,
                title=self.title,
                previous=previous,
                confirmed=confirmed - {_ALL, _EARLIER},
                reserved_ids=reserved_ids,
            )
            unseen = [pair for pair in imported.doubts if pair.key not in seen]
            seen |= {pair.key for pair in unseen}
            pairs = [p for p in unseen if (_EARLIER if p.is_earlier else _ALL) in confirmed]
            if self.may_ask and not self.is_dry_run and _ALL not in confirmed:
                pairs += doubts.ask([p for p in unseen if not p.is_earlier], self.language)
            if not pairs:
                return imported
            confirmed |= {pair.key for pair in pairs}

    def _uploads(self) -> list[Upload]:
        notices, uploads = Notices(), []
        files = list({file.resolve(): file for file in self.files}.values())
        folders = {file: found for file in files if (found := collection_at(file))}
        for file in (each for each in files if not (each.is_file() or each in folders)):
            key = "command.is_folder" if file.is_dir() else "command.no_file"
            notices.fault(key, Origin(str(file)))
        notices.raise_faults()
        check_amount([file.stat().st_size for file in files], notices, DEFAULT_LIMITS)
        namesakes = Counter(file.name for file in files)
        for file in files:
            name = file.name if namesakes[file.name] == 1 else str(file)
            try:
                content = b"" if file in folders else file.read_bytes()
                name = name or file.resolve().name
                uploads.append(Upload(name, content, self.encoding, self.course, folders.get(file)))
            except OSError as error:
                notices.fault("command.unreadable", Origin(str(file)), cause=error.strerror or "")
        notices.raise_faults()
        return uploads

    def _changes(self, imported: Imported) -> Iterator[str]:
        yield self._say("heading", title=imported.title, id=imported.curriculum_id)
        for state in State:
            changes = [change for change in imported.changes if change.state is state]
            counts = Counter(change.kind for change in changes)
            told = [self._say(f"count.{kind}", count=counts[kind]) for kind in Kind if counts[kind]]
            yield self._say(f"state.{state}", counts=", ".join(told) or self._say("none"))
            changes.sort(key=lambda change: (change.kind is Kind.CARD, not change.was))
            shown = changes if self.shows_all else changes[:_SHOWN_CHANGES]
            yield from (f"  {self._change(change)}" for change in shown)
            if rest := len(changes) - len(shown):
                yield f"  {self._say('rest', count=rest)}"
        if exercises := count_exercises(imported.files):
            yield say("exercises.count", self.language, count=exercises)
        is_new = (c.state is State.NEW and c.kind is Kind.GOAL for c in imported.changes)
        may_be_reworded = any(change.may_be_reworded for change in imported.changes)
        if any(is_new) and may_be_reworded and all(pair.is_earlier for pair in imported.doubts):
            yield self._say("reworded")

    def _change(self, change: Change) -> str:
        title, was = (one_line(each, _LONGEST_TITLE) for each in (change.title, change.was))
        line = self._say(f"kind.{change.kind}", title=title)
        if change.may_be_reworded:
            return f"{line} (ID {one_line(change.id)})"
        return f"{line} {self._say('was', title=was)}" if was else line

    def _verdict(self, report: Report, curriculum_id: str) -> Iterator[str]:
        for remark in remarks_for(report, self.language):
            about = remark.goal_title and self._say("about", title=remark.goal_title)
            parts = self._say(f"severity.{remark.severity}"), about, one_line(remark.message, 1000)
            yield " ".join(filter(None, parts))
        if report.findings and not self.is_dry_run:
            yield from self._details()
        own = [each for each in report.verdicts if each.curriculum.root.id == curriculum_id]
        for verdict in own:
            key = "obstacles" if verdict.obstacles else "finishable"
            yield self._say(key, title=verdict.curriculum.root.title.base)
        if not own:
            yield self._say("not_offered", id=curriculum_id)

    def _say(self, key: str, **values: Value) -> str:
        return say(f"command.{key}", self.language, **values)


def _refuse(notices: Iterable[Notice], language: str) -> int:
    """The faults come last, where the eye lands."""
    for notice in sorted(notices, key=lambda each: each.is_fault):
        label = say("command.fault" if notice.is_fault else "command.remark", language)
        print(label, notice.text(language), file=sys.stderr)
    print(say("command.nothing_written", language), file=sys.stderr)
    return 1


def _command(*words: str | Path) -> str:
    return f"  {for_shell([*program_to_type(), *map(str, words)])}"
