"""Turns uploads into the files of one curriculum. Nothing here touches a disk."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import NamedTuple

from skillpilot.curriculum.parsing import Unreadable, parse
from skillpilot.importing.draft import Deck, Draft, Kind, Origin, Upload
from skillpilot.importing.limits import DEFAULT_LIMITS, Limits
from skillpilot.importing.matching.doubts import doubts_in, most_alike
from skillpilot.importing.matching.identities import Identities
from skillpilot.importing.matching.nodes import Matching
from skillpilot.importing.names import is_whole_in_slug, readable_id, slug, tidy, tidy_line
from skillpilot.importing.notices import Notice, Notices
from skillpilot.importing.pairs import Pair, pair_key
from skillpilot.importing.readers.formats import read_all
from skillpilot.importing.tree.joining import LONGEST_ID, tree_of
from skillpilot.importing.tree.nodes import Node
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


class _Names(NamedTuple):
    """What the new material is called."""

    id: str
    title: str
    source: str
    """The id that its files lead to, unless a title is given."""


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
    earlier = find_written(previous or {})
    given = tidy_line(title)
    drafts = [_with_deck_titles(draft, limits) for draft in drafts]
    root = tree_of(drafts, notices, limits)
    if not root.children and not notices.has_faults:
        notices.fault("build.nothing", Origin(uploads[0].name) if len(uploads) == 1 else None)
    stated = next(filter(None, (tidy_line(draft.title) for draft in drafts)), "")
    fallback = _fallback_title(root, drafts)
    named = given or stated or fallback
    own_id = tidy_line(drafts[0].id) or _id_from(named)
    source = _id_from(stated or fallback)
    curriculum_id, doubts = tidy_line(curriculum_id), list[Pair]()
    if not curriculum_id:
        names = _Names(own_id, named, "" if given else source)
        curriculum_id, doubts = _id_for(names, root, earlier, confirmed, notices)
    before = next((each for each in earlier if each.curriculum_id == curriculum_id), None)
    if len(curriculum_id) > LONGEST_ID:
        notices.fault("build.long_id", None, most=LONGEST_ID)
    others = (ids for id_, ids in (reserved_ids or {}).items() if id_ != curriculum_id)
    matching = Matching(before, root, confirmed) if before else None
    identities = Identities(root, matching, id_prefix, set[str]().union(*others))
    _answer(set(confirmed) - {_key_for(before, named)}, matching, notices)
    pairs = doubts_in(matching) if matching else []
    link_prerequisites(root, notices, limits)

    given = given or (before.given_title if before else "")
    title = given or stated or fallback
    metadata = Metadata(
        file=before.file if before else landscape_file(curriculum_id, title),
        curriculum_id=curriculum_id,
        title=title,
        is_title_given=bool(given),
        source=source,
        description="\n\n".join(dict.fromkeys(tidy(each.description) for each in drafts)).strip(),
        language=next(
            filter(_LANGUAGE_TAG.fullmatch, [*(d.language for d in drafts), language]), ""
        ),
        credits=_credits(drafts),
    )
    if len(title) > limits.title_length:
        notices.fault("build.long_title", None, most=limits.title_length)
    notices.raise_faults()
    pictures = {address: each for draft in drafts for address, each in draft.pictures.items()}
    files = write_files(root, metadata, identities, pictures, pairs)
    del drafts, root, identities, matching  # Reading the files back takes as much memory again.
    _check_sizes(files, notices)
    [after] = find_written(files)
    changes = tuple(changes_between(before, after))
    remarks, language = tuple(notices), metadata.language
    return Imported(curriculum_id, title, language, files, changes, remarks, (*doubts, *pairs))


def _with_deck_titles(draft: Draft, limits: Limits) -> Draft:
    """Names an unnamed deck after its file's title or name, since a text file has no sheets."""
    title = (tidy_line(draft.title) or _stem(draft))[: limits.title_length]
    entries = [
        replace(entry, title=title) if isinstance(entry, Deck) and not entry.title else entry
        for entry in draft.entries
    ]
    return replace(draft, entries=entries)


def _stem(draft: Draft) -> str:
    return tidy_line(PureWindowsPath(draft.file).stem.replace("_", " ")) or "?"


def _fallback_title(root: Node, drafts: Sequence[Draft]) -> str:
    if len(root.children) == 1 and root.children[0].kind in (Kind.TOPIC, Kind.DECK):
        return root.children[0].entry.title
    return _stem(drafts[0])


def _id_from(title: str) -> str:
    """Titles that differ only past the end of a slug, or in another script, get different ids."""
    return slug(title) if is_whole_in_slug(title) else readable_id(title, title)


def _id_for(
    own: _Names,
    root: Node,
    earlier: Sequence[WrittenCurriculum],
    confirmed: Collection[str],
    notices: Notices,
) -> tuple[str, list[Pair]]:
    """Material under another name replaces a curriculum only if that is sure or confirmed."""
    if not earlier or any(each.curriculum_id == own.id for each in earlier):
        return own.id, []
    doubts = []
    if alike := most_alike(earlier, root):
        id_, title = alike.curriculum_id, alike.root.title
        key = _key_for(alike, own.title)
        if key in confirmed or _is_surely(alike, own, root):
            notices.remark("build.replaces", None, title=title, id=id_)
            return id_, []
        doubts.append(Pair(key, Kind.CURRICULUM, title, own.title, (id_,)))
    notices.remark("build.beside", None, ids=", ".join(each.curriculum_id for each in earlier))
    return own.id, doubts


def _key_for(old: WrittenCurriculum | None, title: str) -> str:
    return pair_key(old.curriculum_id, Kind.CURRICULUM, [title]) if old else ""


def _is_surely(alike: WrittenCurriculum, own: _Names, root: Node) -> bool:
    """Two courses can have the same goals, as French and Spanish do, but not the same cards."""
    if own.title == alike.root.title or own.source == alike.source != "":
        return True
    if own.source and alike.given_title and not alike.source:  # A record of version 1.
        return [old.path for old in alike.root.below()] == [new.path for new in root.below()]
    return all(old.kind in (Kind.TOPIC, Kind.DECK) for old in alike.root.below())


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
