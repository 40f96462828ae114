"""Turns uploads into the files of one curriculum. Nothing here touches a disk."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from skillpilot.curriculum.parsing import Unreadable, parse
from skillpilot.importing.draft import Draft, Origin, Upload
from skillpilot.importing.limits import DEFAULT_LIMITS, LONGEST_ID, Limits
from skillpilot.importing.matching.curricula import Naming, id_for, naming_of
from skillpilot.importing.matching.doubts import doubts_in
from skillpilot.importing.matching.identities import Identities
from skillpilot.importing.matching.nodes import Matching
from skillpilot.importing.names import tidy, tidy_line
from skillpilot.importing.notices import Notice, Notices
from skillpilot.importing.pairs import Pair
from skillpilot.importing.readers.formats import read_all
from skillpilot.importing.tree.joining import tree_of
from skillpilot.importing.tree.prerequisites import link_prerequisites
from skillpilot.importing.written.changes import Change, changes_between
from skillpilot.importing.written.reading import WrittenCurriculum, find_written
from skillpilot.importing.written.writing import Metadata, landscape_file, write_files

_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")


@dataclass(frozen=True)
class Imported:
    curriculum_id: str
    title: str
    language: str
    files: Mapping[str, bytes]
    """The keys are relative POSIX paths. The last file is the landscape, which names the others."""
    changes: tuple[Change, ...]
    remarks: tuple[Notice, ...]
    doubts: tuple[Pair, ...]
    """Each was imported as one thing that is gone and another that is new."""


def import_files(
    uploads: Sequence[Upload],
    *,
    drafts: Sequence[Draft] = (),
    curriculum_id: str = "",
    title: str = "",
    language: str = "",
    previous: Mapping[str, bytes] | None = None,
    confirmed: Collection[str] = (),
    limits: Limits = DEFAULT_LIMITS,
    id_prefix: str = "",
    reserved_ids: Mapping[str, Collection[str]] | None = None,
) -> Imported:
    """Raises `Refused` with all the faults that it finds.

    `drafts` stand in for uploads, where there is no file to read.
    `previous` holds the files of earlier imports, and may leave out their pictures. Without
    `curriculum_id`, the title or the content decides which of those curricula is replaced.
    `confirmed` holds the keys of pairs that the author calls the same: from `Imported.doubts`, or
    from `pair_key`. `language` applies if the files state none. `reserved_ids` maps each landscape
    that will be served beside this one to its goal ids, which derived ids avoid.
    """
    notices = Notices()
    drafts = drafts or read_all(uploads, notices, limits)
    root = tree_of(drafts, notices, limits)
    if not root.children and not notices.has_faults:
        notices.fault("build.nothing", Origin(uploads[0].name) if len(uploads) == 1 else None)

    earlier, naming = find_written(previous or {}), naming_of(drafts, root, title)
    id_, doubts = tidy_line(curriculum_id), list[Pair]()
    if not id_:
        id_, doubts = id_for(naming, root, earlier, confirmed, notices)
    if len(id_) > LONGEST_ID:
        notices.fault("build.long_id", None, most=LONGEST_ID)
    before = next((each for each in earlier if each.curriculum_id == id_), None)
    matching = Matching(before, root, confirmed) if before else None
    others = (ids for other, ids in (reserved_ids or {}).items() if other != id_)
    memory = Identities(root, matching, id_prefix, set[str]().union(*others)).memory()
    _answer(set(confirmed) - {naming.key_after(before) if before else ""}, matching, notices)
    pairs = doubts_in(matching) if matching else []
    link_prerequisites(root, notices, limits)

    metadata = _metadata(id_, naming, drafts, language, before)
    if len(metadata.title) > limits.title_length:
        notices.fault("build.long_title", None, most=limits.title_length)
    notices.raise_faults()
    pictures = {address: each for draft in drafts for address, each in draft.pictures.items()}
    files = write_files(root, metadata, memory, pictures, pairs)
    del drafts, root, matching  # Reading the files back takes as much memory again.
    _check_sizes(files, notices)
    [after] = find_written(files)
    changes, remarks = tuple(changes_between(before, after)), tuple(notices)
    return Imported(id_, metadata.title, after.language, files, changes, remarks, (*doubts, *pairs))


def _metadata(
    id_: str,
    naming: Naming,
    drafts: Sequence[Draft],
    language: str,
    before: WrittenCurriculum | None,
) -> Metadata:
    given = naming.given or (before.given_title if before else "")
    title, languages = given or naming.found, [*(draft.language for draft in drafts), language]
    return Metadata(
        file=before.file if before else landscape_file(id_, title),
        curriculum_id=id_,
        title=title,
        is_title_given=bool(given),
        source=naming.source,
        description="\n\n".join(dict.fromkeys(tidy(each.description) for each in drafts)).strip(),
        language=next(filter(_LANGUAGE_TAG.fullmatch, languages), ""),
        credits=_credits(drafts),
    )


def _answer(confirmed: set[str], matching: Matching | None, notices: Notices) -> None:
    """Tells what the list of changes would not: a key without effect, and a late one's effect."""
    for key in sorted(confirmed):
        if not (matching and matching.has_joined(key)):
            notices.remark("build.no_such_pair", None, name=key)
    if matching and (late := confirmed & {pair.key for pair in matching.before.unconfirmed}):
        notices.remark("build.confirmed_late", None, count=len(late))


def _credits(drafts: Sequence[Draft]) -> list[dict[str, str]]:
    credits = [{k: tidy(v) for k, v in draft.credit.items() if tidy(v)} for draft in drafts]
    return [each for n, each in enumerate(credits) if each and each not in credits[:n]]


def _check_sizes(files: Mapping[str, bytes], notices: Notices) -> None:
    """The server has limits of its own for a file, and must be able to load each."""
    for name, content in files.items():
        try:
            if name.endswith(".json"):
                parse(content)
        except Unreadable as error:
            raise notices.refusal("build.too_large", None, name=name) from error
