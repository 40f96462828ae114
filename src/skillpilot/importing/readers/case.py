"""Reads a package of 1EdTech's CASE 1.0 or 1.1, in which official standards are published."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from skillpilot.importing.draft import Draft, Entry, Goal, Origin, Topic, Upload
from skillpilot.importing.limits import LONGEST_STATEMENT, MIB, Limits
from skillpilot.importing.markup.mixed import without_html
from skillpilot.importing.markup.numerals import ROMAN
from skillpilot.importing.names import tidy, tidy_line
from skillpilot.importing.notices import Notices, one_line
from skillpilot.typesetting.plain import as_title

Fields = dict[str, Any]

_JSON_START = re.compile(rb'(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0\[]*\{[\s\0]*["}]')
_MAX_BYTES = 64 * MIB
_MAX_VALUES = 5_000_000
_NUMBER = re.compile(r"\d{1,15}|(?<=\d)\.?[a-z]\b")


def is_json(upload: Upload) -> bool:
    """A cell may start with a brace too, but no sheet's first line starts like an object."""
    return bool(_JSON_START.match(upload.content)) or (
        upload.name.lower().endswith(".json") and upload.content.lstrip()[:1] in b"{["
    )


@dataclass(slots=True, eq=False)
class _Item:
    id: str
    fields: Fields
    origin: Origin
    position: int
    parent: "_Item | None" = None
    is_placed: bool = False
    sequence: tuple[int, ...] = ()
    requires: list[str] = field(default_factory=list)


def read(upload: Upload, notices: Notices, limits: Limits) -> Draft:
    package = _package(upload, notices)
    document = package["CFDocument"]
    if len(_objects(package, "CFItems")) > limits.goals:
        raise notices.refusal("build.too_many_goals", Origin(upload.name), most=limits.goals)
    items = _items(package, upload.name, notices)
    if not items:
        raise notices.refusal("case.no_items", Origin(upload.name))
    _associate(package, items, Origin(upload.name), notices)
    return Draft(
        file=upload.name,
        title=one_line(_text(document, "title"), limits.title_length),
        description=_markdown(document, "description", Origin(upload.name), notices),
        id=_text(document, "identifier"),
        language=_text(document, "language"),
        credit=_credit(package),
        entries=list(_entries(items, notices)),
        is_editable=False,
    )


def _package(upload: Upload, notices: Notices) -> Fields:
    origin, content = Origin(upload.name), upload.content
    # A parsed value can take fifty times as much memory as its text.
    if len(content) > _MAX_BYTES or content.count(b",") + content.count(b"[") > _MAX_VALUES:
        raise notices.refusal("case.too_large", origin, most=_MAX_BYTES // MIB)
    try:
        package = json.loads(content, parse_float=str, parse_int=str, strict=False)
    except json.JSONDecodeError as error:
        raise notices.refusal("case.no_json", origin, line=str(error.lineno)) from error
    except UnicodeError as error:
        raise notices.refusal("case.no_unicode", origin) from error
    except RecursionError as error:
        raise notices.refusal("files.damaged", origin) from error
    fields = package if isinstance(package, dict) else {}
    if isinstance(fields.get("CFPackage"), dict):
        fields = fields["CFPackage"]
    if isinstance(fields.get("CFDocument"), dict):
        return fields
    if "goals" in fields or "cards" in fields:
        raise notices.refusal("case.is_curriculum", origin)
    raise notices.refusal("case.no_package", origin)


def _items(package: Fields, file: str, notices: Notices) -> dict[str, _Item]:
    """The keys are the identifiers in lower case, because case does not matter in a UUID."""
    items: dict[str, _Item] = {}
    for position, fields in enumerate(_objects(package, "CFItems")):
        id_ = tidy_line(_text(fields, "identifier"))
        label = _text(fields, "humanCodingScheme") or _text(fields, "fullStatement") or id_
        item = _Item(id_, fields, Origin(file, item=one_line(label, 60)), position)
        if not id_:
            origin = item.origin if label else Origin(file)
            notices.fault("case.no_identifier", origin, number=position + 1)
        elif (first := items.setdefault(id_.lower(), item)) is not item:
            report = notices.remark if first.fields == fields else notices.fault
            report("case.same_identifier", item.origin, id=id_)
    return items


def _associate(package: Fields, items: dict[str, _Item], origin: Origin, notices: Notices) -> None:
    by_uri = {uri: item for item in items.values() if (uri := _text(item.fields, "uri"))}
    document = {_text(package["CFDocument"], name).lower() for name in ("identifier", "uri")} - {""}

    def names_of(link: object) -> tuple[str, str]:
        return (link, link) if isinstance(link, str) else (_text(link, "identifier"), _uri(link))

    ignored: Counter[str] = Counter()
    for association in _objects(package, "CFAssociations"):
        kind = _text(association, "associationType")
        ends = [names_of(association.get(f"{end}NodeURI")) for end in ("origin", "destination")]
        start, end = (items.get(id_.lower()) or by_uri.get(uri) for id_, uri in ends)
        is_to_document = any(name.lower() in document for name in ends[1])
        match kind.lower().replace(" ", ""):
            case "ischildof" if start and start.is_placed:
                if start.parent is not end:
                    notices.remark("case.second_parent", start.origin)
            case "ischildof" if start and (end or is_to_document):
                start.parent, start.is_placed = end, True
                start.sequence = _numbers(_text(association, "sequenceNumber"))
            case "precedes" if start and end:
                end.requires.append(start.id)
            case "ischildof" | "precedes":
                known = start or end
                notices.remark("case.outside", known.origin if known else origin, kind=kind)
            case _:
                ignored[kind or "?"] += 1
    for kind, count in ignored.items():
        notices.remark("case.ignored", origin, kind=kind, count=count)
    if rubrics := _objects(package, "CFRubrics"):
        notices.remark("case.rubrics", origin, count=len(rubrics))


def _entries(items: dict[str, _Item], notices: Notices) -> Iterator[Entry]:
    _open_circles(items, notices)
    children: dict[_Item | None, list[_Item]] = defaultdict(list)
    for item in items.values():
        children[item.parent].append(item)
    pending = _last_first(children[None])
    while pending:
        item = pending.pop()
        pending += _last_first(children.get(item, []))
        yield _entry(item, notices, is_topic=item in children)


def _open_circles(items: dict[str, _Item], notices: Notices) -> None:
    """Moves an item that is its own ancestor to the top."""
    reached_from: dict[_Item, _Item] = {}
    for first in items.values():
        item: _Item | None = first
        while item and item not in reached_from:
            reached_from[item], item = first, item.parent
        if item and reached_from[item] is first:
            notices.remark("case.own_ancestor", item.origin)
            item.parent = None


def _last_first(siblings: list[_Item]) -> list[_Item]:
    """Only its siblings tell whether `v` is a letter or a numeral."""
    labels = {
        item: _text(item.fields, "listEnumeration").lower().strip("(). ") for item in siblings
    }
    is_roman = all(label in ROMAN for label in labels.values() if label)

    def rank(item: _Item) -> tuple[tuple[float, ...], int]:
        label = labels[item]
        listed = (ROMAN.index(label),) if label and is_roman else _numbers(label)
        return item.sequence or listed or (math.inf,), item.position

    return sorted(siblings, key=rank, reverse=True)


def _numbers(text: str) -> tuple[int, ...]:
    """`2.10` comes after `2.9`, and `2b` after `2a`. A letter, such as grade K, comes before 0."""
    parts = [text] if re.fullmatch("[a-z]", text) else _NUMBER.findall(text)
    numbers = [int(each) if each.isdigit() else ord(each[-1]) - ord("z") - 1 for each in parts]
    return (-numbers[0],) if len(numbers) == 1 and text.startswith("-") else tuple(numbers)


def _entry(item: _Item, notices: Notices, *, is_topic: bool) -> Entry:
    statement, short, notes = (
        _markdown(item.fields, name, item.origin, notices)
        for name in ("fullStatement", "abbreviatedStatement", "notes")
    )
    # CASE defines this as the day on which the item's status ended "or changed to another status".
    # It gives an item no status, so the item may be withdrawn or just have left its draft.
    if "" < (end := _text(item.fields, "statusEndDate")[:10]) <= f"{datetime.now(UTC):%Y-%m-%d}":
        notices.remark("case.status_ended", item.origin, date=end)
    code = _text(item.fields, "humanCodingScheme")
    return (Topic if is_topic else Goal)(
        title=one_line(_plain(short or statement) or code, LONGEST_STATEMENT),
        origin=item.origin,
        parent_id=item.parent.id if item.parent else "",
        description=statement,
        notes=notes,
        requires=tuple(item.requires),
        id=item.id,
        code=code,
    )


def _markdown(fields: Fields, name: str, origin: Origin, notices: Notices) -> str:
    def left_out(kind: str, what: str) -> None:
        key = kind if kind in ("too_intricate", "colours") else "not_shown"
        notices.remark(f"case.{key}", origin, field=name, name=what or kind)

    return without_html(_text(fields, name), left_out)


def _plain(statement: str) -> str:
    """The first paragraph without its Markdown. A formula stays as it is written."""
    return as_title(tidy_line(statement[: 8 * LONGEST_STATEMENT].split("\n\n")[0].lstrip("# ")))


def _credit(package: Fields) -> dict[str, str]:
    document = package["CFDocument"]
    link = document.get("licenseURI")
    licenses = _objects(package.get("CFDefinitions"), "CFLicenses")
    named = [each for each in licenses if _text(each, "identifier") == _text(link, "identifier")]
    license_ = next(iter(named or (licenses if link is None else [])), {})
    return {
        "creator": _text(document, "creator"),
        "publisher": _text(document, "publisher"),
        "source": _text(document, "officialSourceURL"),
        "license": _text(license_, "title") or _text(link, "title") or _uri(link),
        "license_text": _text(license_, "licenseText"),
    }


def _objects(fields: object, name: str) -> list[Fields]:
    listed = fields.get(name) if isinstance(fields, dict) else None
    listed = listed if isinstance(listed, list) else [listed] if listed else []
    return [each if isinstance(each, dict) else {} for each in listed]


def _text(fields: object, name: str) -> str:
    value = fields.get(name) if isinstance(fields, dict) else None
    return tidy(value) if isinstance(value, str) else ""


def _uri(link: object) -> str:
    return link if isinstance(link, str) else _text(link, "uri")
