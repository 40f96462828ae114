"""Reads a landscape file that has passed its schema."""

from collections.abc import Iterable, Mapping

from skillpilot.curriculum.assets import Assets
from skillpilot.curriculum.decks import Decks
from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.exams import read_exam
from skillpilot.curriculum.model import Choice, Goal, GoalKind, Landscape
from skillpilot.curriculum.resources import read_resources
from skillpilot.curriculum.text import Text, read_id, read_text
from skillpilot_generated.curriculum_v1 import landscape as file

_KINDS = frozenset(GoalKind)
_NOTES = "teachingNotes"


def landscape_id_of(source: file.Landscape) -> str:
    return read_id(source["landscapeId"] if "landscapeId" in source else source["id"])


def read_landscape(source: file.Landscape, decks: Decks, assets: Assets, place: Place) -> Landscape:
    landscape_id = landscape_id_of(source)
    goals: dict[str, Goal] = {}
    for index, entry in enumerate(source["goals"]):
        goal_id = read_id(entry["id"])
        here = place.at("goals", index).about(read_text(entry, "title", goal_id).base)
        if first := goals.get(goal_id):
            message = f'The goal at {first.pointer} also has the id "{goal_id}", and wins.'
            here.report(Fault.DUPLICATE_ID, message)
        else:
            goals[goal_id] = _read_goal(entry, landscape_id, decks, assets, here)
    filters = _read_filters(source.get("filters", []), place)
    title = read_text(source, "title") or read_text(source, "subject", landscape_id)
    return Landscape(
        id=landscape_id,
        file=place.file,
        title=title,
        description=read_text(source, "description"),
        subject=_translated(read_text(source, "subject"), title, goals.values()),
        filters=filters,
        goals=goals,
        repeats_a_filter=len(filters) < len(source.get("filters", [])),
    )


def _translated(subject: Text, title: Text, goals: Iterable[Goal]) -> Text:
    """Files seldom translate `subject`, so it borrows from a goal of that name or the title."""
    if not subject:
        return subject
    namesake = next((goal.title for goal in goals if goal.title.base == subject.base), subject)
    of_title = {key: text for key, text in title.translations.items() if text != title.base}
    return Text(subject.base, {**of_title, **namesake.translations, **subject.translations})


def _read_filters(sources: Iterable[file.Filter], place: Place) -> tuple[Choice, ...]:
    filters: dict[str, Choice] = {}
    for index, source in enumerate(sources):
        id_, here = read_id(source["id"]), place.at("filters", index)
        choice = Choice(id_, read_text(source, "label", id_), here.pointer)
        if filters.setdefault(id_.casefold(), choice) is not choice:
            message = f'An earlier filter has the id "{id_}", and wins.'
            here.report(Fault.DUPLICATE_ID, message)
    return tuple(filters.values())


def _read_goal(
    source: file.Goal, landscape_id: str, decks: Decks, assets: Assets, place: Place
) -> Goal:
    goal_id, tags = read_id(source["id"]), _folded(source.get("tags", []))
    title, kind = read_text(source, "title", goal_id), _kind_of(source, tags)
    resources, picture = read_resources(
        source.get("resourceLinks", []), goal_id, title, assets, place
    )
    deck_names = decks.names_for(source, place) if kind is GoalKind.MEMORY else ()
    _report_ignored(source, kind, place)
    return Goal(
        landscape_id=landscape_id,
        id=goal_id,
        pointer=place.pointer,
        title=title,
        description=read_text(source, "description"),
        kind=kind,
        teaching_notes=_teaching_notes(source),
        contains=tuple(map(read_id, source.get("contains", []))),
        requires=tuple(map(read_id, source.get("requires", []))),
        tags=tags,
        applicability=_read_applicability(source),
        core=source.get("core", True),
        cards=decks.cards_of(source, deck_names, place),
        may_lack_cards=decks.is_faulty(deck_names),
        exam=read_exam(source, place) if kind is GoalKind.EXAM else None,
        resources=resources,
        picture=picture,
        deck_names=tuple(dict.fromkeys(name for _, name in deck_names)),
    )


def _teaching_notes(source: file.Goal) -> Text | None:
    notes = {key: _as_markdown(value) for key, value in source.items() if key.startswith(_NOTES)}
    return read_text(notes, _NOTES) or None if notes else None


def _as_markdown(notes: object) -> str:
    """Notes may be written as a text, a list of texts, or an object of named lists."""
    if isinstance(notes, dict):
        return "\n".join(f"{name}:\n{_as_markdown(each)}" for name, each in notes.items())
    if isinstance(notes, list):
        return "\n".join(f"- {_as_markdown(each)}" for each in notes)
    return str(notes)


def _kind_of(source: file.Goal, tags: frozenset[str]) -> GoalKind:
    declared = source.get("nodeKind", "").strip().lower()
    if source.get("contains"):
        return GoalKind.TUTOR
    if declared == GoalKind.EXAM or "examData" in source:
        return GoalKind.EXAM
    if (
        declared == GoalKind.MEMORY
        or any(tag == "memorization" or tag.startswith("srs-deck") for tag in tags)
        or _names_a_deck(source)
    ):
        return GoalKind.MEMORY
    return GoalKind.TUTOR


def _report_ignored(source: file.Goal, kind: GoalKind, place: Place) -> None:
    role = "A cluster" if source.get("contains") else "An exam"
    if "examData" in source and kind is not GoalKind.EXAM:
        place.at("examData").report(Fault.IGNORED_FIELD, f"{role} cannot be an exam.")
    if kind is not GoalKind.MEMORY and _names_a_deck(source):
        place.at("extendedData").report(Fault.IGNORED_FIELD, f"{role} cannot have a deck.")
    if (declared := source.get("nodeKind", "").strip()) and declared.lower() not in _KINDS:
        message = f'"{declared}" is none of {", ".join(GoalKind)}.'
        place.at("nodeKind").report(Fault.IGNORED_FIELD, message)


def _names_a_deck(source: file.Goal) -> bool:
    return "extendedData" in source and bool(read_text(source["extendedData"], "vocabularySource"))


def _read_applicability(source: file.Goal) -> Mapping[str, frozenset[str]] | None:
    overrides = source.get("extendedData", {}).get("applicabilityOverrides", {})
    united: dict[str, frozenset[str]] = {}
    for key, values in [*source.get("applicability", {}).items(), *overrides.items()]:
        listed = _folded(values if isinstance(values, list) else [values])
        united[key] = united.get(key, frozenset()) | listed
    return united or None


def _folded(values: Iterable[str | float]) -> frozenset[str]:
    return frozenset(read_id(value).casefold() for value in values)
